"""Setting a night up: the choices, their limits, and how long it will all take."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.table import Options
from rummy_bot.nights.model import League, Night, NightCode, Notice, Plan, Stage
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from rummy_bot.support.local_time import zone_of
from rummy_bot.tables.changes import lengths
from rummy_bot.tables.changes.moment import Moment

MOST_PLAYERS = 200
MOST_ROUNDS = 10
# One server may have this many nights open at once.
MOST_OPEN = 5
LONGEST_NAME = 60

HANDS = (1, 2, 3, 4, 5, 6, 8, 10)
# Without a short timer, one person could hold up every table's next round.
TIMERS = (MINUTE, 2 * MINUTE, 10 * MINUTE)
STARTS_IN = (5 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR)
WEEKS_APART = (1, 2)
SEASON_LENGTHS = (4, 6, 8, 10, 12)

# The organiser can't choose these rules, because the number of hands decides a match's length.
FIXED_RULES = (*lengths.LENGTH_RULES, "target")

BREAK_SECONDS = MINUTE
# A night waits this long for a second player, or for Discord to allow threads again.
PATIENCE_SECONDS = 30 * MINUTE
REMINDER_SECONDS = 15 * MINUTE
DRAFT_SECONDS = DAY
# These multiply an average match's length: to estimate a round's slowest table, and for its limit.
_SLOWEST_FACTOR, _LIMIT_FACTOR = 1.25, 1.5
_LEAST_ROUND, _LEAST_OVERTIME = 10 * MINUTE, 15 * MINUTE


def require_open(night: Night) -> None:
    if not night.stage.is_open:
        raise Refusal(NightCode.NO_NIGHT if night.stage is Stage.DRAFT else NightCode.NIGHT_OVER)


def require_editable(night: Night) -> None:
    if night.stage is Stage.PLAYING:
        raise Refusal(NightCode.NIGHT_BEGUN)
    if night.stage is not Stage.DRAFT:
        require_open(night)


def configure(night: Night, moment: Moment, change: Callable[[Plan], Plan]) -> Night:
    """Change a draft, or an announced night. Its sign-ups stay, and hear of a new start."""
    require_editable(night)
    plan = change(night.plan)
    name = " ".join("".join(max(c, " ") for c in plan.name).split())
    if len(name) > LONGEST_NAME:
        raise Refusal(NightCode.NIGHT_NAME_TOO_LONG, most=LONGEST_NAME)
    if not 1 <= plan.rounds <= MOST_ROUNDS:
        raise Refusal(NightCode.TOO_MANY_ROUNDS, most=MOST_ROUNDS)
    plan, moved = replace(plan, name=name), plan.starts_at != night.plan.starts_at
    if moved:
        _require_ahead(plan, moment.now)
    if night.stage is Stage.DRAFT:
        return replace(night, plan=plan, seen_at=moment.now)
    if plan == night.plan:
        return night
    if moved:
        night = replace(night, next_at=plan.starts_at, seen_at=moment.now).with_notice(Notice.MOVED)
    return replace(night, plan=plan).with_posts(listed=False)


def move(night: Night, moment: Moment, local: datetime, zone: str) -> Night:
    """Start at this local time. An announced league's later nights keep their schedule."""
    start = _instant(local, zone)
    night = configure(night, moment, lambda plan: replace(plan, starts_at=start, zone=zone))
    return night.with_league(slot=local, zone=zone) if night.stage is Stage.DRAFT else night


def repeat(
    night: Night, moment: Moment, local: datetime, zone: str, weeks: int, length: int
) -> Night:
    """Set the schedule from this night on. With no `weeks`, a draft doesn't repeat."""
    require_editable(night)
    league = night.league
    # A night that was moved by itself stays where it is, unless its regular time changes.
    if league is None or (league.slot, league.zone) != (local, zone):
        night = move(night, moment, local, zone)
    if not weeks:
        return replace(night, league=None) if night.stage is Stage.DRAFT else night
    night = replace(night, league=league or League(night.id, zone, local))
    return night.with_league(slot=local, zone=zone, weeks=weeks, length=length)


def in_next_slot(night: Night, now: float) -> Night:
    """Move a league's night to the first regular time that lies ahead of its own and of `now`."""
    assert night.league is not None
    league, step = night.league, timedelta(weeks=night.league.weeks)
    # The weeks are added to the local time, so that summer time doesn't shift the start.
    slot = league.slot + step
    while (start := _instant(slot, league.zone)) <= now:
        slot += step
    night = replace(night, plan=replace(night.plan, starts_at=start), next_at=start)
    return night.with_league(slot=slot)


def postponed(night: Night, moment: Moment, why: Notice) -> Night:
    """Move a league's night that doesn't take place to the next date, with the same sign-ups."""
    later = in_next_slot(night, max(moment.now, night.next_at or 0))
    later = later.with_posts(listed=False, postponements=night.posts.postponements + 1)
    return replace(later, seen_at=moment.now).with_notice(why)


def skip(night: Night, moment: Moment, start: int) -> Night:
    """Skip this date.

    The button names the start that it skips, so that a second tap can't skip another.
    """
    require_open(night)
    require_editable(night)
    if night.league is None or int(night.next_at or 0) != start:
        raise Refusal(NightCode.NIGHT_MOVED_ON)
    return postponed(night, moment, Notice.SKIPPED)


def _instant(local: datetime, zone: str) -> float:
    return local.replace(tzinfo=zone_of(zone)).timestamp()


def open_sign_up(night: Night, moment: Moment, channel_id: int) -> Night:
    if night.stage is not Stage.DRAFT:
        return night
    _require_ahead(night.plan, moment.now)
    # Discord's scheduled events keep whole seconds.
    starts_at = night.plan.starts_at or ceil(moment.now + night.plan.starts_in)
    night = replace(night, channel_id=channel_id, plan=replace(night.plan, starts_at=starts_at))
    return replace(night, stage=Stage.SIGN_UP, next_at=starts_at, seen_at=moment.now)


def _require_ahead(plan: Plan, now: float) -> None:
    if plan.starts_at is not None and plan.starts_at <= now:
        raise Refusal(NightCode.NIGHT_IN_PAST, when=str(int(plan.starts_at)))


def table_size(plan: Plan) -> int:
    """Cap the size at what the game allows. The plan keeps the choice, for a change of game."""
    return min(plan.table_size, plan.rules.seats[-1])


def hands(plan: Plan) -> int:
    """Cap the hands at a whole match, for a game that has a fixed number."""
    return min(plan.hands, plan.rules.game.hands_in_match or plan.hands)


def table_options(plan: Plan, seats: int) -> Options:
    rules = lengths.with_hands(plan.rules, hands(plan))
    # The target is set to its highest, so that the number of hands is what ends each match.
    if "target" in rules.game.house_rules:
        rules = rules.changed({"target": max(map(int, rules.house_rule("target").values))})
    return Options(rules, seats, timer=plan.timer, no_help=plan.no_help)


def _match_seconds(plan: Plan) -> float:
    size = table_size(plan)
    return lengths.minutes(table_options(plan, size).rules, size) * MINUTE


def _rounded_up(seconds: float) -> int:
    return ceil(seconds / (5 * MINUTE)) * 5 * MINUTE


def round_seconds(plan: Plan) -> int:
    """Return how long a round runs before each table's current hand becomes its last."""
    return _rounded_up(max(_LEAST_ROUND, _LIMIT_FACTOR * _match_seconds(plan)))


def overtime(plan: Plan) -> int:
    """Return how long the last hand may take. A slower table is scored without that hand."""
    return _rounded_up(max(_LEAST_OVERTIME, 3 * _match_seconds(plan) / hands(plan), 3 * plan.timer))


def night_seconds(plan: Plan) -> int:
    """Estimate how long the whole night takes."""
    return _rounded_up(plan.rounds * (_SLOWEST_FACTOR * _match_seconds(plan) + BREAK_SECONDS))
