"""The course of a night from its start to its podium, as plain functions of its stored state."""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.nights.model import (
    Entrant,
    Night,
    NightCode,
    Notice,
    Presence,
    Progress,
    Round,
    Sitting,
    Stage,
    Trouble,
)
from rummy_bot.nights.pairing import pair, table_sizes
from rummy_bot.nights.planning import (
    BREAK_SECONDS,
    PATIENCE_SECONDS,
    REMINDER_SECONDS,
    overtime,
    postponed,
    require_open,
    round_seconds,
    table_size,
)
from rummy_bot.nights.standings import (
    EVEN_POINTS,
    TOP_POINTS,
    final_standings,
    points_for,
    standings,
)
from rummy_bot.support.clock import MINUTE
from rummy_bot.tables.changes.moment import Moment, new_id
from rummy_bot.tables.changes.verdict import verdict_of

PULSE_SECONDS = MINUTE
"""A night in play is looked at this often, so a longer gap was a time when nobody could play."""


def advance(night: Night, moment: Moment) -> Night:
    """Do what is due: remind, draw a round, call its last hand, or give up on a late start."""
    if not is_due(night, moment.now):
        return night
    last_seen, night = night.seen_at, _with_lost_time_back(night, moment.now)
    if current := night.round:
        time_up = current.time_up_at is not None and current.time_up_at <= moment.now
        return night.with_round(last_hand=True) if time_up else night
    assert night.next_at is not None
    if night.next_at + PATIENCE_SECONDS <= moment.now:
        offline = last_seen < night.next_at or len(night.expected) > 1
        return _given_up(night, moment, Notice.OFFLINE if offline else Notice.TOO_FEW)
    reminder_due = last_seen < night.next_at - REMINDER_SECONDS <= moment.now < night.next_at
    if night.stage is Stage.SIGN_UP and reminder_due:
        return night.with_notice(Notice.REMINDER)
    ready = night.next_at <= moment.now and len(night.expected) > 1
    return _with_round_drawn(night, moment) if ready else night


def _given_up(night: Night, moment: Moment, why: Notice) -> Night:
    """Give up a night that is long overdue, and tell those who signed up what happens instead."""
    if night.stage is not Stage.SIGN_UP:
        return end(night, moment)
    if night.league:
        return postponed(night, moment, why)
    return end(night, moment).with_notice(why)


def is_due(night: Night, now: float) -> bool:
    """Say whether `advance` has something to do, which it also has if the clock was set back."""
    return night.stage.is_open and not night.seen_at <= now < due_at(night)


def due_at(night: Night) -> float:
    """Return the time at which `advance` next has something to do for an open night."""
    times = [night.seen_at + PULSE_SECONDS] if night.stage is Stage.PLAYING else []
    if current := night.round:
        if current.time_up_at is not None and not current.last_hand:
            times.append(current.time_up_at)
    elif night.next_at is not None:
        waits = len(night.expected) < 2 and night.seen_at >= night.next_at
        times.append(night.next_at + PATIENCE_SECONDS * waits)
        if night.stage is Stage.SIGN_UP and night.seen_at < night.next_at - REMINDER_SECONDS:
            times.append(night.next_at - REMINDER_SECONDS)
    return min(times)


def _with_lost_time_back(night: Night, now: float) -> Night:
    """Move the night's times along with downtime, or back with a clock that was set back."""
    lost = now - night.seen_at
    night = replace(night, created_at=min(night.created_at, now))
    if night.stage is Stage.SIGN_UP or 0 <= lost <= 2 * PULSE_SECONDS:
        return replace(night, seen_at=now)

    def later(time: float | None) -> float | None:
        if time is None:
            return None
        # What was due before the gap, such as a stop that the organiser asked for, stays due.
        return time + lost if time > night.seen_at else min(time, time + lost)

    current = night.rounds[-1]
    moved = night.with_round(time_up_at=later(current.time_up_at), stop_at=later(current.stop_at))
    return replace(moved, next_at=later(night.next_at), seen_at=now)


def _with_round_drawn(night: Night, moment: Moment) -> Night:
    people = [entrant.person_id for entrant in night.expected]
    # The shuffle seats the first round. In later rounds it only breaks ties in the standings.
    moment.chance.shuffle(people)
    places = {each.entrant.person_id: each.place for each in standings(night)}
    people.sort(key=lambda person: places.get(person, len(places) + 1))
    sizes = table_sizes(len(people), table_size(night.plan), night.plan.rules.seats[-1])
    groups = pair(people, sizes, (s.people for each in night.rounds for s in each.sittings))
    drawn = Round(tuple(Sitting(new_id(moment.chance), group) for group in groups))
    rounds = (*night.rounds, drawn)
    return replace(night, stage=Stage.PLAYING, rounds=rounds, next_at=None, seen_at=moment.now)


def seated(night: Night, moment: Moment, table_id: int) -> Night:
    """Note that this table has opened. The round's time starts when its last table opens."""
    if _progress(night, table_id) is not Progress.WAITING:
        return night
    night = night.with_sitting(table_id, progress=Progress.PLAYING)
    current = night.rounds[-1]
    if not current.is_seated or current.hurried:
        return night
    time_up_at = moment.now + (0 if current.last_hand else round_seconds(night.plan))
    return night.with_round(time_up_at=time_up_at, stop_at=time_up_at + overtime(night.plan))


def hindered(night: Night, moment: Moment, trouble: Trouble) -> Night:
    """Note that Discord refused a thread. No more are made until the organiser tries again."""
    if not night.stage.is_open or not (current := night.round):
        return night
    stop_at = current.stop_at or moment.now + max(PATIENCE_SECONDS, round_seconds(night.plan))
    return replace(night.with_round(stop_at=stop_at), trouble=trouble)


def try_again(night: Night, _moment: Moment) -> Night:
    """Ask Discord again for what it refused, the public message included."""
    return replace(night, trouble=None, news=night.news + 1)


def counted(night: Night, moment: Moment, table_id: int, table: Table | None) -> Night:
    """Score a closed table, once. A table that was never opened or can't be read is a draw."""
    if _progress(night, table_id) not in (Progress.WAITING, Progress.PLAYING):
        return night
    if not night.stage.is_open:
        return night.with_sitting(table_id, progress=Progress.DROPPED)
    sitting = next(each for each in night.sittings if each.table_id == table_id)
    points = tuple(_points_at(table, entrant) for entrant in night.at(sitting))
    moved = {player.person_id for player in table.players if player.moved} if table else set()
    idle = tuple(person for person in sitting.people if person not in moved)
    night = night.with_sitting(table_id, progress=Progress.COUNTED, points=points, idle=idle)
    for entrant in night.at(sitting) if table and table.players else ():
        came_back = entrant.joined_in == len(night.rounds)
        present = table and any(each.person_id == entrant.person_id for each in table.present)
        if not present and entrant.presence is Presence.IN and not came_back:
            night = night.with_entrant(entrant, presence=Presence.OUT)
    return night if night.round else _after_round(night, moment)


def _points_at(table: Table | None, entrant: Entrant) -> int | None:
    """The points of one person at a table, or None if they made no move.

    Nobody gets points for beating such a seat.
    """
    if table is None or not table.players:
        return EVEN_POINTS if entrant.presence is Presence.IN else None
    verdict = verdict_of(table)
    player = next((each for each in verdict.people if each.person_id == entrant.person_id), None)
    if player is None or player.seat is None:
        # A table that was broken off before their first turn is like one that never opened.
        waiting = any(each.person_id == entrant.person_id for each in table.present)
        return EVEN_POINTS if waiting and table.status is not Status.FINISHED else None
    if len(verdict.ranked) > 1:
        places = [verdict.places[seat] for seat in verdict.ranked]
        return points_for(places, verdict.ranked.index(player.seat))
    # Nobody else came. Whoever plays the round out all the same has first place.
    if verdict.gone:
        return 0
    return TOP_POINTS if table.status is Status.FINISHED else EVEN_POINTS


def _after_round(night: Night, moment: Moment) -> Night:
    nowhere_to_play = night.trouble and not any(each.thread_id for each in night.sittings)
    if nowhere_to_play:
        return end(replace(night, rounds=night.rounds[:-1]), moment)
    if len(night.rounds) == night.plan.rounds:
        return end(night, moment)
    pause = 0 if night.rounds[-1].hurried else BREAK_SECONDS
    return replace(night, next_at=moment.now + pause, trouble=None)


def _progress(night: Night, table_id: int) -> Progress | None:
    return next((each.progress for each in night.sittings if each.table_id == table_id), None)


def start_next(night: Night, moment: Moment, after: int) -> Night:
    """Start the next round at the organiser's wish.

    Tables that are still playing count as they stand.
    """
    _require_round(night, after)
    if night.round:
        return night.with_round(stop_at=min(moment.now, night.seen_at), hurried=True)
    if len(night.expected) < 2:
        raise Refusal(NightCode.NIGHT_NEEDS_TWO)
    return _with_round_drawn(night, moment)


def call_last_hand(night: Night, moment: Moment, number: int) -> Night:
    _require_round(night, number)
    if not (current := night.round):
        raise Refusal(NightCode.NIGHT_MOVED_ON)
    stop_at = moment.now + overtime(night.plan)
    return night.with_round(last_hand=True, stop_at=min(stop_at, current.stop_at or stop_at))


def _require_round(night: Night, number: int) -> None:
    """Refuse a button of an earlier round, so that a second tap can't cut the next round short."""
    require_open(night)
    if len(night.rounds) != number:
        raise Refusal(NightCode.NIGHT_MOVED_ON)


def end(night: Night, moment: Moment) -> Night:
    """End the night with the standings as they are, or call it off if nobody has scored."""
    if not night.stage.is_open:
        return night
    ended = replace(_with_places(night), next_at=None, seen_at=moment.now)
    # A league's next night needs to know who was removed.
    return ended if night.league else without_hashes(ended)


def call_off(night: Night, moment: Moment) -> Night:
    """End the night and its league. Before the start, those who have signed up are told."""
    if not night.stage.is_open:
        return night
    ended = end(night.with_league(stopped=True), moment)
    return ended.with_notice(Notice.CALLED_OFF) if night.stage is Stage.SIGN_UP else ended


def without_hashes(night: Night) -> Night:
    return replace(night, entrants=tuple(replace(each, account_hash="") for each in night.entrants))


def _with_places(night: Night) -> Night:
    ranked = final_standings(night)
    scored = any(each.points for each in ranked)
    places = {each.entrant.person_id: each.place for each in ranked if scored}
    entrants = tuple(replace(each, place=places.get(each.person_id)) for each in night.entrants)
    return replace(night, stage=Stage.FINISHED if scored else Stage.CALLED_OFF, entrants=entrants)


def void(night: Night, moment: Moment) -> Night:
    """Take a night out of its league and the stats. One that is being played ends first."""
    if not night.rounds:
        return night
    night = end(night, moment)
    entrants = tuple(replace(each, place=None) for each in night.entrants)
    return replace(night, stage=Stage.VOID, entrants=entrants)


def void_match(night: Night, moment: Moment, table_id: int) -> Night:
    """Take one table's points out of the night, whose places are then worked out again."""
    voided = night.with_sitting(table_id, progress=Progress.VOID, points=())
    if night.stage is Stage.FINISHED:
        placed = _with_places(replace(voided, news=night.news + 1))
        return placed if placed.stage is Stage.FINISHED else void(placed, moment)
    ends_round = night.stage.is_open and night.round and not voided.round
    return _after_round(voided, moment) if ends_round else replace(voided, news=night.news + 1)


def outline(night: Night) -> tuple[object, ...]:
    """Return all that the public message shows. The message is updated when this changes."""
    tables = [(each.progress, each.points) for each in night.sittings]
    current = night.round and (night.round.time_up_at, night.round.last_hand)
    people = [(each.name, each.presence) for each in night.entrants]
    waiting = night.next_at is not None and night.seen_at >= night.next_at
    rounds = len(night.rounds), tables, current, night.next_at, waiting
    league = night.league and replace(night.league, handed_on=False)
    return night.stage, league, night.plan, night.organiser, night.trouble, people, rounds
