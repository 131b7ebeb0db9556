"""Reviewing Robber Rummy."""

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.guessing import Clues, leftovers


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Nobody discards, so a hand is random but for what its player would have laid."""
    return leftovers(clues, unseen, clues.hidden) if clues.opened else unseen[: clues.hidden]


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Whoever can't play must draw, so waiting may pay for as long as the stock lasts."""
    return view.stock > 0 and not lost


def work(view: SeatView) -> int:
    """The search grows steeply once a hand is larger than it was dealt."""
    cards = len(view.hand)
    return 3 + cards * (1 + len(view.table)) * 3 // 8 + 25 * max(0, cards - 15)


def hard_work(view: SeatView) -> int:
    return 2 + 8 * len(view.table)
