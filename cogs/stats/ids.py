"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class StatsAction(StrEnum):
    STATS = auto()  # The argument is "<Discord id> <mode>". A menu gives the mode as its value.
    DUELS = auto()  # The argument is "<Discord id> <mode> <page>".
    HISTORY = auto()
    RECORD = auto()
    SEASON = auto()  # The argument is "<what is chosen, or a page> <mode> <month>".
