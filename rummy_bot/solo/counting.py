"""Which hands count for the rating against computers, and how each went."""

from math import inf

from rummy_bot.engine.lead import lead_of
from rummy_bot.engine.scoring import Ending
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table

_LENGTH_RULES = {"length", "most_hands", "target"}


def counts(table: Table) -> bool:
    """Whether this is an ordinary match of one person's under the standard rules, of any length."""
    if not table.hand_number or not table.counted or table.options.arranged:
        return False
    people = [player for player in table.players if player.seat is not None]
    alone = len(people) == 1 and people[0].user_id is not None
    return alone and table.rules.differences().keys() <= _LENGTH_RULES


def lead_in(table: Table, hand: int) -> float | None:
    """The person's lead in a hand that has ended or been dropped, or None if it isn't rated."""
    if not counts(table):
        return None
    player = table.host
    assert player.seat is not None
    if hand <= len(table.scores):
        score = table.scores[hand - 1]
        return None if score.ending is Ending.VOID else lead_of(score, player.seat, table.rules)
    # A moderator's end and a lost thread are not the person's doing.
    tapped_finish = player.offered_in == table.hand_number + len(table.scores)
    return -inf if tapped_finish or table.status in (Status.DESERTED, Status.EXPIRED) else None
