"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class NightAction(StrEnum):
    STANDINGS = auto()  # of the night that this table belongs to
    # These have a night's id in place of a table's.
    NIGHT = auto()  # a `Step`, and what that takes
    NIGHT_PLAN = auto()  # which of the plan's choices
    NIGHT_FORM = auto()  # "name" or "date"
