"""A table's rules: its mode, and a value for each house rule that the mode offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from rummy_bot.engine.cards import DECK, JOKER, Cards
from rummy_bot.engine.moves import Lay
from rummy_bot.engine.quoting import quoted, suggestion

if TYPE_CHECKING:
    from rummy_bot.engine.game import Game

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
    CONTRACT = auto()


class Aces(IntEnum):
    """Where an ace may stand in a run. Each value also allows what the lower ones do."""

    LOW = 0
    HIGH = 1
    CORNER = 2  # It may stand between the king and the 2.


class BadRule(ValueError):
    """A house rule that doesn't exist, doesn't apply or can't have that value."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    values: tuple[Value, ...]  # A menu offers these.
    default: Value
    least_seats: int = 2
    span: range | None = None  # If it is set, any value in it is allowed.
    matters: Callable[["Rules"], bool] = lambda rules: True  # If not, the lobby hides the rule.

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in (self.span or self.values)

    def __str__(self) -> str:
        if self.span:
            return f"from {self.span[0]} to {self.span[-1]}"
        return "one of " + ", ".join(str(each).lower() for each in self.values)


OFF, ON = HouseRule((False, True), False), HouseRule((False, True), True)
LENGTH = HouseRule(("target", "round", "hand"), "target")
MOST_HANDS_RULE = HouseRule(
    (0, 1, 3, 5, 10, 20), 0, span=range(MOST_HANDS + 1), matters=lambda r: r.length != "hand"
)


def target(values: tuple[int, ...], default: int) -> HouseRule:
    return HouseRule(values, default, matters=lambda rules: rules.length == "target")


@cache
def game_of(mode: Mode) -> "Game":
    # A mode's file is imported by name, because it builds on this one.
    game: Game = import_module(f"rummy_bot.engine.modes.{mode}").GAME
    return game


@cache
def mode_module(package: str, mode: Mode) -> Any:
    """The module that is named after the mode in a package with one for each, such as its
    computers. A mode without one there uses that of the mode whose `Game` it extends."""
    for game in type(game_of(mode)).__mro__:
        if find_spec(name := f"{package}.{game.__module__.rpartition('.')[2]}"):
            return import_module(name)
    raise ModuleNotFoundError(f"{package} has no module for {mode}")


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
    hand_size: int = 13
    clean_run: bool = False
    one_joker_limit: bool = False
    round_the_corner: bool = False
    whole_last_hand: bool = False
    revision: int = REVISION
    game: "Game" = field(init=False, compare=False, repr=False)
    aces: Aces = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        aces = Aces.CORNER if self.round_the_corner else Aces(self.ace_high)
        object.__setattr__(self, "aces", aces)
        object.__setattr__(self, "game", game_of(self.mode))

    @staticmethod
    def of(mode: Mode, chosen: Mapping[str, object] | None = None) -> "Rules":
        """The mode's defaults with the chosen house rules, or `BadRule`."""
        chosen = chosen or {}
        for name in chosen:
            _require_known(mode, name)
        rules = Rules(mode, **game_of(mode).fixed)
        # The rules are set one at a time, because the targets on offer depend on the scoring.
        for name in game_of(mode).house_rules:
            rule = rules.house_rule(name)
            value = chosen.get(name, rule.default)
            if not rule.allows(value):
                raise BadRule(f"the rule {name} can't be {quoted(value)} here; it is {rule}")
            change: dict[str, Any] = {name: value}
            rules = replace(rules, **change)
        return rules

    def house_rule(self, name: str) -> HouseRule:
        return self.game.house_rule(name, self)

    def offered(self, seats: int) -> dict[str, HouseRule]:
        """The house rules that make a difference at a table of this size."""
        rules = {name: self.house_rule(name) for name in self.game.house_rules}
        return {
            n: rule for n, rule in rules.items() if seats >= rule.least_seats and rule.matters(self)
        }

    def spelt_out(self) -> dict[str, Value]:
        return {name: getattr(self, name) for name in self.game.house_rules}

    def differences(self) -> dict[str, Value]:
        """The house rules that are not the mode's defaults."""
        return {n: v for n, v in self.spelt_out().items() if v != self.house_rule(n).default}

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        kept = self.spelt_out()
        if changes.get("scoring", self.scoring) != self.scoring:
            del kept["target"]
        return Rules.of(self.mode, {**kept, **changes})

    @property
    def lowest_wins(self) -> bool:
        return self.scoring == "penalty"

    @property
    def pack(self) -> Cards:
        """The pack at the smallest table. A larger table may have more cards: see `Match.pack`."""
        return self.pack_for(self.seats[0])

    def pack_for(self, seats: int) -> Cards:
        return DECK * self.game.decks(seats) + (JOKER,) * self.jokers

    @property
    def seats(self) -> range:
        return self.game.seats

    @property
    def has_pile(self) -> bool:
        return self.game.pile_reach > 0

    @property
    def lays_melds(self) -> bool:
        """Whether melds go onto the table during play. If not, they stay in the hand."""
        return Lay in self.game.moves


def _require_known(mode: Mode, name: str) -> None:
    if name in (known := game_of(mode).house_rules):
        return
    if any(name in game_of(other).house_rules for other in Mode):
        raise BadRule(f"the rule {name} doesn't apply to {mode}")
    raise BadRule(f"there is no rule {quoted(name)}{suggestion(name, known)}")
