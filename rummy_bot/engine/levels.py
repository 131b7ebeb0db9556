"""How well a computer plays. Storage and the computers both need the name."""

from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
