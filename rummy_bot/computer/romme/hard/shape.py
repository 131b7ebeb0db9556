"""The shape of a hand: what is ready to lay, what is one card short, and what is alone."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy_bot.computer.masks import (
    ACES,
    EVERY_SUIT,
    Held,
    each_card,
    folded,
    in_melds,
    lifted,
    meld_outs,
    ranks_held,
    run_outs,
    whole_ranks,
    wrapped,
)
from rummy_bot.computer.packing import meld_pieces, packings
from rummy_bot.engine.cards import HIGH_ACE, JOKER, KING, Card, card_of
from rummy_bot.engine.melds import LONGEST_SET, SHORTEST, Meld, readings
from rummy_bot.engine.rules import Aces, Mode, Rules

_SEARCH_STEPS = 2_000
_RULES = {
    aces: Rules.of(Mode.BASIC, {"ace_high": bool(aces), "round_the_corner": aces is Aces.CORNER})
    for aces in Aces
}


class Places(NamedTuple):
    """The natural cards that some melds would take, as masks. `above` and `below` extend runs, and
    have a high ace above the king, as `masks.lifted` does."""

    above: int = 0
    below: int = 0
    fourths: int = 0  # These complete a set of three.
    swaps: int = 0  # These free a joker.
    lendable: int = 0  # The melds hold these cards, and would stay valid without one.

    @staticmethod
    def of(melds: Iterable[Meld]) -> "Places":
        above = below = fourths = swaps = lendable = 0
        for meld in melds:
            cards = meld.cards
            if len(cards) > SHORTEST:
                lendable |= Held.of((cards[0], cards[-1]) if meld.is_run else cards).once
            if meld.suit is None:
                missing = EVERY_SUIT << meld.rank & ~Held.of(cards).once
                fourths |= missing if len(cards) < LONGEST_SET else 0
                swaps |= missing if JOKER in cards else 0
                continue
            lane, after = 16 * meld.suit, meld.rank + len(cards)
            above |= 1 << lane + (after - KING if after > HIGH_ACE + 1 else after)
            below |= 1 << lane + meld.rank - 1
            for place, card in enumerate(cards):
                if card == JOKER:
                    swaps |= 1 << card_of(meld.rank + place, meld.suit)
        return Places(above, below, fourths, swaps, lendable)

    def layoffs(self, aces: Aces) -> int:
        return folded(wrapped(self.above | self.below, aces), aces) | self.fourths


class Pair(NamedTuple):
    cards: int
    outs: int  # Any of these cards would make the pair a meld.
    value: int  # That meld would count this much towards an opening.


def pairs_in(mask: int, aces: Aces) -> list[Pair]:
    both = combinations(each_card(mask), 2)
    return [pair for one, other in both if (pair := _pair(one, other, aces))]


@cache
def _pair(one: Card, other: Card, aces: Aces) -> Pair | None:
    cards = 1 << one | 1 << other
    outs = meld_outs(cards, aces)
    if not outs:
        return None
    return Pair(cards, outs, readings((one, other, JOKER), _RULES[aces])[0].value)


def partners(mask: int, aces: Aces) -> int:
    """The cards that would make a pair with one of these."""
    return (_neighbours(mask, aces) | whole_ranks(mask)) & ~mask


def partners_within(mask: int, aces: Aces) -> int:
    """Those of the cards that make a pair with another of them."""
    return mask & (_neighbours(mask, aces) | ranks_held(mask)[1] * EVERY_SUIT)


def _neighbours(mask: int, aces: Aces) -> int:
    line = lifted(mask, aces)
    near = folded(line << 1 | line >> 1 | line << 2 & ~EVERY_SUIT | line >> 2, aces)
    # Round the corner, a king and a 2 are a pair as well.
    return near | run_outs(mask | ACES, aces) & ~ACES if aces is Aces.CORNER else near


class Shape(NamedTuple):
    loose: Held  # These natural cards are in no meld, and fit none on the table.
    meld_value: int
    own: Places  # These are the places in the hand's own melds.
    swaps: int  # This many of the hand's cards would free a joker.
    near: int  # One missing card separates these loose cards from the end of a run.
    bridges: int  # These are those missing cards.


def shape_of(held: Held, table: Places, aces: Aces) -> Shape:
    once, twice, _ = held
    value, own = 0, Places()
    if core := in_melds(once, aces):
        left, value, own = _arranged(core, twice & core, aces)
        once, twice = once & ~core | left.once, twice & ~core | left.twice
    swaps = once & table.swaps
    above, below, fitting = table.above, table.below, swaps | once & table.fourths
    while True:
        once, twice = once ^ fitting | twice & fitting, twice & ~fitting
        line, above, below = lifted(once, aces), wrapped(above, aces), wrapped(below, aces)
        up, down = line & above, line & below
        if not up | down:
            break
        above, below = above ^ up | up << 1, below ^ down | down >> 1
        fitting = folded(up | down, aces)
    up = (above | own.above) << 1 & line
    down = (below | own.below) >> 1 & line
    near, bridges = folded(up | down, aces), folded(up >> 1 | down << 1, aces)
    return Shape(Held(once, twice, 0), value, own, swaps.bit_count(), near, bridges)


@lru_cache(maxsize=1 << 12)
def _arranged(once: int, twice: int, aces: Aces) -> tuple[Held, int, Places]:
    held = Held(once, twice, 0)
    ways = packings(held, meld_pieces(held, _RULES[aces]), _SEARCH_STEPS)
    best = min(ways, key=lambda way: (way.left.size, -way.value, len(way.pieces)))
    return best.left, best.value, Places.of(piece.meld for piece in best.pieces)
