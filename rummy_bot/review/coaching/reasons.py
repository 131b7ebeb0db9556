"""The reasons that a review can give for a better move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


class ReasonKind(StrEnum):
    """Why another move was better. Each kind has a sentence in the catalogues, whose variables are
    the `facts` of its `Reason`."""

    GOES_OUT = auto()
    GOES_OUT_AT_ONCE = auto()
    GIN = auto()
    BIG_GIN = auto()
    KNOCK = auto()
    LOWER_KNOCK = auto()
    PLAY_ON = auto()
    # These are about the pile.
    PILE_OPENS = auto()
    PILE_PLAYS = auto()
    PILE_SCORES = auto()
    PILE_BUILDS = auto()
    PILE_JOKER = auto()
    PILE_MELDS = auto()
    PILE_LOWERS = auto()
    PILE_PAIRS = auto()
    PILE_NO_MELD = auto()
    PILE_TOO_MANY = auto()
    PILE_CAN_WAIT = auto()
    # These are about laying cards.
    NO_DRAW = auto()
    DRAW_FIRST = auto()
    OPENS = auto()
    FREES_JOKER = auto()
    LAYS_MORE = auto()
    SHEDS_POINTS = auto()
    HOLD_FOR_DOUBLE = auto()
    KEEP_JOKER = auto()
    HOLD_BACK = auto()
    # These are about the discard.
    JOKER_THROWN = auto()
    BREAKS_MELD = auto()
    FEEDS_JOKER = auto()
    FEEDS_TABLE = auto()
    FEEDS_PILE = auto()
    FEEDS_HAND = auto()
    MORE_OUTS = auto()
    TWIN = auto()
    DEAD_PAIR = auto()
    GOES_WITH_PILE = auto()
    NEEDS_POINTS = auto()
    HIGHER_CARD = auto()
    SCORES_HIGHER = auto()
    MORE_RUNS = auto()
    SPARE_CARD = auto()
    # These are about a contract.
    PILE_NEARER = auto()
    PILE_NO_NEARER = auto()
    CONTRACT_FURTHER = auto()
    CONTRACT_OUTS = auto()
    # Only the playouts tell the two apart.
    WINS_MORE = auto()
    SCORES_MORE = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    why: ReasonKind
    facts: Mapping[str, Cards | int] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return f"why-{self.why}".replace("_", "-")

    def variables(self, write: Callable[[Cards], str]) -> dict[str, str | int]:
        return {name: x if isinstance(x, int) else write(x) for name, x in self.facts.items()}


def because(why: ReasonKind, **facts: Card | Cards | int) -> Reason:
    return Reason(why, {name: (x,) if isinstance(x, Card) else x for name, x in facts.items()})


# Of two endings in one mode, the later is the better.
FINISHES = {
    Ending.HAND_EMPTY: ReasonKind.GOES_OUT,
    Ending.OUT: ReasonKind.GOES_OUT,
    Ending.HAND_ROMME: ReasonKind.GOES_OUT_AT_ONCE,
    Ending.GIN: ReasonKind.GIN,
    Ending.BIG_GIN: ReasonKind.BIG_GIN,
}


@dataclass(frozen=True, slots=True)
class Contrast:
    """Two ways to play from one view. Each goes to the turn's end, or to a draw from the stock."""

    view: SeatView
    played: Turn
    better: Turn
    unseen: Cards
    next_holds: Cards  # The next player is known to hold these.
    loss: float = 0
