"""Easy keeps its melds and knocks when it may, but ignores what could become a meld."""

from random import Random

from rummy_bot.computer.gin.hands import loose, melds_with, numbers, plain_throw
from rummy_bot.engine.deadwood import deadwood

_HIGHEST_CARDS = 4


def takes(hand: int, top: int, limit: int) -> bool:
    return melds_with(hand, top)


def discard(hand: int, just_taken: int, pile: int, limit: int) -> int:
    """Pick one of the highest loose cards at random, unless another discard allows a knock."""
    best = plain_throw(hand, just_taken)
    unmelded = sorted(numbers(loose(hand) & ~just_taken), key=lambda card: card & 15)
    if not unmelded or deadwood(hand ^ 1 << best) <= limit:
        return best
    return Random(hand << 64 | pile).choice(unmelded[-_HIGHEST_CARDS:])
