"""A table's public messages that wait for an answer. They are stored, so a restart loses none."""

from dataclasses import dataclass
from enum import StrEnum, auto


class NoticeKind(StrEnum):
    # These stay in the channel, and show what became of them.
    INVITATION = auto()
    REMATCH = auto()
    OPEN_TABLE = auto()
    ALERT = auto()  # This tells those who asked for it of an open table.
    UNKNOWN = auto()  # Release 1.1 stored only where a message is.
    # These are deleted once they are answered.
    PING = auto()  # Its readers answer it with any tap on their panels.
    OFFER = auto()
    REQUEST = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    channel_id: int
    message_id: int
    kind: NoticeKind = NoticeKind.UNKNOWN
    language: str = ""
    sender: int = 0  # This and `readers` are the ids of people, not Discord's.
    readers: tuple[int, ...] = ()
    hand_number: int = 0  # It was posted in this hand.
    shown: str = ""  # `Table.state_of` gave this when the message was last written.


# These are the states after which a notice never changes again.
ANSWERED, BEGUN, CLOSED = FINAL_STATES = "answered", "begun", "closed"
