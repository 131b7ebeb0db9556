"""What people do to the clock: pausing, changing the timer, and handing a stalled seat over."""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.model.table import MISSES_UNTIL_AWAY, Table
from rummy_bot.tables.changes.checks import require_host, require_seated, require_unarranged
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.notices import pings_answered
from rummy_bot.tables.changes.play import come_back, live_deal, with_missed
from rummy_bot.tables.changes.timing import deadline, has_company, stalled_seat

PAUSES_EACH = 2
SECONDS_AFTER_TAP = 30


def tapped(table: Table, moment: Moment, user_id: int) -> Table:
    """Give more time to a person who taps their panel on their turn, since the tap shows that they
    are there.
    """
    table = pings_answered(come_back(table, moment, user_id), user_id)
    ends = deadline(table)
    if ends is None or live_deal(table).seat_to_move != require_seated(table, user_id).seat:
        return table
    lacking = moment.now + SECONDS_AFTER_TAP - ends
    extra_time = min(table.options.timer, table.extra_time + lacking)
    return replace(table, extra_time=extra_time) if extra_time > table.extra_time else table


def pause(table: Table, moment: Moment, user_id: int) -> Table:
    """Stop the timers and the pings. Whoever is there may still move."""
    player = require_seated(table, user_id)
    live_deal(table)
    require_unarranged(table)
    if table.paused_at is not None:
        return table
    if not (table.options.timer and has_company(table)):
        raise Refusal(TableCode.NOTHING_TO_PAUSE)
    if player.pauses >= PAUSES_EACH:
        raise Refusal(TableCode.NO_PAUSES_LEFT)
    table = come_back(table.with_player(player, pauses=player.pauses + 1), moment, user_id)
    table = replace(table, paused_at=moment.now, paused_by=player.person_id)
    return replace(table, pinged=False, active_at=moment.now)


def resume(table: Table, moment: Moment, user_id: int) -> Table:
    player = require_seated(table, user_id)
    live_deal(table)
    if table.paused_at is not None and table.paused_by != player.person_id:
        raise Refusal(TableCode.NOT_YOUR_PAUSE)
    return unpaused(table, moment)


def unpaused(table: Table, moment: Moment) -> Table:
    """Let the timer go on from where the pause stopped it."""
    if table.paused_at is None:
        return table
    used = max(0, table.paused_at - table.since)
    return replace(table, paused_at=None, paused_by=None, since=moment.now - used)


def set_timer(table: Table, moment: Moment, user_id: int, timer: int) -> Table:
    """Change the timer. A longer one holds at once, and a shorter one from the next hand."""
    require_host(table, user_id)
    live_deal(table)
    require_unarranged(table)
    options, table = table.options, replace(table, active_at=moment.now)
    if timer == options.timer:
        return replace(table, options=replace(options, next_timer=None))
    if timer and (timer < options.timer or not options.timer):
        return replace(table, options=replace(options, next_timer=timer))
    # The last ping names the old deadline, so a new one is sent.
    options = replace(options, timer=timer, next_timer=None)
    return replace(table, options=options, pinged=False, reminded=False)


def hand_over(table: Table, moment: Moment, user_id: int, seat: int) -> Table:
    """Let the computer play for someone who hasn't moved for days, until they come back."""
    player, still = require_seated(table, user_id), table.holder(seat)
    if still is None or still == player or stalled_seat(table) != seat:
        raise Refusal(TableCode.NOT_STALLED)
    table = come_back(table, moment, user_id)
    return replace(with_missed(table, moment, still, MISSES_UNTIL_AWAY), active_at=moment.now)
