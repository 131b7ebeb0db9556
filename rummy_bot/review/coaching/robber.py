"""Reviewing Robber Rummy."""

from functools import lru_cache

from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.computer.regrouping.rearranging import bare
from rummy_bot.computer.regrouping.search import Search
from rummy_bot.engine.cards import DECK, Card, Cards
from rummy_bot.engine.melds import Melds
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.calibration import Calibration
from rummy_bot.review.coaching.counting import counted_worths
from rummy_bot.review.coaching.explaining import usual_reasons
from rummy_bot.review.coaching.guessing import Clues, leftovers

CALIBRATION = Calibration(doubt=0.7, noise=12.0, true_share=0.7)
SHOWS_COST = False

_ROBS, _STEPS = (0, 1, 2), 100


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Guess another seat's hidden cards.

    Nobody discards, so they are random, except for what the player would have laid.
    """
    if not clues.opened:
        return unseen[: clues.hidden]
    stuck = _stuck(clues.table, clues.rules)
    return leftovers(clues, tuple(sorted(unseen, key=lambda c: c not in stuck)), clues.hidden)


@lru_cache(maxsize=64)
def _stuck(table: Melds, rules: Rules) -> frozenset[Card]:
    """The cards that can't be laid on their own, even by robbing a meld or two."""
    melds = bare(table)
    return frozenset(c for c in DECK if not Search(rules, _STEPS).gentlest(melds, (c,), (), _ROBS))


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Whoever can't play must draw, so waiting may pay for as long as the stock lasts."""
    return view.stock > 0 and not lost


def work(view: SeatView) -> int:
    """Estimate the cost of Normal's turn, which grows steeply once a hand is larger than it was
    dealt.
    """
    cards = len(view.hand)
    return 3 + cards * (1 + len(view.table)) * 3 // 8 + 25 * max(0, cards - 15)


worths = counted_worths
melds_held = melds_in_hand
reasons = usual_reasons
