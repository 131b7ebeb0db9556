"""The state of a table, of a person at it, and who made a move."""

from enum import StrEnum, auto


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    # Closed before anyone had won:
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


class Proposal(StrEnum):
    """A way to stop a match sooner, to which everyone present must agree."""

    LAST_HAND = auto()
    END = auto()


class Mover(StrEnum):
    PERSON = auto()
    TIMER = auto()
    COMPUTER = auto()
