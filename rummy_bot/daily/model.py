"""The daily deal: a server's choices, one day, and a person's try at it."""

from dataclasses import dataclass, field
from datetime import date

from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.status import Status


@dataclass(frozen=True, slots=True)
class DailySettings:
    server_id: int
    mode: Mode = Mode.ROMME
    hour: int = 0  # at which the day turns, in UTC
    channel_id: int | None = None  # for each day's results


@dataclass(frozen=True, slots=True)
class Day:
    """It is stored when somebody first plays, so that new settings change only later days."""

    server_id: int
    date: date
    rules: Rules
    ends_at: float
    salt: str = field(default="", repr=False)  # of its tables' ids; erased when the day is closed
    hard_lead: int | None = None  # what Hard made of the cards, once that was asked for


@dataclass(frozen=True, slots=True)
class Try:
    person_id: int
    name: str
    table_id: int
    status: Status
    lead: int | None  # points better than the computer, once the hand has been scored
    late: bool  # it was scored after the day's end, and has no place
    shared: bool

    @property
    def is_ranked(self) -> bool:
        return self.lead is not None and not self.late


@dataclass(frozen=True, slots=True)
class Finished:
    """A hand that a person played to its end."""

    date: date
    table_id: int
    overdue: float  # seconds after the day's end; less than zero if it was in time


@dataclass(frozen=True, slots=True)
class Standing:
    """A day as one person sees it."""

    day: Day
    ranking: tuple[tuple[int, Try], ...]  # each with its place, from 1
    mine: Try | None = None
    streak: int = 0
    is_over: bool = False

    @property
    def place(self) -> int | None:
        return next((place for place, each in self.ranking if each == self.mine), None)
