"""What the review of a hand needs to know about each mode."""

from collections.abc import Iterator, Sequence
from typing import Protocol, cast

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.rules import Mode, Rules, mode_module
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.calibration import Calibration
from rummy_bot.review.coaching.guessing import Clues
from rummy_bot.review.coaching.reasons import Contrast, Reason


class Coach(Protocol):
    CALIBRATION: Calibration
    SHOWS_COST: bool  # A cost is shown only where it is right on average against real hands.

    def likely_cards(self, clues: Clues, unseen: Cards) -> Cards:
        """Another seat's hidden cards, picked from the shuffled `unseen`. Random cards would make
        a weaker hand than anyone has after a few turns, and would flatter every slow plan."""

    def may_gain_by_waiting(self, view: SeatView, played: Turn, *, lost: bool) -> bool:
        """Whether a player who could have finished, and played this, had anything to play on for.
        `lost` says that playing on clearly lost points when it was played out."""

    def work(self, view: SeatView) -> int:
        """About how long Normal and the engine take from this view to a draw or the turn's end.
        The unit is a tenth of a millisecond on the machine that the docs name."""

    def worths(self, view: SeatView, turns: Sequence[Turn]) -> list[float]:
        """What each of these drafts is worth, in points of lead. Only their differences matter.
        Each has ended the turn but not the hand, or stops at a draw whose card is not known yet.
        A mode whose Hard has no values can use `counting.counted_worths`."""

    def melds_held(self, hand: Cards, rules: Rules) -> Melds:
        """The melds into which a replay's picture groups a hand. Reasons speak of no others."""

    def reasons(self, contrast: Contrast) -> Iterator[Reason]:
        """Why the better of two turns is better, the most telling reason first. Most modes use
        `explaining.usual_reasons`."""


def coach_of(mode: Mode) -> Coach:
    return cast(Coach, mode_module(__name__, mode))
