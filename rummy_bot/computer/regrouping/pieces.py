"""Cards as bags of bits, and the smallest melds that every table can be cut into.

A bag is one integer: the cards held at all in its low half, and those held twice in its high
half. An ace sets the bits at both ends of its suit's lane, so runs need no special case.

A longer run always splits into pieces of at most five natural cards that need no more jokers,
so the search never has to try one.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rummy_bot.computer.masks import ACES, EVERY_SUIT, LANE, NATURALS, Held, lifted
from rummy_bot.engine.cards import ACE, DECK, HIGH_ACE, KING, Card, Cards, card_of
from rummy_bot.engine.melds import LONGEST_RUN, LONGEST_SET, SHORTEST

HALF = 64
ONCE = (1 << HALF) - 1
MOST_JOKERS = 6
BITS = {1 << card: lifted(1 << card, ace_high=True) for card in DECK}


class SmallMeld(NamedTuple):
    mask: int
    others: int  # With this mask, `bag & others | bag >> HALF` takes the piece out of a bag.
    jokers: int  # The piece needs this many jokers to be a meld.
    room: int  # It can hold at most this many jokers.
    naturals: Cards


def bag_of(cards: Iterable[Card]) -> tuple[int, int]:
    """The natural cards' bag, and the number of jokers."""
    once, twice, jokers = Held.of(cards)
    return lifted(once, ace_high=True) | lifted(twice, ace_high=True) << HALF, jokers


def merged(bag: int, other: int) -> int:
    return bag | other | (bag & other & ONCE) << HALF


def without(bag: int, mask: int) -> int:
    return bag & ~(mask | mask << HALF) | bag >> HALF


@cache
def pieces_by_card(joker_limit: int) -> list[dict[int, list[SmallMeld]]]:
    """Each card's pieces, fewest jokers first. Index by the jokers available, then by its bit."""
    every = sorted(_pieces(joker_limit), key=lambda piece: (piece.jokers, len(piece.naturals)))
    by_card = {bit: [piece for piece in every if piece.mask & bit] for bit in BITS}
    return [
        {bit: [p for p in pieces if p.jokers <= jokers] for bit, pieces in by_card.items()}
        for jokers in range(MOST_JOKERS + 1)
    ]


def _pieces(joker_limit: int) -> Iterator[SmallMeld]:
    def piece(naturals: Cards, jokers: int, longest: int) -> SmallMeld:
        mask, room = bag_of(naturals)[0], min(joker_limit, longest - len(naturals))
        return SmallMeld(mask, ~(mask | mask << HALF), jokers, room, naturals)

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


def homes(bag: int) -> tuple[int, int, int]:
    """Three masks, which ignore jokers: the cards that fit no meld, those whose second copy fits
    none, and those that fit several."""
    once, twice = bag & ONCE, bag >> HALF
    first = once & once >> 1 & once >> 2
    middle, last = first << 1, first << 2
    in_run = first | middle | last
    in_run |= in_run >> KING & ACES
    a, b, c, d = once & LANE, once >> 16 & LANE, once >> 32 & LANE, once >> 48
    in_set = (a & b & (c | d) | c & d & (a | b)) * EVERY_SUIT
    in_both = in_run & in_set
    if twice:
        below, above = twice << 1, twice >> 1
        upwards = first & (last | above & (middle | twice >> 2))
        downwards = below & (last & (middle | twice << 2) | middle & above)
        e, f, g, h = twice & LANE, twice >> 16 & LANE, twice >> 32 & LANE, twice >> 48
        two_sets = e & f & (g | h) | g & h & (e | f)
        two_sets |= a & b & c & d & ((e | f) & (g | h) | e & f | g & h)
        twice &= ~(upwards | downwards | in_run & ACES | two_sets * EVERY_SUIT | in_both)
    return once & ~(in_run | in_set), twice, middle & (first | last) | in_both


def _beyond_one_joker(bit: int) -> int:
    near = 0
    for piece in pieces_by_card(1)[1][bit]:
        near |= piece.mask
    return NATURALS & ~near


BEYOND_ONE_JOKER = {bit: _beyond_one_joker(bit) for bit in BITS}
"""For each card, the cards that can't share a meld with it for the price of one joker."""
