"""Easy keeps its melds and knocks when it may, but has no eye for what could become a meld."""

from random import Random

from rummy_bot.computer.gin.hands import loose, melds_with, numbers, plain_throw
from rummy_bot.engine.deadwood import deadwood

_HIGHEST = 4


def takes(hand: int, top: int, limit: int) -> bool:
    return melds_with(hand, top)


def throws(hand: int, kept: int, pile: int, limit: int) -> int:
    """Any of its highest loose cards."""
    best = plain_throw(hand, kept)
    spare = sorted(numbers(loose(hand) & ~kept), key=lambda card: card & 15)
    if not spare or deadwood(hand ^ 1 << best) <= limit:
        return best
    return Random(hand << 64 | pile).choice(spare[-_HIGHEST:])
