"""Why typed words are refused before the rules get to judge a move."""

from enum import StrEnum, auto


class TypedCode(StrEnum):
    TWO_READINGS = auto()
    TOO_MANY_READINGS = auto()
    NO_SUCH_CARD = auto()
    NOT_ON_PILE = auto()
    JOKER_CANNOT_BE = auto()
    NOT_GIN = auto()
    SAY_DISCARD = auto()
