"""Stopping a match sooner: Last hand, ending it, and the agreement that both need."""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import MOST_HANDS, BadRule
from rummy_bot.engine.scoring import Ending
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Proposal, Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.checks import (
    require_host,
    require_open,
    require_seated,
    require_unarranged,
)
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.play import come_back, live_deal
from rummy_bot.tables.changes.timing import voters


def propose(table: Table, moment: Moment, user_id: int, proposal: Proposal) -> Table:
    """Agree if this is proposed already, and otherwise propose it in place of anything else."""
    require_open(table)
    if table.status is Status.LOBBY and proposal is Proposal.END:
        require_seated(table, user_id)
        require_host(table, user_id)
        return replace(table, status=Status.ENDED)
    player = _require_voter(table, user_id)
    if proposal is Proposal.LAST_HAND and make_last(table, moment) is table:
        raise Refusal(TableCode.ALREADY_LAST)
    if table.proposal is not proposal:
        # Silence agrees, so asking again and again would end a match that is being lost.
        alone = all(each.user_id == user_id for each in voters(table))
        if proposal is Proposal.END and player.defeated_in == table.hand_number and not alone:
            raise Refusal(TableCode.ASKED_ALREADY)
        table = replace(_withdrawn(table), proposal=proposal, proposed_at=moment.now)
    return vote(table, moment, user_id, proposal, True)


def vote(table: Table, moment: Moment, user_id: int, proposal: Proposal, agreed: bool) -> Table:
    _require_voter(table, user_id)
    if table.proposal is not proposal:
        raise Refusal(TableCode.NO_PROPOSAL)
    table = replace(come_back(table, moment, user_id), active_at=moment.now)
    if not agreed:
        for player in table.seated:
            if proposal is Proposal.END and player.wants_end and player.user_id != user_id:
                table = table.with_player(player, defeated_in=table.hand_number)
        return _withdrawn(table)
    return recounted(table.with_player(require_seated(table, user_id), wants_end=True), moment)


def recounted(table: Table, moment: Moment) -> Table:
    """Pass the proposal if everyone agrees, and drop it if all who were for it have left."""
    if table.proposal is None:
        return table
    if not any(player.wants_end for player in table.seated):
        return _withdrawn(table)
    return passed(table, moment) if all(each.wants_end for each in voters(table)) else table


def passed(table: Table, moment: Moment) -> Table:
    if table.proposal is Proposal.END:
        return replace(_withdrawn(table), status=Status.ENDED)
    # The hundredth hand may have begun since it was proposed.
    too_late = table.match.hands_scored >= MOST_HANDS
    return _withdrawn(table) if too_late else make_last(_withdrawn(table), moment)


def end(table: Table, moment: Moment, user_id: int, moderator: bool) -> Table:
    """A moderator ends the match at once, unless they have had a seat in it."""
    require_open(table)
    player = table.player(user_id)
    if moderator and (player is None or player.seat is None):
        return replace(_withdrawn(table), status=Status.ENDED)
    return propose(table, moment, user_id, Proposal.END)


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


def _require_voter(table: Table, user_id: int) -> Player:
    player = require_seated(table, user_id)
    live_deal(table)
    require_unarranged(table)
    if not player.began:
        raise Refusal(TableCode.NO_VOTE)
    return player


def _withdrawn(table: Table) -> Table:
    players = tuple(replace(player, wants_end=False) for player in table.players)
    return replace(table, players=players, proposal=None, proposed_at=None)
