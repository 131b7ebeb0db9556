"""Normal takes what melds, keeps what may grow, and knocks as soon as it may.

It looks at the pile to see which cards are gone, but gives no thought to the other hand.
"""

from rummy_bot.computer.gin.hands import (
    PACK,
    fits,
    least_left,
    loose,
    melds_with,
    numbers,
    plain_throw,
)
from rummy_bot.engine.deadwood import deadwood

_DRAWS_AHEAD = 3


def takes(hand: int, top: int, limit: int) -> bool:
    return melds_with(hand, top) or least_left(hand | 1 << top, 1 << top) <= limit


def throws(hand: int, kept: int, pile: int, limit: int) -> int:
    best = plain_throw(hand, kept)
    if deadwood(hand ^ 1 << best) <= limit:
        return best
    unseen = PACK & ~(hand | pile)
    least = _outlook(hand ^ 1 << best, unseen)
    for card in numbers(loose(hand) & ~kept & ~(1 << best)):
        outlook = _outlook(hand ^ 1 << card, unseen)
        if outlook < least:
            best, least = card, outlook
    return best


def _outlook(hand: int, unseen: int) -> float:
    """The deadwood, less what the next few draws can be expected to meld."""
    now = deadwood(hand)
    saved = 0
    for card in numbers(fits(hand) & unseen):
        saved += max(0, now - deadwood(hand | 1 << card))
    return now - _DRAWS_AHEAD * saved / unseen.bit_count()
