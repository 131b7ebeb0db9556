"""Stopping a match sooner: Last hand, ending it, and the agreement that both need."""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import BadRule
from rummy_bot.engine.scoring import Ending
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.moment import Moment


def make_last(table: Table, _moment: Moment) -> Table:
    """Make the hand in play the last, with no vote. Between two hands, the next is the last."""
    if table.status is not Status.PLAYING or not table.deal or table.match.hands_left == 1:
        return table
    return _limited(table, table.match.hands_scored + 1)


def wind_up(table: Table, moment: Moment) -> Table:
    """Like `make_last`, but between two hands the match finishes at once."""
    result = table.deal.result if table.deal else None
    if table.status is Status.PLAYING and result and result.score.ending is not Ending.VOID:
        return replace(_limited(table, table.match.hands_scored), status=Status.FINISHED)
    return make_last(table, moment)


def _limited(table: Table, hands: int) -> Table:
    assert table.deal is not None
    try:
        rules = table.rules.changed({"most_hands": hands})
    except BadRule:
        raise Refusal(TableCode.TOO_MANY_HANDS) from None
    rules = replace(rules, revision=table.rules.revision)
    planned = table.options.planned_hands
    planned = table.rules.most_hands if planned is None else planned
    options = replace(table.options, rules=rules, planned_hands=planned)
    deal = replace(table.deal, match=replace(table.deal.match, rules=rules))
    return replace(table, options=options, deal=deal)
