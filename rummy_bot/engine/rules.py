"""The modes and their house rules. The lobby, validation and rules text all read one table."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache
from typing import Any

from rummy_bot.engine.cards import DECK, JOKER, Cards
from rummy_bot.engine.quoting import quoted, suggestion

REVISION = 1
"""Raise this with any change that would alter a stored deal, and keep the old behaviour for
deals whose `Rules.revision` is lower."""

MOST_HANDS = 99

Value = bool | int | str


class Mode(StrEnum):
    ROMME = auto()
    BASIC = auto()
    GIN = auto()
    ROBBER = auto()
    RUM500 = auto()


class BadRule(ValueError):
    """A house rule that doesn't exist, doesn't apply or can't have that value."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    values: tuple[Value, ...]  # those that a menu offers
    default: Value
    least_seats: int = 2
    span: range | None = None  # all that is allowed, where that is too much for a menu

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in (self.span or self.values)

    def __str__(self) -> str:
        if self.span:
            return f"from {self.span[0]} to {self.span[-1]}"
        return "one of " + ", ".join(str(each).lower() for each in self.values)


@dataclass(frozen=True, slots=True)
class ModeSpec:
    """The facts of a mode. None has a default, so that a new mode must state each one."""

    title: str  # for the command line; Discord has the catalogues
    seats: range
    decks: tuple[int, ...]  # for each number of seats in turn
    hand_sizes: tuple[int, ...]  # likewise
    reshuffles: int  # of the pile into a new stock, in one hand
    has_pile: bool
    spread_pile: bool  # any card of the pile may be taken, with all those above it
    scores_table: bool  # a hand scores what was laid minus what is held, which may be negative
    regroups: bool  # a player may rearrange the table
    has_showdown: bool  # melds stay in the hand until someone knocks
    match_bonuses: bool  # reaching the target adds points
    house_rules: Mapping[str, HouseRule]
    fixed: Mapping[str, Any]  # rules that only other modes let the host choose


_OFF = HouseRule((False, True), False)
_MOST_HANDS = HouseRule((0, 1, 3, 5, 10, 20), 0, span=range(MOST_HANDS + 1))
_OPENINGS = (0, 30, 35, 40, 42, 45, 50)
_SCORINGS = ("penalty", "collect")
_TARGETS = {"penalty": HouseRule((250, 500, 1000), 500), "collect": HouseRule((100, 250, 500), 100)}

_ROMME = {
    "jokers": HouseRule((2, 4, 6), 6),
    "opening": HouseRule(_OPENINGS, 40),
    "scoring": HouseRule(_SCORINGS, "penalty"),
    "target": _TARGETS["penalty"],
    "length": HouseRule(("target", "round", "hand"), "target"),
    "most_hands": _MOST_HANDS,
    "joker_penalty": HouseRule((20, 25, 30, 50), 20),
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

_BASIC = {
    **_ROMME,
    "jokers": HouseRule((0, 2), 0),
    "opening": HouseRule(_OPENINGS, 0),
    "scoring": HouseRule(_SCORINGS, "collect"),
    "target": _TARGETS["collect"],
    "must_use_pile": _OFF,
    "ace_high": _OFF,
}
_GIN = {
    "target": HouseRule((100, 150, 250), 100),
    "length": HouseRule(("target", "hand"), "target"),
    "most_hands": _MOST_HANDS,
    "gin_bonus": HouseRule((25, 20), 25),
    "undercut_bonus": HouseRule((25, 20, 10), 25),
    "oklahoma": _OFF,
    "spades_double": _OFF,
}
_ROBBER = {
    **{name: _ROMME[name] for name in ("jokers", "opening", "target", "length", "most_hands")},
    "joker_penalty": _ROMME["joker_penalty"],
    "two_joker_limit": _OFF,
    "always_draw": _OFF,
}
_RUM500 = {
    "target": HouseRule((250, 500), 500),
    **{name: _ROMME[name] for name in ("length", "most_hands", "must_use_pile", "final_discard")},
}


@cache
def spec_of(mode: Mode) -> ModeSpec:
    match mode:
        case Mode.ROMME:
            return ModeSpec(
                title="Rommé",
                decks=(2, 2, 2, 2, 2),
                seats=range(2, 7),
                hand_sizes=(13, 13, 13, 13, 13),
                reshuffles=1,
                has_pile=True,
                spread_pile=False,
                scores_table=False,
                regroups=False,
                has_showdown=False,
                match_bonuses=False,
                house_rules=_ROMME,
                fixed={"ace_high": True},
            )
        case Mode.BASIC:
            return ModeSpec(
                title="Basic Rummy",
                decks=(1, 1, 1, 1, 1),
                seats=range(2, 7),
                hand_sizes=(10, 7, 7, 6, 6),
                reshuffles=5,
                has_pile=True,
                spread_pile=False,
                scores_table=False,
                regroups=False,
                has_showdown=False,
                match_bonuses=False,
                house_rules=_BASIC,
                fixed={},
            )
        case Mode.GIN:
            return ModeSpec(
                title="Gin Rummy",
                decks=(1,),
                seats=range(2, 3),
                hand_sizes=(10,),
                reshuffles=0,
                has_pile=True,
                spread_pile=False,
                scores_table=False,
                regroups=False,
                has_showdown=True,
                match_bonuses=True,
                house_rules=_GIN,
                fixed={"scoring": "collect"},
            )
        case Mode.ROBBER:
            return ModeSpec(
                title="Robber Rummy",
                decks=(2, 2, 2, 2, 2),
                seats=range(2, 7),
                hand_sizes=(13, 13, 13, 13, 13),
                reshuffles=0,
                has_pile=False,
                spread_pile=False,
                scores_table=False,
                regroups=True,
                has_showdown=False,
                match_bonuses=False,
                house_rules=_ROBBER,
                fixed={"ace_high": True, "scoring": "penalty"},
            )
        case Mode.RUM500:
            return ModeSpec(
                title="500 Rum",
                decks=(1, 1, 1, 2, 2),
                seats=range(2, 7),
                hand_sizes=(13, 7, 7, 7, 7),
                reshuffles=0,
                has_pile=True,
                spread_pile=True,
                scores_table=True,
                regroups=False,
                has_showdown=False,
                match_bonuses=False,
                house_rules=_RUM500,
                fixed={"ace_high": True, "scoring": "laid"},
            )


@dataclass(frozen=True, slots=True)
class Rules:
    """One table's complete rules. Make them with `Rules.of`."""

    mode: Mode
    scoring: str = "penalty"
    target: int = 0
    length: str = "target"
    most_hands: int = 0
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
    joker_penalty: int = 20
    oklahoma: bool = False
    spades_double: bool = False
    gin_bonus: int = 25
    undercut_bonus: int = 25
    revision: int = REVISION

    @staticmethod
    def of(mode: Mode, chosen: Mapping[str, object] | None = None) -> "Rules":
        """The mode's defaults with the chosen house rules, or `BadRule`."""
        chosen = chosen or {}
        for name in chosen:
            _require_known(mode, name)
        rules = Rules(mode, **spec_of(mode).fixed)
        # One at a time, because the targets on offer follow the scoring.
        for name in spec_of(mode).house_rules:
            rule = rules.house_rule(name)
            value = chosen.get(name, rule.default)
            if not rule.allows(value):
                raise BadRule(f"the rule {name} can't be {quoted(value)} here; it is {rule}")
            change: dict[str, Any] = {name: value}
            rules = replace(rules, **change)
        return rules

    def house_rule(self, name: str) -> HouseRule:
        if name == "target" and "scoring" in self.spec.house_rules:
            return _TARGETS[self.scoring]
        return self.spec.house_rules[name]

    def offered(self, seats: int) -> dict[str, HouseRule]:
        """The house rules that make a difference at a table of this size."""
        moot = set() if self.length == "target" else {"target"}
        if self.length == "hand":
            moot.add("most_hands")
        if not self.oklahoma:
            moot.add("spades_double")
        if not self.jokers or self.scoring != "penalty":
            moot.add("joker_penalty")
        if not self.jokers:
            moot |= {"two_joker_limit", "swap_into_new_meld", "strict_set_swap", "cut_joker"}
        rules = {name: self.house_rule(name) for name in self.spec.house_rules if name not in moot}
        return {name: rule for name, rule in rules.items() if seats >= rule.least_seats}

    def spelt_out(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in self.spec.house_rules}

    def differences(self) -> dict[str, Value]:
        """The house rules that are not the mode's defaults."""
        return {n: v for n, v in self.spelt_out().items() if v != self.house_rule(n).default}

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        kept = self.spelt_out()
        if changes.get("scoring", self.scoring) != self.scoring:
            del kept["target"]
        return Rules.of(self.mode, {**kept, **changes})

    @property
    def spec(self) -> ModeSpec:
        return spec_of(self.mode)

    @property
    def pack(self) -> Cards:
        """The pack at the smallest table. In 500 Rum a larger one has more: see `Match.pack`."""
        return self.pack_for(self.seats[0])

    def pack_for(self, seats: int) -> Cards:
        return DECK * self.spec.decks[self.seats.index(seats)] + (JOKER,) * self.jokers

    @property
    def seats(self) -> range:
        return self.spec.seats

    @property
    def has_pile(self) -> bool:
        return self.spec.has_pile

    @property
    def reshuffles(self) -> int:
        return self.spec.reshuffles

    def cards_each(self, seats: int) -> int:
        return self.spec.hand_sizes[self.seats.index(seats)]


def _require_known(mode: Mode, name: str) -> None:
    if name in (known := spec_of(mode).house_rules):
        return
    if any(name in spec_of(other).house_rules for other in Mode):
        raise BadRule(f"the rule {name} doesn't apply to {mode}")
    raise BadRule(f"there is no rule {quoted(name)}{suggestion(name, known)}")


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
    "oklahoma": Rules.of(Mode.GIN, {"oklahoma": True, "spades_double": True, "target": 150}),
}


def nearest_preset(rules: Rules) -> tuple[str | None, dict[str, Value]]:
    """The preset that these rules differ least from, or None for the mode's defaults, and the
    differences that have an effect."""
    effective = {name: getattr(rules, name) for name in rules.offered(rules.seats[-1])}

    def apart_from(base: Rules) -> dict[str, Value]:
        # A target means something else under the other scoring, so it is then said too.
        rescored = {"target"} if base.scoring != rules.scoring else set()
        return {n: v for n, v in effective.items() if v != getattr(base, n) or n in rescored}

    bases = [(None, Rules.of(rules.mode)), *PRESETS.items()]
    found = [(name, apart_from(base)) for name, base in bases if base.mode is rules.mode]
    return min(found, key=lambda each: len(each[1]))
