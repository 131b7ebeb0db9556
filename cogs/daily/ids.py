"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class DailyAction(StrEnum):
    DAILY = auto()  # It shows the day of its table, or today if it names no table.
    DAILY_SHARE = auto()
    DAILY_RECORD = auto()
    DAILY_HARD = auto()  # The argument is a `Place` in the replay.
    DAILY_PLAY = auto()
    DAILY_ADMIN = auto()  # The argument names the setting.
