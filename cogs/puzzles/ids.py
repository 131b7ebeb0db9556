"""What this extension's buttons do. A comment names the argument in the button's `custom_id`."""

from enum import StrEnum, auto


class PuzzleAction(StrEnum):
    PUZZLE = auto()  # The argument is the game, or empty for any.
    PUZZLE_SOLUTION = auto()
    PUZZLE_AGAIN = auto()  # The argument is the numbers of the hand and of the player's turn.
