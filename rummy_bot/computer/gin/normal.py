"""Normal takes what melds, keeps what may grow, and knocks as soon as it may.

It looks at the pile to see which cards are gone, but gives no thought to the other hand.
"""

from rummy_bot.computer.gin.hands import (
    PACK,
    fits,
    least_deadwood,
    loose,
    melds_with,
    numbers,
    plain_throw,
)
from rummy_bot.engine.deadwood import deadwood

_DRAWS_AHEAD = 3


def takes(hand: int, top: int, limit: int) -> bool:
    return melds_with(hand, top) or least_deadwood(hand | 1 << top, 1 << top) <= limit


def discard(hand: int, just_taken: int, pile: int, limit: int) -> int:
    best = plain_throw(hand, just_taken)
    if deadwood(hand ^ 1 << best) <= limit:
        return best
    unseen = PACK & ~(hand | pile)
    least = _expected_deadwood(hand ^ 1 << best, unseen)
    for card in numbers(loose(hand) & ~just_taken & ~(1 << best)):
        outlook = _expected_deadwood(hand ^ 1 << card, unseen)
        if outlook < least:
            best, least = card, outlook
    return best


def _expected_deadwood(hand: int, unseen: int) -> float:
    """The hand's deadwood, minus what the next few draws can be expected to meld."""
    now = deadwood(hand)
    saved = 0
    for card in numbers(fits(hand) & unseen):
        saved += max(0, now - deadwood(hand | 1 << card))
    return now - _DRAWS_AHEAD * saved / unseen.bit_count()
