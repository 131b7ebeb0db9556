"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class NightAction(StrEnum):
    STANDINGS = auto()  # It names a table, and shows the standings of that table's night.
    # These have a night's id in place of a table's.
    NIGHT = auto()  # The argument is a `Step`, followed by what that step needs.
    NIGHT_PLAN = auto()  # The argument names the part of the plan that is chosen.
    NIGHT_FORM = auto()  # The argument is "name" or "format".
    NIGHT_RULE = auto()  # The argument names a menu or a form of house rules.
    NIGHT_DATE = auto()  # The argument is "date" or "league".
    NIGHT_ANSWER = auto()  # The argument is "zone", or "time" followed by a time.
    # This names no night. The argument is a page, or the `Step` to show for the chosen night.
    NIGHT_PAST = auto()
