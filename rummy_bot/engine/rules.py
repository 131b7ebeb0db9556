"""The modes and their house rules. The lobby, validation and rules text all read one table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from rummy_bot.engine.cards import DECK, JOKER, Cards
from rummy_bot.engine.quoting import quoted, suggestion

REVISION = 1
"""Raise this with any change that would alter a stored deal, and keep the old behaviour for
deals whose `Rules.revision` is lower."""

Value = bool | int | str


class Mode(StrEnum):
    ROMME = auto()
    BASIC = auto()
    GIN = auto()
    ROBBER = auto()


class BadRule(ValueError):
    """A house rule that doesn't exist, doesn't apply or can't have that value."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    values: tuple[Value, ...]
    default: Value
    least_seats: int = 2


_OFF = HouseRule((False, True), False)
_OPENINGS = (0, 30, 35, 40, 42, 45, 50)
_SCORINGS = ("penalty", "collect")
_TARGETS = {"penalty": HouseRule((250, 500, 1000), 500), "collect": HouseRule((100, 250, 500), 100)}

_ROMME = {
    "jokers": HouseRule((2, 4, 6), 6),
    "opening": HouseRule(_OPENINGS, 40),
    "scoring": HouseRule(_SCORINGS, "penalty"),
    "target": _TARGETS["penalty"],
    "length": HouseRule(("target", "round", "hand"), "target"),
    "must_use_pile": HouseRule((False, True), True),
    "final_discard": _OFF,
    "dealer_starts": _OFF,
    "two_joker_limit": _OFF,
    "swap_into_new_meld": _OFF,
    "strict_set_swap": _OFF,
    "hand_romme_first": _OFF,
    "cut_joker": _OFF,
    "tapping": HouseRule((False, True), False, least_seats=3),
}

HOUSE_RULES: dict[Mode, dict[str, HouseRule]] = {
    Mode.ROMME: _ROMME,
    Mode.BASIC: {
        **_ROMME,
        "jokers": HouseRule((0, 2), 0),
        "opening": HouseRule(_OPENINGS, 0),
        "scoring": HouseRule(_SCORINGS, "collect"),
        "target": _TARGETS["collect"],
        "must_use_pile": _OFF,
        "ace_high": _OFF,
    },
    Mode.GIN: {
        "target": HouseRule((100, 150, 250), 100),
        "length": HouseRule(("target", "hand"), "target"),
    },
    Mode.ROBBER: {
        **{name: _ROMME[name] for name in ("jokers", "opening", "target", "length")},
        "two_joker_limit": _OFF,
        "always_draw": _OFF,
    },
}

# What a mode fixes that another lets the host choose.
_FIXED: dict[Mode, dict[str, Any]] = {
    Mode.ROMME: {"ace_high": True},
    Mode.BASIC: {},
    Mode.GIN: {"scoring": "collect"},
    Mode.ROBBER: {"ace_high": True, "scoring": "penalty"},
}


@dataclass(frozen=True, slots=True)
class Rules:
    """One table's complete rules. Make them with `Rules.of`."""

    mode: Mode
    scoring: str = "penalty"
    target: int = 0
    length: str = "target"
    jokers: int = 0
    opening: int = 0
    ace_high: bool = False
    must_use_pile: bool = False
    final_discard: bool = False
    dealer_starts: bool = False
    two_joker_limit: bool = False
    swap_into_new_meld: bool = False
    strict_set_swap: bool = False
    hand_romme_first: bool = False
    cut_joker: bool = False
    tapping: bool = False
    always_draw: bool = False
    revision: int = REVISION

    @staticmethod
    def of(mode: Mode, chosen: Mapping[str, object] | None = None) -> "Rules":
        """The mode's defaults with the chosen house rules, or `BadRule`."""
        chosen = chosen or {}
        for name in chosen:
            _require_known(mode, name)
        rules = Rules(mode, **_FIXED[mode])
        # One at a time, because the targets on offer follow the scoring.
        for name in HOUSE_RULES[mode]:
            rule = rules.house_rule(name)
            value = chosen.get(name, rule.default)
            if type(value) is not type(rule.default) or value not in rule.values:
                allowed = ", ".join(str(each).lower() for each in rule.values)
                found = quoted(value)
                raise BadRule(f"the rule {name} can't be {found} here; it is one of {allowed}")
            change: dict[str, Any] = {name: value}
            rules = replace(rules, **change)
        return rules

    def house_rule(self, name: str) -> HouseRule:
        if name == "target" and self.mode is not Mode.GIN:
            return _TARGETS[self.scoring]
        return HOUSE_RULES[self.mode][name]

    def offered(self, seats: int) -> dict[str, HouseRule]:
        """The house rules that make a difference at a table of this size."""
        moot = set() if self.length == "target" else {"target"}
        if not self.jokers:
            moot |= {"two_joker_limit", "swap_into_new_meld", "strict_set_swap", "cut_joker"}
        rules = {name: self.house_rule(name) for name in HOUSE_RULES[self.mode] if name not in moot}
        return {name: rule for name, rule in rules.items() if seats >= rule.least_seats}

    def spelt_out(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in HOUSE_RULES[self.mode]}

    def differences(self) -> dict[str, Value]:
        """The house rules that are not the mode's defaults."""
        return {n: v for n, v in self.spelt_out().items() if v != self.house_rule(n).default}

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        kept = self.spelt_out()
        if changes.get("scoring", self.scoring) != self.scoring:
            del kept["target"]
        return Rules.of(self.mode, {**kept, **changes})

    @property
    def pack(self) -> Cards:
        decks = 2 if self.mode in (Mode.ROMME, Mode.ROBBER) else 1
        return DECK * decks + (JOKER,) * self.jokers

    @property
    def seats(self) -> range:
        return range(2, 3 if self.mode is Mode.GIN else 7)

    @property
    def has_pile(self) -> bool:
        return self.mode is not Mode.ROBBER

    @property
    def reshuffles(self) -> int:
        return {Mode.ROMME: 1, Mode.BASIC: 5}.get(self.mode, 0)

    def cards_each(self, seats: int) -> int:
        if self.mode in (Mode.BASIC, Mode.GIN):
            return 10 if seats == 2 else 7 if seats <= 4 else 6
        return 13


def _require_known(mode: Mode, name: str) -> None:
    if name in HOUSE_RULES[mode]:
        return
    if any(name in rules for rules in HOUSE_RULES.values()):
        raise BadRule(f"the rule {name} doesn't apply to {mode}")
    raise BadRule(f"there is no rule {quoted(name)}{suggestion(name, HOUSE_RULES[mode])}")


PRESETS = {
    "traditional": Rules.of(
        Mode.ROMME,
        {
            "dealer_starts": True,
            "final_discard": True,
            "two_joker_limit": True,
            "swap_into_new_meld": True,
            "hand_romme_first": True,
            "must_use_pile": False,
            "length": "round",
        },
    ),
    "beginner": Rules.of(Mode.BASIC),
}
