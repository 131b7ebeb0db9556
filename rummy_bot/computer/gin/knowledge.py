"""Everything that Hard knows about a hand of Gin, in a form that Numba can compile."""

from typing import NamedTuple

from rummy_bot.engine.deadwood import mask_of
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.view import SeatView


class Knowledge(NamedTuple):
    """What one seat knows.

    The fields are bit masks of cards, except for `stock` and the last three.
    """

    hand: int
    pile: int
    stock: int  # This many cards are left to draw.
    my_takes: int  # The opponent saw this seat take these from the pile.
    their_takes: int  # The opponent took these from the pile, and still holds them.
    their_discards: int
    last_discard: int  # This and the next are the opponent's two latest discards.
    previous_discard: int
    their_passes: int  # The opponent could have taken these, and did not.
    my_need: int  # This seat needs this many points to win the match.
    their_need: int
    knock_limit: int


def knowledge_of(view: SeatView) -> Knowledge:
    assert view.seat is not None
    my_takes = their_takes = their_discards = last = previous = their_passes = top = 0
    for event in view.history:
        cards = mask_of(event.cards)
        if event.kind is EventKind.TURN_UP:
            top = cards
        elif event.seat == view.seat:
            if event.kind is EventKind.TAKE:
                my_takes |= cards
            elif event.kind is EventKind.DISCARD:
                top = cards
        elif event.kind is EventKind.TAKE:
            their_takes |= cards
        elif event.kind is EventKind.DISCARD:
            their_takes &= ~cards
            their_discards |= cards
            last, previous = cards, last
        else:
            their_passes |= top
    if view.draft and view.draft.taken is not None:
        my_takes |= 1 << view.draft.taken
    needs = _needs(view)
    return Knowledge(
        mask_of(view.hand),
        mask_of(view.pile),
        view.stock,
        my_takes,
        their_takes,
        their_discards,
        last,
        previous,
        their_passes,
        needs[view.seat],
        needs[1 - view.seat],
        view.knock_limit,
    )


def _needs(view: SeatView) -> list[int]:
    """The points that each seat needs to win the match, halved if this hand counts double.
    In the last hand of a match, it is enough to get ahead."""
    totals = view.match.totals
    needs = [view.rules.target - total for total in totals]
    if view.match.hands_left == 1:
        needs = [min(needs[seat], totals[1 - seat] - totals[seat] + 1) for seat in range(2)]
    factor = 2 if view.counts_double else 1
    return [max(1, -(-need // factor)) for need in needs]


def after_taking(known: Knowledge, top: int) -> Knowledge:
    # Every field is listed because Numba cannot compile `_replace`.
    return Knowledge(
        known.hand | 1 << top,
        known.pile ^ 1 << top,
        known.stock,
        known.my_takes | 1 << top,
        known.their_takes,
        known.their_discards,
        known.last_discard,
        known.previous_discard,
        known.their_passes,
        known.my_need,
        known.their_need,
        known.knock_limit,
    )
