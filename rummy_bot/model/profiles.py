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
    language: str = ""  # empty to follow Discord
    sort: Sort = Sort.MELDS
    four_colours: bool = False
    pings: bool = True
    cards_as_words: bool = False
    own_order: bool = True  # a hand that they have arranged is shown so, whatever `sort` is


@dataclass(frozen=True, slots=True)
class Person:
    id: int | None  # None until they have done something that is stored
    user_id: int
    settings: Settings = Settings()
    choices: Mapping[str, Any] = field(default_factory=dict)  # for their last games


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    language: str = ""  # empty to follow each table's host
    channels: tuple[int, ...] = ()  # where games may start; empty for anywhere
    rules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # house rules by mode
    # Each extension keeps its own settings here, by name.
    feature_settings: Mapping[str, Any] = field(default_factory=dict)
