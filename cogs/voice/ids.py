"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class VoiceAction(StrEnum):
    VOICE = auto()
