"""The smallest melds that every table can be cut into, as bit masks for the search.

A longer run always splits into pieces of at most five natural cards that need no more jokers,
so the search never has to try one. An ace sets the bits at both ends of its suit's lane.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rummy_bot.engine.cards import ACE, DECK, HIGH_ACE, JOKER, KING, Card, Cards, card_of
from rummy_bot.engine.melds import LONGEST_RUN, LONGEST_SET, SHORTEST

MOST_JOKERS = 6
BITS = {card: 1 << card | (card.rank == ACE) << card + KING for card in DECK}


class Piece(NamedTuple):
    mask: int
    jokers: int  # the fewest that make it a meld
    room: int  # the most that it can hold
    naturals: Cards


def masks(cards: Iterable[Card]) -> tuple[int, int, int]:
    """The cards held at least once, those held twice, and the number of jokers."""
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            twice |= once & BITS[card]
            once |= BITS[card]
    return once, twice, jokers


@cache
def pieces_by_card(joker_limit: int) -> list[dict[int, list[Piece]]]:
    """By the jokers to hand, then by a card's bit: its pieces, the thriftiest first."""
    every = sorted(_pieces(joker_limit), key=lambda piece: (piece.jokers, -len(piece.naturals)))
    by_card = {1 << card: [piece for piece in every if piece.mask >> card & 1] for card in DECK}
    return [
        {bit: [p for p in pieces if p.jokers <= jokers] for bit, pieces in by_card.items()}
        for jokers in range(MOST_JOKERS + 1)
    ]


def _pieces(joker_limit: int) -> Iterator[Piece]:
    def piece(naturals: Cards, jokers: int, longest: int) -> Piece:
        room = min(joker_limit, longest - len(naturals))
        return Piece(masks(naturals)[0], jokers, room, naturals)

    for size in range(2, LONGEST_SET + 1):
        for suits in combinations(range(4), size):
            for rank in range(ACE, KING + 1):
                naturals = tuple(card_of(rank, suit) for suit in suits)
                yield piece(naturals, max(0, SHORTEST - size), LONGEST_SET)
    for size in range(2, 2 * SHORTEST):
        for ranks in combinations(range(ACE, HIGH_ACE + 1), size):
            jokers = _gaps(ranks)
            splits = (_gaps(ranks[:cut]) + _gaps(ranks[cut:]) for cut in range(2, size - 1))
            if jokers <= min(joker_limit, MOST_JOKERS) and all(n > jokers for n in splits):
                for suit in range(4):
                    yield piece(tuple(card_of(rank, suit) for rank in ranks), jokers, LONGEST_RUN)


def _gaps(ranks: tuple[int, ...]) -> int:
    return max(SHORTEST, ranks[-1] - ranks[0] + 1) - len(ranks)
