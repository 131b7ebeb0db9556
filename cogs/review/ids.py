"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class ReviewAction(StrEnum):
    REVIEW = auto()  # the hand's number; none for the person's first
    REVIEW_PAGE = auto()  # "<hand> <which of its moments>"; from a menu, the value is the hand
