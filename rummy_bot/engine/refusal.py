"""Why something may not be done: a code and its figures, never a sentence."""

from enum import StrEnum, auto
from typing import Any


class RuleCode(StrEnum):
    """The engine's codes. `rummy-bot replay --json` prints them, so they never change."""

    UNKNOWN_MOVE = auto()
    UNKNOWN_CARD = auto()
    MALFORMED_MOVE = auto()

    HAND_OVER = auto()
    MATCH_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_IN_THIS_GAME = auto()
    NOT_IN_HAND = auto()
    NOTHING_TO_UNDO = auto()

    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    NO_DRAW_NOW = auto()
    STOCK_EMPTY = auto()
    PILE_EMPTY = auto()
    PILE_TOO_SHORT = auto()

    MELD_TOO_SHORT = auto()
    TWO_NATURALS = auto()
    TOO_MANY_JOKERS = auto()
    RUN_TOO_SHORT = auto()
    SET_TOO_LONG = auto()
    SET_REPEATS_SUIT = auto()
    NOT_A_MELD = auto()
    NO_SUCH_MELD = auto()
    DOES_NOT_FIT = auto()
    NO_JOKER_TO_SWAP = auto()
    STRICT_SET_SWAP = auto()
    JOKER_STAYS_IN_SET = auto()
    NOT_OPENED = auto()

    OPENING_TOO_LOW = auto()
    NO_CLEAN_RUN = auto()
    JOKER_OWED = auto()
    JOKER_OWED_TO_NEW_MELD = auto()
    TAKEN_CARD_UNUSED = auto()
    TAKEN_CARD_DISCARDED = auto()
    FINAL_DISCARD = auto()

    NO_CLAIM_NOW = auto()
    ALREADY_CLAIMED = auto()
    NO_BUYS_LEFT = auto()

    NOT_IN_CONTRACT = auto()
    CONTRACT_LAID = auto()
    CONTRACT_INCOMPLETE = auto()
    WHOLE_HAND_NEEDED = auto()

    TAKE_OR_PASS = auto()
    MUST_DRAW = auto()
    NO_PASS_NOW = auto()
    TOO_MUCH_DEADWOOD = auto()
    NOT_BIG_GIN = auto()

    CARD_LEFT_TABLE = auto()
    PLAY_OR_DRAW = auto()


class Refusal(Exception):
    def __init__(self, code: StrEnum, **figures: Any) -> None:
        # The figures may name hidden cards, so they stay out of the text that a log would show.
        super().__init__(code)
        self.code = code
        self.figures = figures


class Malformed(Refusal):
    """The refusal of text that is no card or move, as opposed to a move that the rules forbid."""
