"""What the review of a hand needs to know about each mode."""

from typing import Protocol, cast

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.rules import Mode, mode_module
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.guessing import Clues


class Coach(Protocol):
    def likely_cards(self, clues: Clues, unseen: Cards) -> Cards:
        """Another seat's hidden cards, picked from the shuffled `unseen`. Random cards would make
        a weaker hand than anyone has after a few turns, and would flatter every slow plan."""

    def may_gain_by_waiting(self, view: SeatView, played: Turn, *, lost: bool) -> bool:
        """Whether a player who could have finished, and played this, had anything to play on for.
        `lost` says that playing on clearly lost points when it was played out."""

    def work(self, view: SeatView) -> int:
        """About how long Normal and the engine take from this view to a draw or the turn's end.
        The unit is a tenth of a millisecond on the machine that the docs name."""

    def hard_work(self, view: SeatView) -> int:
        """The same for Hard."""


def coach_of(mode: Mode) -> Coach:
    return cast(Coach, mode_module(__name__, mode))
