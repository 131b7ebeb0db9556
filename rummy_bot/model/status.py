"""The state of a table, of a person at it, and who made a move."""

from enum import StrEnum, auto


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    # A match that closes in a way below isn't decided by its totals, but a leaver may have lost.
    ENDED = auto()
    DESERTED = auto()
    EXPIRED = auto()
    UNREACHABLE = auto()
    DAMAGED = auto()

    @property
    def is_open(self) -> bool:
        return self in (Status.LOBBY, Status.PLAYING)


class Role(StrEnum):
    INVITED = auto()
    ASKING = auto()
    DECLINED = auto()
    SEATED = auto()
    LEFT = auto()
    REMOVED = auto()  # They were sent away, and can't join again by themselves.


class Mover(StrEnum):
    PERSON = auto()
    TIMER = auto()
    COMPUTER = auto()
