"""What Suggest answers: moves, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.engine.cards import Card
from rummy_bot.engine.moves import Moves


class AdviceReason(StrEnum):
    """Why Suggest advises a move.

    Each reason has a text in the catalogues, which may use `card` and `points`.
    """

    # These say where to draw, or whether to claim. `card` is the top of the pile.
    PILE_MAKES_MELD = auto()
    PILE_OPENS = auto()
    PILE_LAYS_OFF = auto()
    PILE_LOWERS_DEADWOOD = auto()
    PILE_HELPS = auto()
    PILE_NO_USE = auto()
    NOTHING_TO_TAKE = auto()
    PILE_WORTH_DIGGING = auto()  # `card` is the deepest card taken, and `points` can be laid.
    PILE_NOT_WORTH_IT = auto()  # A card could be played, but too many others come with it.
    PILE_NOTHING_PLAYS = auto()
    PILE_ENDS_CONTRACT = auto()
    PILE_FOR_CONTRACT = auto()

    # These say why to lay cards. `points` is what those cards are worth.
    OPENS = auto()
    MAKES_CONTRACT = auto()
    GOES_OUT = auto()
    SHEDS_POINTS = auto()
    SCORES_POINTS = auto()
    FREES_JOKER = auto()
    NOTHING_TO_LAY = auto()

    # These say why to discard `card`.
    HIGH_AND_LOOSE = auto()
    LOOSE = auto()
    TWIN = auto()  # The hand holds it twice.
    RANK_GONE = auto()  # The cards that its set lacks have been seen.
    RUN_GONE = auto()  # The cards that its run lacks have been seen.
    SAFE = auto()  # The next player is unlikely to want it.
    LEAST_USEFUL = auto()
    NOT_FOR_CONTRACT = auto()
    DEAREST_LEFT = auto()  # The player can only lay off, and no other discard counts more.
    HOLD_FOR_GIN = auto()  # A knock is allowed, but waiting is worth more.

    # These say why to end a hand of Gin. `points` is the deadwood.
    LOW_DEADWOOD = auto()
    GIN = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    """The moves of one button: a draw, take, pass or claim; everything worth laying; or the
    move that ends the turn."""

    moves: Moves
    reason: AdviceReason
    card: Card | None = None
    points: int = 0
