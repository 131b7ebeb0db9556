"""A server's leaderboards: of all time, and of each calendar month in UTC."""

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
class Leader:
    place: int  # Places count from 1, and people who tie share one.
    name: str
    score: int  # This is the rating or, in a month's list, the number of matches won.
    matches: int
