"""What is printed on a card."""

from functools import cache
from typing import NamedTuple

from renderers import palette, shapes
from renderers.palette import Colour
from renderers.scenes import Look
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.melds import Meld

_TWO_COLOURS = (palette.BLACK, palette.RED, palette.RED, palette.BLACK)
_FOUR_COLOURS = (palette.BLACK, palette.RED, palette.BLUE, palette.GREEN)


class Face(NamedTuple):
    rank: str  # This is empty on a joker that stands for nothing yet.
    suit: str  # This is a path from `shapes.py`.
    figure: int | None  # A court card has its rank here, and a joker has 0.
    ink: Colour
    paper: Colour


@cache
def face_of(card: Card, look: Look, new: bool = False) -> Face:
    if card == JOKER:
        paper = palette.NEW_PAPER if new else palette.JOKER_PAPER
        return Face("", shapes.STAR, 0, palette.PURPLE, paper)
    return Face(
        _rank_text(card.rank, look),
        shapes.SUITS[card.suit],
        card.rank if card.rank > 10 else None,
        (_FOUR_COLOURS if look.four_colours else _TWO_COLOURS)[card.suit],
        palette.NEW_PAPER if new else palette.PAPER,
    )


def faces_in(meld: Meld, look: Look) -> tuple[Face, ...]:
    """A meld's cards, each joker with the rank that it stands for."""
    return tuple(
        face_of(card, look)._replace(rank=_rank_text(meld.rank_at(place), look))
        if card == JOKER
        else face_of(card, look)
        for place, card in enumerate(meld.cards)
    )


def _rank_text(rank: int, look: Look) -> str:
    if rank > 10:
        return look.courts[rank - 11]
    return "A" if rank == 1 else str(rank)
