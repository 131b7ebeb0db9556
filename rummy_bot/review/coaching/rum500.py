"""Reviewing 500 Rum."""

from collections import Counter
from collections.abc import Sequence
from math import prod

from rummy_bot.computer.masks import Held
from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.computer.rum500.forecast import forecast_of
from rummy_bot.computer.rum500.hard import fitted
from rummy_bot.computer.rum500.plays import fits_of
from rummy_bot.computer.rum500.prospects import figures
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.modes.rum500 import table_points
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.calibration import Calibration
from rummy_bot.review.coaching.counting import thrown
from rummy_bot.review.coaching.explaining import usual_reasons
from rummy_bot.review.coaching.guessing import Clues, leftovers

CALIBRATION = Calibration(doubt=6.0, noise=50.0, true_share=0.75)
SHOWS_COST = False

_WAYS = (1, 1, 1, 2, 5)  # These are the numbers of ways to lay a rank that is held in 0 to 4 suits.
_MOST_WAYS = 60  # The search tries no more than this for one take.


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Laying scores at once, so whoever has had a turn holds little that could be laid,
    even with the cards that they left in the pile."""
    if not (clues.draws or clues.known):
        return unseen[: clues.hidden]
    return leftovers(clues, unseen, clues.hidden, clues.left_in_pile)


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Whether waiting may pay. Every further turn may put more points on the table."""
    return view.stock > 0 and not lost


def work(view: SeatView) -> int:
    """Estimate the cost of Normal's turn.

    Each rank that could make a set at least doubles the ways to lay the cards.
    """
    digging = view.draft is not None and view.draft.phase is Phase.DRAW
    cards = (*view.hand, *view.pile) if digging else view.hand
    suits = Counter(card.rank for card in set(cards)).values()
    ways = min(prod(_WAYS[count] for count in suits), _MOST_WAYS)
    return 2 + len(cards) // 8 + ways * (2 if digging else 1)


def worths(view: SeatView, turns: Sequence[Turn]) -> list[float]:
    hard, forecast = fitted(view.seats), forecast_of(view)

    def worth(turn: Turn) -> float:
        assert view.draft is not None
        if turn.phase is not Phase.OVER:
            points, drawing = hard.drawing(view, view.draft)
            return points + hard.worth(drawing)
        card, rest = thrown(turn), view.pile[turn.took :]
        pile = rest if card is None else (card, *rest)
        left = figures(forecast, Held.of(turn.hand), fits_of(turn.table), pile)
        return table_points(turn.table) - table_points(view.table) + hard.worth(left)

    return [worth(turn) for turn in turns]


melds_held = melds_in_hand
reasons = usual_reasons
