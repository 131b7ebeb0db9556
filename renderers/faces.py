"""What is printed on a card."""

from functools import cache
from typing import NamedTuple

from renderers import palette
from renderers.palette import Colour
from renderers.scenes import Look
from rummy_bot.engine.cards import JOKER, SUIT_SIGNS, Card
from rummy_bot.engine.melds import Meld

STAR = "★"

_TWO_COLOURS = (palette.BLACK, palette.RED, palette.RED, palette.BLACK)
_FOUR_COLOURS = (palette.BLACK, palette.RED, palette.BLUE, palette.GREEN)
_COURT_FIGURES = {11: "♞", 12: "♛", 13: "♚"}


class Face(NamedTuple):
    rank: str  # empty for a joker that stands for nothing yet
    sign: str  # under the rank
    figure: str  # large, where the card has room
    ink: Colour
    paper: Colour
    marked: bool


@cache
def face_of(card: Card, look: Look, marked: bool = False) -> Face:
    if card == JOKER:
        return Face("", STAR, STAR, palette.PURPLE, palette.JOKER_PAPER, marked)
    sign = SUIT_SIGNS[card.suit]
    return Face(
        _rank_text(card.rank, look),
        sign,
        _COURT_FIGURES.get(card.rank, sign),
        (_FOUR_COLOURS if look.four_colours else _TWO_COLOURS)[card.suit],
        palette.MARKED_PAPER if marked else palette.PAPER,
        marked,
    )


def faces_in(meld: Meld, look: Look) -> list[Face]:
    """A meld's cards, each joker with the rank that it stands for."""
    return [
        face_of(card, look)._replace(rank=_rank_text(meld.rank_at(place), look))
        if card == JOKER
        else face_of(card, look)
        for place, card in enumerate(meld.cards)
    ]


def _rank_text(rank: int, look: Look) -> str:
    if rank > 10:
        return look.courts[rank - 11]
    return "A" if rank == 1 else str(rank)
