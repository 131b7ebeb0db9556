"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class StatsAction(StrEnum):
    STATS = auto()  # "<Discord id> <mode>", or with no mode from the menu
    DUELS = auto()  # "<Discord id> <mode> <page>"
    HISTORY = auto()
    RECORD = auto()
    SEASON = auto()  # "<what is chosen, or a page> <mode> <month>"
