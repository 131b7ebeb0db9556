"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class DailyAction(StrEnum):
    DAILY = auto()  # the day of this table; with no table, today
    DAILY_SHARE = auto()
    DAILY_RECORD = auto()
    DAILY_PLAY = auto()
    DAILY_ADMIN = auto()  # the setting
