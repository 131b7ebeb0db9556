"""Reviewing 500 Rum."""

from rummy_bot.computer.coaching.guessing import Clues, leftovers
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Laying scores at once, so whoever has had a turn holds little that could be laid."""
    has_played = clues.draws or clues.known
    return leftovers(clues, unseen, clues.hidden) if has_played else unseen[: clues.hidden]


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Every further turn may put more points on the table."""
    return view.stock > 0 and not lost


def work(view: SeatView) -> int:
    return 3 + len(view.pile) // 4


def hard_work(view: SeatView) -> int:
    return 60
