"""Where a match's pause, offer and timer stand, and what one person may do about them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.model.status import Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes.endings import has_used_offer, may_finish
from rummy_bot.tables.changes.timers import PAUSES_EACH
from rummy_bot.tables.changes.timing import has_company, is_slow, paused_until, stalled_seat
from rummy_bot.tables.changes.verdict import has_stayed_away, verdict_of


class Leaving(StrEnum):
    """What it would cost this person to leave now."""

    LOSES = auto()
    FREE = auto()
    UNCOUNTED = auto()
    ARRANGED = auto()
    ABANDONS_HAND = auto()


class Finishing(StrEnum):
    """What would decide the match if it were finished now."""

    TOTALS = auto()
    NO_RESULT = auto()
    DECIDED = auto()  # All the other people have left.
    ABANDONS_HAND = auto()


@dataclass(frozen=True, slots=True)
class MatchControls:
    slow: bool  # The timer is a day or more, or there is none.
    reminder: bool  # The current ping is the turn's reminder, not its first ping.
    paused_until: float | None
    may_resume: bool
    pauses_left: int  # 0 also where there is no timer to stop
    offered_by: tuple[str, ...]  # These people have said Yes to finishing.
    agreed: bool  # This person has said Yes too.
    may_finish: bool
    alone: bool  # Nobody else is present, so Finish needs no answer.
    finishing: Finishing
    won_by: str | None  # All the other people have left this one at the table.
    leaving: Leaving
    stalled_seat: int | None  # This person may hand that seat to the computer.


def match_controls(table: Table, me: Player | None) -> MatchControls:
    playing = table.status is Status.PLAYING and not table.lesson
    timed = playing and not table.options.arranged and table.options.timer and has_company(table)
    stalled, until = stalled_seat(table), paused_until(table)
    return MatchControls(
        slow=is_slow(table),
        reminder=table.reminded,
        paused_until=until,
        may_resume=bool(until and me and me.person_id == table.paused_by),
        pauses_left=PAUSES_EACH - me.pauses if me and timed else 0,
        offered_by=tuple(player.name for player in table.offered_by) if playing and me else (),
        agreed=me is not None and me.wants_end,
        may_finish=bool(playing and me and may_finish(table) and not has_used_offer(table, me)),
        alone=all(player is me for player in table.present),
        finishing=_finishing(table),
        won_by=_won_by(table),
        leaving=_leaving(table, me),
        stalled_seat=None if me and me.seat == stalled else stalled,
    )


def _won_by(table: Table) -> str | None:
    if len(table.competitors) != 1 or not any(p.left_at is not None for p in table.players):
        return None
    (stayer,) = table.competitors
    return stayer.name if stayer.seat in verdict_of(table).winners else None


def _finishing(table: Table) -> Finishing:
    verdict = verdict_of(table)
    if verdict.winners:
        return Finishing.DECIDED
    if _is_alone_in_a_hand(table):
        return Finishing.ABANDONS_HAND
    counts = len(verdict.people) > 1 and table.match.hands_scored
    return Finishing.TOTALS if counts else Finishing.NO_RESULT


def _leaving(table: Table, me: Player | None) -> Leaving:
    if not table.counted:
        return Leaving.UNCOUNTED
    rivals = [p for p in table.competitors if p is not me and not has_stayed_away(table, p)]
    if table.options.arranged:
        return Leaving.ARRANGED
    if _is_alone_in_a_hand(table):
        return Leaving.ABANDONS_HAND
    return Leaving.LOSES if me and me.competes and me.moved and rivals else Leaving.FREE


def _is_alone_in_a_hand(table: Table) -> bool:
    """Whether the only person who has had a seat has moved in the hand in play."""
    people = [player for player in table.players if player.seat is not None]
    return table.counted and len(people) == 1 and people[0].moved_in > len(table.scores)
