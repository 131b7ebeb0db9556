"""A server's leaderboards: of all time, of each calendar month in UTC, and of old ratings."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import NamedTuple


class LeaderboardCode(StrEnum):
    MAY_NOT_POST = auto()
    POSTED_JUST_NOW = auto()


class Month(NamedTuple):
    year: int
    month: int

    @staticmethod
    def at(seconds: float) -> "Month":
        day = datetime.fromtimestamp(seconds, UTC)
        return Month(day.year, day.month)

    @property
    def start(self) -> datetime:
        return datetime(self.year, self.month, 1, tzinfo=UTC)

    def plus(self, months: int) -> "Month":
        year, index = divmod(self.year * 12 + self.month - 1 + months, 12)
        return Month(year, index + 1)

    def __str__(self) -> str:
        return f"{self.year}-{self.month:02}"


@dataclass(frozen=True, slots=True)
class OldRatings:
    """The ratings as they stood when they were started afresh."""

    until: float

    def __str__(self) -> str:
        return f"until-{self.until:.3f}"


Period = Month | OldRatings


class Contender(NamedTuple):
    """Someone who may get a place on a leaderboard. The figures are those of a `Leader`."""

    user_id: int
    name: str
    score: int
    matches: int


@dataclass(frozen=True, slots=True)
class Leader:
    place: int  # Places count from 1, and people who tie share one.
    name: str
    score: int  # This is the rating or, in a month's list, the number of matches won.
    matches: int
