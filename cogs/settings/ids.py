"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class SettingsAction(StrEnum):
    SETTING = auto()
    DATA = auto()
    ADMIN = auto()  # The argument names the setting.
    CHECK_TAP = auto()
    ADMIN_FORM = auto()
    ADMIN_RULE = auto()  # The argument is "<mode> <menu or form>".
