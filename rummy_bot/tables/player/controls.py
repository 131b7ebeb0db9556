"""Where a match's pause, proposal and timer stand, and what one person may do about them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.model.status import Proposal, Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.tally import forfeiter
from rummy_bot.tables.changes.timers import PAUSES_EACH
from rummy_bot.tables.changes.timing import (
    agreed_at,
    has_company,
    is_slow,
    paused_until,
    stalled_seat,
)


class Leaving(StrEnum):
    """What would come of it if this person left now."""

    SEAT_PLAYS_ON = auto()
    NO_RESULT = auto()  # a late friend has none either way
    LOSES = auto()
    CLOSES = auto()
    UNCOUNTED = auto()
    ARRANGED = auto()


@dataclass(frozen=True, slots=True)
class Vote:
    proposal: Proposal
    agreed: tuple[str, ...]  # names
    passes_at: float | None
    answered: bool  # by this person, or they have no say


@dataclass(frozen=True, slots=True)
class MatchControls:
    slow: bool  # the timer is a day or more, or there is none
    reminder: bool  # the ping that stands is the turn's reminder
    paused_until: float | None
    pauses_left: int  # 0 also where there is no timer to stop
    vote: Vote | None
    has_say: bool  # in how the match ends
    leaving: Leaving
    forfeited_by: str | None  # the name of whoever has lost a match that closed unfinished
    stalled_seat: int | None  # which this person may hand to the computer


def match_controls(table: Table, me: Player | None) -> MatchControls:
    free = table.status is Status.PLAYING and not table.options.arranged and not table.lesson
    timed = free and table.options.timer and has_company(table)
    stalled = stalled_seat(table)
    loser = None if table.status.is_open else forfeiter(table)
    return MatchControls(
        slow=is_slow(table),
        reminder=table.reminded,
        paused_until=paused_until(table),
        pauses_left=PAUSES_EACH - me.pauses if me and timed else 0,
        vote=_vote(table, me),
        has_say=free and me is not None and me.began,
        forfeited_by=loser.name if loser else None,
        leaving=_leaving(table, me),
        stalled_seat=None if me and me.seat == stalled else stalled,
    )


def _leaving(table: Table, me: Player | None) -> Leaving:
    if not table.counted:
        return Leaving.UNCOUNTED
    if table.options.arranged:
        return Leaving.ARRANGED
    if me is None or me.seat is None or table.seated != (me,):
        return Leaving.SEAT_PLAYS_ON if me and me.began else Leaving.NO_RESULT
    behind = me.began and table.match.places[me.seat]
    return Leaving.LOSES if behind and not forfeiter(table) else Leaving.CLOSES


def _vote(table: Table, me: Player | None) -> Vote | None:
    if table.proposal is None or table.status is not Status.PLAYING:
        return None
    return Vote(
        table.proposal,
        agreed=tuple(player.name for player in table.seated if player.wants_end),
        passes_at=agreed_at(table),
        answered=me is not None and (me.wants_end or not me.began),
    )
