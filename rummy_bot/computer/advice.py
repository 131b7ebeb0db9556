"""What Suggest answers: moves, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rummy_bot.engine.cards import Card
from rummy_bot.engine.moves import Moves


class AdviceReason(StrEnum):
    """Each has a few words in the catalogues, which may use `card` and `points`."""

    # Where to draw, and claiming. `card` is the top of the pile.
    PILE_MAKES_MELD = auto()
    PILE_OPENS = auto()
    PILE_LAYS_OFF = auto()
    PILE_LOWERS_DEADWOOD = auto()
    PILE_HELPS = auto()
    PILE_NO_USE = auto()
    NOTHING_TO_TAKE = auto()
    PILE_WORTH_DIGGING = auto()  # `card` is the deepest taken, and `points` can be laid
    PILE_NOT_WORTH_IT = auto()  # a card could be played, but too many come with it
    PILE_NOTHING_PLAYS = auto()
    # Laying.
    OPENS = auto()  # with `points`
    GOES_OUT = auto()
    SHEDS_POINTS = auto()  # `points` leave the hand
    SCORES_POINTS = auto()  # `points` go onto the table
    FREES_JOKER = auto()
    NOTHING_TO_LAY = auto()
    # Discarding `card`.
    HIGH_AND_LOOSE = auto()
    LOOSE = auto()
    TWIN = auto()  # the hand holds it twice
    RANK_GONE = auto()  # the cards for its set have been seen
    RUN_GONE = auto()  # the cards for its run have been seen
    SAFE = auto()  # the next player is unlikely to want it
    LEAST_USEFUL = auto()
    HOLD_FOR_GIN = auto()  # a knock is allowed, but waiting is worth more
    # Ending a hand of Gin.
    LOW_DEADWOOD = auto()  # with `points`
    GIN = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    """The moves of one button: a draw, take, pass or claim; everything worth laying; or the
    move that ends the turn."""

    moves: Moves
    reason: AdviceReason
    card: Card | None = None
    points: int = 0
