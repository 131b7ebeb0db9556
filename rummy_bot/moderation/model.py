"""What moderators decide, as plain values. Times are seconds since 1970, UTC."""

from dataclasses import dataclass
from enum import StrEnum, auto


class ModerationCode(StrEnum):
    NOT_MODERATOR = auto()
    BARRED = auto()
    FRIEND_BARRED = auto()
    NOT_BARRED = auto()
    CANNOT_BAR = auto()
    NOT_AT_TABLE = auto()
    NOTHING_TO_VOID = auto()
    NO_RATINGS = auto()


class Kind(StrEnum):
    SEAT = auto()  # A seat goes to the computer.
    LOBBY = auto()  # Someone is removed from a lobby.
    BAR = auto()
    LIFT = auto()
    MATCH = auto()  # A match is voided.
    NIGHT = auto()  # A night is voided.
    RATINGS = auto()  # The ratings start afresh.


class Reason(StrEnum):
    """Why a moderator acted.

    Reasons are chosen and not typed, so they are translated and hold nothing personal.
    """

    STALLING = auto()
    CONDUCT = auto()
    NAME = auto()
    CHEATING = auto()
    MISTAKE = auto()
    REQUEST = auto()
    OTHER = auto()


class Progress(StrEnum):
    DECIDED = auto()
    CARRIED_OUT = auto()
    TOLD = auto()


@dataclass(frozen=True, slots=True)
class Party:
    person_id: int
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Measure:
    """One thing that a moderator did.

    It is stored before it is carried out, so that a crash can't leave it half done.
    """

    kind: Kind
    server_id: int
    channel_id: int  # This is the channel of its table or night, or else where it was decided.
    language: str
    moderator: Party | None  # This and `subject` are None once that person's data is deleted.
    reason: Reason = Reason.OTHER
    subject: Party | None = None
    until: float | None = None  # A bar ends then, or never.
    played_at: float | None = None  # The voided match or night was played then.
    night_id: int | None = None
    table_ids: tuple[int, ...] = ()  # The people at these tables are told.
    id: int = 0
    at: float = 0
    progress: Progress = Progress.DECIDED


@dataclass(frozen=True, slots=True)
class Bar:
    server_id: int
    user_id: int
    until: float | None
    reason: Reason

    def holds(self, now: float) -> bool:
        return self.until is None or now < self.until
