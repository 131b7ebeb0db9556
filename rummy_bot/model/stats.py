"""What closed matches add up to for each person."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.model.status import Status


class Outcome(StrEnum):
    WON = auto()
    LOST = auto()
    UNFINISHED = auto()
    JOINED_LATE = auto()  # Their hands count, but the match doesn't.


@dataclass(frozen=True, slots=True)
class Stats:
    """One person's figures in one mode on one server."""

    person_id: int
    name: str = ""
    matches: int = 0
    wins: int = 0
    hands: int = 0
    hands_won: int = 0
    streak: int = 0
    best_streak: int = 0
    points: int = 0  # This is the sum of their scores in all those hands.
    gins: int = 0
    undercuts: int = 0
    hand_rommes: int = 0
    rated: int = 0
    mu: float | None = None
    sigma: float | None = None
    rating: int | None = None


@dataclass(frozen=True, slots=True)
class Duel:
    rival: int | Level  # This is a person's id, or a computer's level.
    played: int
    won: int
    lost: int


@dataclass(frozen=True, slots=True)
class Side:
    """One person's part in a rated match. The sides are all that is needed to rate it again."""

    person_id: int
    mu: float | None  # This and `sigma` are their rating before the match.
    sigma: float | None
    place: int
    rivals: Sequence[int]
    weight: float  # The game against each rival counts for this much.
    is_deleted: bool = False  # They had deleted their data, so their rating didn't move.


@dataclass(frozen=True, slots=True)
class Entry:
    """What one match changes for one person."""

    stats: Stats
    outcome: Outcome
    total: int
    place: int  # Places count from 1.
    rated: bool
    duels: tuple[Duel, ...]
    sides: tuple[Side, ...]  # These are the whole match's, and so the same in each of its entries.


@dataclass(frozen=True, slots=True)
class PastMatch:
    table_id: int
    mode: Mode
    outcome: Outcome
    total: int
    at: float
    place: int  # Places count from 1.
    hands: int  # Void hands aren't counted.
    opponents: tuple[str | None, ...]  # These people began in the other seats. None is a computer.
    status: Status
    left: bool
    level: Level | None = None  # The computers played at this level.


@dataclass(frozen=True, slots=True)
class StatsCard:
    """One person's figures in every mode that they have played, and the details of one."""

    by_mode: Mapping[Mode, Stats]
    mode: Mode
    ratings: Sequence[int]  # The oldest comes first.
    duels: Sequence[Duel]  # Those against people come first, then those against computers.
    names: Mapping[int, str]  # These are the rivals' names, by their ids.


@dataclass(frozen=True, slots=True)
class Result:
    table_id: int
    outcome: Outcome
    at: float
    rating: int | None  # This is the rating after the match, if the match was rated.


@dataclass(frozen=True, slots=True)
class Counted:
    """All that is stored about how a match was counted, and what was rated after it."""

    results: Mapping[int, Result]  # These are by person.
    sides: Sequence[Side]
    until: float | None  # The ratings have started afresh since, at this time.
    later: Mapping[int, Sequence[Side]]  # These are by table, in order, up to `until`.
    last_number: int  # The latest rated match of this game on the server has this number.
    # The next two are filled only for a rated match from before 1.2.0, which has no sides. They
    # hold its people's rated results of that time in order, and their ratings at `until`.
    older_results: Mapping[int, Sequence[Result]]
    ratings: Mapping[int, Stats]


@dataclass(frozen=True, slots=True)
class Recount:
    """The ratings that change when a match is taken back."""

    ratings: Mapping[int, Stats]  # These are by person, and only their rating is filled in.
    sides: Mapping[int, Sequence[Side]]  # These are by table.
    after_match: Mapping[tuple[int, int], int | None]  # These are by table and person.
