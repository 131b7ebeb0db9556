"""How near a hand is to its contract: the ways to share its cards out among unfinished melds."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rummy_bot.computer.masks import EVERY_SUIT, Held, folded
from rummy_bot.engine.cards import ACE, HIGH_ACE, KING, Card, Cards
from rummy_bot.engine.melds import Contract
from rummy_bot.engine.modes.contract import RUN_SIZE, SET_SIZE, least_cards

_LEAST_NATURALS = 2
_WINDOWS = tuple(
    folded((1 << RUN_SIZE) - 1 << low + 16 * suit, True)
    for suit in range(4)
    for low in range(ACE, HIGH_ACE - RUN_SIZE + 2)
)
_RANKS = tuple(EVERY_SUIT << rank for rank in range(ACE, KING + 1))


class Part(NamedTuple):
    """A meld in the making. The masks are those of `masks.py`."""

    size: int  # This is the number of cards in the finished meld.
    filled: int  # This many of its cards are in the hand.
    held: int  # These cards are, or may be, the ones held for it.
    wanted: int  # A run needs each of these cards, and a set any of them.


class Plan(NamedTuple):
    parts: tuple[Part, ...]
    used: int  # Discarding one of these cards would leave the plan a card shorter.
    missing: int  # This many cards are still needed after the jokers have been placed.


@lru_cache(maxsize=256)
def plans(hand: Cards, contract: Contract, slack: int = 0) -> tuple[Plan, ...]:
    """The plans that lack at most `slack` cards more than the best one, the best first."""
    held = Held.of(hand)
    windows = [window for window in _WINDOWS if window & held.once] if contract.runs else []
    windows.sort(key=lambda window: -(window & held.once).bit_count())
    search = _Search(contract, held, slack, windows)
    search.add_runs(held, 0, (), 0)
    found = (plan for plan in search.found if plan.missing <= search.least + slack)
    return tuple(sorted(found, key=lambda plan: plan.missing))


def distance(hand: Cards, contract: Contract) -> int:
    """The fewest cards that the hand needs before it makes the contract."""
    best = plans(hand, contract)
    return best[0].missing if best else least_cards(contract)


def helps(card: Card, hand: Cards, contract: Contract) -> bool:
    """Whether this card of the hand is in a meld of some shortest way to the contract."""
    return any(part.held >> card & 1 for plan in plans(hand, contract) for part in plan.parts)


class _Search:
    """Searches for plans.

    It chooses runs first, because they need particular cards and a set takes any suit.
    """

    def __init__(self, contract: Contract, held: Held, slack: int, windows: list[int]) -> None:
        self.contract, self.held, self.slack, self.windows = contract, held, slack, windows
        self.found: list[Plan] = []
        self.least = least_cards(contract)
        ranks = self._ranks(held)
        self.set_gaps = contract.sets * (SET_SIZE - min(SET_SIZE, ranks[0][0])) if ranks else 0

    def add_runs(self, left: Held, start: int, parts: tuple[Part, ...], gaps: int) -> None:
        if not (due := self.contract.runs - len(parts)):
            return self._add_sets(left, self._ranks(left), parts, gaps)
        for index, window in enumerate(self.windows[start:], start):
            # The windows are sorted, so none of the later ones has fewer gaps than this one.
            fewest = (window & ~self.held.once).bit_count()
            if self._is_hopeless(gaps + due * fewest + self.set_gaps):
                return None
            if have := window & left.once:
                part = Part(RUN_SIZE, have.bit_count(), have, window & ~have)
                more = gaps + RUN_SIZE - part.filled
                self.add_runs(left.without(have), index, (*parts, part), more)
        return None

    def _add_sets(
        self, left: Held, ranks: list[tuple[int, int]], parts: tuple[Part, ...], gaps: int
    ) -> None:
        if not (due := sum(self.contract) - len(parts)):
            return self._keep(left, parts, gaps)
        for index, (count, rank) in enumerate(ranks):
            part = Part(SET_SIZE, min(count, SET_SIZE), rank & left.once, rank)
            if self._is_hopeless(gaps + due * (SET_SIZE - part.filled)):
                return None
            later = ranks[index + 1 :]
            if count > SET_SIZE:
                later = sorted([*later, (count - SET_SIZE, rank)], reverse=True)
            self._add_sets(left, later, (*parts, part), gaps + SET_SIZE - part.filled)
        return None

    def _keep(self, left: Held, parts: tuple[Part, ...], gaps: int) -> None:
        naturals_due = sum(max(0, _LEAST_NATURALS - part.filled) for part in parts)
        missing = max(gaps - self.held.jokers, naturals_due)
        if missing <= self.least + self.slack:
            self.least = min(self.least, missing)
            spare = left.once
            for rank, count in _counts_in_sets(parts):
                if (left.once & rank).bit_count() + (left.twice & rank).bit_count() == count:
                    spare &= ~rank
            self.found.append(Plan(parts, self.held.once & ~spare, missing))

    def _is_hopeless(self, gaps: int) -> bool:
        return gaps - self.held.jokers > self.least + self.slack

    def _ranks(self, held: Held) -> list[tuple[int, int]]:
        """How often each rank is held, with its mask, the most first."""
        if not self.contract.sets:
            return []
        counts = (((held.once & r).bit_count() + (held.twice & r).bit_count(), r) for r in _RANKS)
        return sorted((each for each in counts if each[0]), reverse=True)


def _counts_in_sets(parts: tuple[Part, ...]) -> Iterator[tuple[int, int]]:
    counts: dict[int, int] = {}
    for part in parts:
        if part.size == SET_SIZE:
            counts[part.wanted] = counts.get(part.wanted, 0) + part.filled
    return iter(counts.items())
