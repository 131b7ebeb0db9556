"""All that Hard knows: its view of a hand of Gin, boiled down to bit masks."""

from typing import NamedTuple

from rummy_bot.engine.deadwood import mask_of
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.view import SeatView


class Memory(NamedTuple):
    hand: int
    pile: int
    stock: int  # a count
    shown: int  # cards that the opponent saw this seat take
    # The opponent's cards:
    held: int  # taken from the pile, and not discarded since
    thrown: int
    last: int  # the latest discard
    before_last: int
    passed: int  # left lying on the pile
    # Points that each still needs to win the match.
    my_need: int
    their_need: int
    limit: int  # the most deadwood that may be knocked with


def recall(view: SeatView) -> Memory:
    assert view.seat is not None
    shown = held = thrown = last = before_last = passed = top = 0
    for event in view.history:
        cards = mask_of(event.cards)
        if event.kind is EventKind.TURN_UP:
            top = cards
        elif event.seat == view.seat:
            if event.kind is EventKind.TAKE:
                shown |= cards
            elif event.kind is EventKind.DISCARD:
                top = cards
        elif event.kind is EventKind.TAKE:
            held |= cards
        elif event.kind is EventKind.DISCARD:
            held &= ~cards
            thrown |= cards
            last, before_last = cards, last
        else:
            passed |= top
    if view.draft and view.draft.taken is not None:
        shown |= 1 << view.draft.taken
    needs = _needs(view)
    return Memory(
        mask_of(view.hand),
        mask_of(view.pile),
        view.stock,
        shown,
        held,
        thrown,
        last,
        before_last,
        passed,
        needs[view.seat],
        needs[1 - view.seat],
        view.knock_limit,
    )


def _needs(view: SeatView) -> list[int]:
    """By seat, in points before any doubling. In the last hand it is enough to get ahead."""
    totals = view.match.totals
    needs = [view.rules.target - total for total in totals]
    if view.match.hands_left == 1:
        needs = [min(needs[seat], totals[1 - seat] - totals[seat] + 1) for seat in range(2)]
    factor = 2 if view.counts_double else 1
    return [max(1, -(-need // factor)) for need in needs]


def after_taking(memory: Memory, top: int) -> Memory:
    # Spelt out, because Numba has no `_replace`.
    return Memory(
        memory.hand | 1 << top,
        memory.pile ^ 1 << top,
        memory.stock,
        memory.shown | 1 << top,
        memory.held,
        memory.thrown,
        memory.last,
        memory.before_last,
        memory.passed,
        memory.my_need,
        memory.their_need,
        memory.limit,
    )
