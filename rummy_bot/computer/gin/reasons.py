"""The reason that Suggest gives for a card. Of those that are true, it picks the most useful."""

from rummy_bot.computer.advice import AdviceReason
from rummy_bot.computer.gin.hands import (
    PACK,
    fits,
    least_deadwood,
    loose,
    neighbours,
    numbers,
    points,
    same_rank,
)
from rummy_bot.computer.gin.hard import networks
from rummy_bot.computer.gin.knowledge import Knowledge
from rummy_bot.computer.gin.reading import read
from rummy_bot.engine.deadwood import deadwood, in_runs
from rummy_bot.engine.modes.gin import DEAD_STOCK

_HIGH = 8
_UNLIKELY = 0.05


def to_take(hand: int, top: int) -> AdviceReason:
    more = hand | 1 << top
    if not loose(more) >> top & 1:
        return AdviceReason.PILE_MAKES_MELD
    if least_deadwood(more, 1 << top) < deadwood(hand):
        return AdviceReason.PILE_LOWERS_DEADWOOD
    return AdviceReason.PILE_HELPS


def to_discard(known: Knowledge, just_taken: int, card: int, *, reads: bool) -> AdviceReason:
    """The reason for a discard. With `reads`, it may come from Hard's reading of the other hand."""
    if least_deadwood(known.hand, just_taken) <= known.knock_limit and known.stock > DEAD_STOCK:
        return AdviceReason.HOLD_FOR_GIN
    unmelded = loose(known.hand)
    if not unmelded >> card & 1:
        return AdviceReason.LEAST_USEFUL
    gone, near = known.pile | known.their_takes, neighbours(card, 1) | neighbours(card, 2)
    no_set = (gone & same_rank(card)).bit_count() >= 2
    no_run = not in_runs(PACK & ~gone) >> card & 1
    if no_set and (no_run or unmelded & same_rank(card)):
        return AdviceReason.RANK_GONE
    if no_run and unmelded & near:
        return AdviceReason.RUN_GONE
    keeps_higher = any(points(other) > points(card) for other in numbers(unmelded & ~just_taken))
    if reads and keeps_higher and read(known, networks().reader).wants[card] < _UNLIKELY:
        return AdviceReason.SAFE
    if unmelded & (same_rank(card) | near) or fits(known.hand ^ 1 << card) >> card & 1:
        return AdviceReason.LEAST_USEFUL
    return AdviceReason.HIGH_AND_LOOSE if points(card) >= _HIGH else AdviceReason.LOOSE
