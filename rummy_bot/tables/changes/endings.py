"""Stopping a match before its length is reached."""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import MOST_HANDS
from rummy_bot.engine.scoring import Ending
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.checks import require_host, require_open, require_seated
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.play import come_back, live_deal, without_offer
from rummy_bot.tables.changes.verdict import verdict_of


def end(table: Table, moment: Moment, user_id: int, moderator: bool) -> Table:
    """Answer `/rummy end`.

    A moderator who has had a seat in the match counts as an ordinary player.
    """
    require_open(table)
    player = table.player(user_id)
    if moderator and (player is None or player.seat is None):
        return replace(table, status=Status.ENDED)
    if table.status is Status.LOBBY:
        require_seated(table, user_id)
        require_host(table, user_id)
        return replace(table, status=Status.ENDED)
    return offer(table, moment, user_id)


def offer(table: Table, moment: Moment, user_id: int) -> Table:
    """Offer to finish now. If an offer stands already, say Yes to it."""
    live_deal(table)
    table = come_back(table, moment, user_id)
    player = require_seated(table, user_id)
    if not may_finish(table):
        raise Refusal(TableCode.ARRANGED)
    if not table.offered_by:
        if has_used_offer(table, player):
            raise Refusal(TableCode.OFFERED_ALREADY)
        player = replace(player, offered_in=_stage(table))
    table = replace(table.with_player(player, wants_end=True), active_at=moment.now)
    return finish_if_agreed(table, moment)


def answer(table: Table, moment: Moment, user_id: int, agreed: bool) -> Table:
    require_seated(table, user_id)
    require_open(table)
    if not table.offered_by:
        raise Refusal(TableCode.NO_OFFER)
    if agreed:
        return offer(table, moment, user_id)
    return replace(without_offer(come_back(table, moment, user_id)), active_at=moment.now)


def may_finish(table: Table) -> bool:
    """Whether this person may offer to finish.

    At a table that the bot arranged, only the last one left may.
    """
    return not table.options.arranged or bool(verdict_of(table).winners)


def has_used_offer(table: Table, player: Player) -> bool:
    """Whether this person has used their offer.

    Each has one a hand and one between hands, and there is no limit for someone who is alone.
    """
    return player.offered_in == _stage(table) and table.present != (player,)


def finish_if_agreed(table: Table, moment: Moment) -> Table:
    """Finish the match if everyone present has said Yes.

    Call it only after a person's tap, because after a time-out silence would count as Yes.
    """
    agreed = table.present and all(player.wants_end for player in table.present)
    return finish(table, moment) if agreed else table


def finish(table: Table, _moment: Moment) -> Table:
    """Drop the hand in play, and let the totals of the scored hands decide."""
    if table.status is not Status.PLAYING:
        return table
    contested = len(verdict_of(table).people) > 1 or table.options.arranged
    counts = contested and table.match.hands_scored > 0
    return replace(without_offer(table), status=Status.FINISHED if counts else Status.ENDED)


def call_last_hand(table: Table, moment: Moment) -> Table:
    """Make the hand in play the last. Between two hands, finish at once."""
    deal = table.deal
    if table.status is not Status.PLAYING or deal is None:
        return table
    if deal.result and deal.result.score.ending is not Ending.VOID:
        return finish(table, moment)
    if table.match.hands_left == 1 or table.match.hands_scored >= MOST_HANDS:
        return table
    rules = table.rules.changed({"most_hands": table.match.hands_scored + 1})
    rules = replace(rules, revision=table.rules.revision)
    options = replace(table.options, rules=rules, planned_hands=table.rules.most_hands)
    deal = replace(deal, match=replace(deal.match, rules=rules))
    return replace(table, options=options, deal=deal)


def _stage(table: Table) -> int:
    """Count the hands and the breaks between them, from 1."""
    return table.hand_number + len(table.scores)
