"""The daily deal: a server's choices, one day, and a person's try at it."""

from dataclasses import dataclass, field
from datetime import date

from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.status import Status


@dataclass(frozen=True, slots=True)
class DailySettings:
    server_id: int
    mode: Mode = Mode.ROMME
    hour: int = 0  # A new day begins at this hour, in UTC.
    channel_id: int | None = None  # Each day's results are posted here.


@dataclass(frozen=True, slots=True)
class Day:
    """One day's deal on a server.

    It is stored when somebody first plays, so that new settings change only later days.
    """

    server_id: int
    date: date
    rules: Rules
    ends_at: float
    salt: str = field(default="", repr=False)  # Its tables' ids are derived from this secret.
    hard_lead: int | None = None  # This is Hard's result with the same cards, once it is known.


@dataclass(frozen=True, slots=True)
class Try:
    person_id: int
    name: str
    table_id: int
    status: Status
    lead: int | None  # The person scored this many points better than the computer.
    late: bool  # It was scored after the day's end, and so has no place.
    shared: bool

    @property
    def is_ranked(self) -> bool:
        return self.lead is not None and not self.late


@dataclass(frozen=True, slots=True)
class Finished:
    """A hand that a person played to its end."""

    date: date
    table_id: int
    overdue: float  # It ended this many seconds after the day did, so in time if negative.


@dataclass(frozen=True, slots=True)
class DayView:
    """A day as one person sees it."""

    day: Day
    ranking: tuple[tuple[int, Try], ...]  # Each try comes with its place, counted from 1.
    mine: Try | None = None
    streak: int = 0
    is_over: bool = False

    @property
    def place(self) -> int | None:
        return next((place for place, each in self.ranking if each == self.mine), None)
