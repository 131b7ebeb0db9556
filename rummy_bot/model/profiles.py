"""People's and servers' settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any


class Sort(StrEnum):
    MELDS = auto()
    SUIT = auto()
    RANK = auto()


@dataclass(frozen=True, slots=True)
class Settings:
    language: str = ""  # If it is empty, the language of their Discord is used.
    sort: Sort = Sort.MELDS
    four_colours: bool = False
    pings: bool = True
    cards_as_words: bool = False
    large_cards: bool = False
    own_order: bool = True  # A hand that they have arranged keeps its order, whatever `sort` is.


@dataclass(frozen=True, slots=True)
class Person:
    id: int | None  # This is None until they have done something that is stored.
    user_id: int
    settings: Settings = Settings()
    choices: Mapping[str, Any] = field(default_factory=dict)  # Their next game begins with these.


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    language: str = ""  # If it is empty, each table uses its host's language.
    channels: tuple[int, ...] = ()  # Games may start only in these, or anywhere if there are none.
    rules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # These are by mode.
    # Each extension keeps its own settings here, by name.
    feature_settings: Mapping[str, Any] = field(default_factory=dict)
