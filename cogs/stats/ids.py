"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class StatsAction(StrEnum):
    STATS = auto()  # "<Discord id> <mode>"
    HISTORY = auto()
    RECORD = auto()
    SEASON = auto()  # "<what is chosen> <mode> <month>"
