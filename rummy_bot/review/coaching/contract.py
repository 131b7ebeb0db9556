"""Reviewing Contract Rummy."""

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.guessing import Clues, leftovers


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Whoever has opened holds nothing that fits the table."""
    return leftovers(clues, unseen, clues.hidden) if clues.opened else unseen[: clues.hidden]


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Nothing is doubled, and the others can always discard what they draw."""
    return False


def work(view: SeatView) -> int:
    return 7


def hard_work(view: SeatView) -> int:
    return 5 * work(view)
