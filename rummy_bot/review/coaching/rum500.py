"""Reviewing 500 Rum."""

from collections import Counter
from math import prod

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.guessing import Clues, leftovers

_WAYS = (1, 1, 1, 2, 5)  # A rank held in 0 to 4 suits can be laid in so many ways.
_MOST_WAYS = 60  # The search tries no more than this for one take.


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Laying scores at once, so whoever has had a turn holds little that could be laid."""
    has_played = clues.draws or clues.known
    return leftovers(clues, unseen, clues.hidden) if has_played else unseen[: clues.hidden]


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Every further turn may put more points on the table."""
    return view.stock > 0 and not lost


def work(view: SeatView) -> int:
    """Each rank that could make a set doubles the ways to lay the cards, or more."""
    digging = view.draft is not None and view.draft.phase is Phase.DRAW
    cards = (*view.hand, *view.pile) if digging else view.hand
    suits = Counter(card.rank for card in set(cards)).values()
    ways = min(prod(_WAYS[count] for count in suits), _MOST_WAYS)
    return 2 + len(cards) // 8 + ways * (2 if digging else 1)


def hard_work(view: SeatView) -> int:
    return 30 + 2 * work(view)
