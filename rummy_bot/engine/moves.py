"""The moves, named as players name them."""

from dataclasses import dataclass

from rummy_bot.engine.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Take:
    count: int = 1  # Only 500 Rum allows more than the top card.


@dataclass(frozen=True, slots=True)
class Pass:
    """Decline Gin's first upcard."""


@dataclass(frozen=True, slots=True)
class Lay:
    """Lay one meld."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class LayOff:
    card: Card
    meld: int
    low: bool = False


@dataclass(frozen=True, slots=True)
class Swap:
    card: Card
    meld: int


@dataclass(frozen=True, slots=True)
class Regroup:
    """Replace all the melds on the table with these, in Robber Rummy."""

    melds: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card


@dataclass(frozen=True, slots=True)
class Knock:
    card: Card


@dataclass(frozen=True, slots=True)
class BigGin:
    pass


@dataclass(frozen=True, slots=True)
class Done:
    """End the turn, or pass, in Robber Rummy."""


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int


@dataclass(frozen=True, slots=True)
class Undo:
    pass


Move = (
    Draw | Take | Pass | Lay | LayOff | Swap | Regroup | Discard | Knock | BigGin | Done | Claim
) | Undo
Moves = tuple[Move, ...]
