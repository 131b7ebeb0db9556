"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto
from typing import NamedTuple

from cogs.framework.custom_ids import BadCustomId, read_choice, read_number
from rummy_bot.moderation.model import Kind, Reason

FOR_GOOD = 0
BAR_DAYS = (1, 7, 30, 365, FOR_GOOD)

_FOR_PEOPLE = (Reason.STALLING, Reason.CONDUCT, Reason.NAME, Reason.CHEATING, Reason.REQUEST)
_FOR_RESULTS = (Reason.CHEATING, Reason.CONDUCT, Reason.MISTAKE, Reason.REQUEST)
# The measures that are missing here need no reason.
REASONS = {
    **dict.fromkeys((Kind.SEAT, Kind.LOBBY, Kind.BAR), (*_FOR_PEOPLE, Reason.OTHER)),
    **dict.fromkeys((Kind.MATCH, Kind.NIGHT), (*_FOR_RESULTS, Reason.OTHER)),
}


class ModerationAction(StrEnum):
    MODERATE = auto()
    MOD_LOBBY = auto()
    MOD_MEMBER = auto()
    MOD_MATCHES = auto()  # The argument is "<page> <Discord id, or 0 for everyone>".
    MOD_NIGHTS = auto()  # The argument is the page.
    MOD_BARS = auto()  # The argument is the page.
    MOD_LOG = auto()  # The argument is the page.
    MOD_ASK = auto()  # A `Proposal`. In a menu, the chosen value is one.
    MOD_DO = auto()  # The argument is a `Proposal`.


class Proposal(NamedTuple):
    """A measure that has yet to be confirmed. It lives only in the buttons that show it."""

    kind: Kind
    target_id: int = 0  # This is the id of the table or the night.
    user_id: int = 0
    reason: Reason | None = None
    days: int = 7

    def __str__(self) -> str:
        return f"{self.kind} {self.target_id:x} {self.user_id} {self.reason} {self.days}"

    @property
    def is_complete(self) -> bool:
        return self.reason is not None or self.kind not in REASONS

    @staticmethod
    def read(text: str) -> "Proposal":
        match text.split():
            case name, target, user, why, days:
                kind = read_choice(name, Kind)
                reason = read_choice(why, (None, *REASONS.get(kind, ())))
                ids = read_number(target, 16), read_number(user)
                return Proposal(kind, *ids, reason, read_choice(days, BAR_DAYS))
        raise BadCustomId
