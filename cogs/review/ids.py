"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class ReviewAction(StrEnum):
    REVIEW = auto()  # The argument is the hand's number. Without it, the first hand is shown.
    REVIEW_PAGE = auto()  # The argument begins with the hand's number, unless a menu chooses it.
    REVIEW_TURN = auto()  # The argument is the hand's number, and then a `Place`.
