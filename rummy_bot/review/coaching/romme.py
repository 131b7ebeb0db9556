"""Reviewing Rommé and Basic Rummy."""

from collections.abc import Sequence

from rummy_bot.computer.masks import EVERY_SUIT, Held, in_melds
from rummy_bot.computer.planner import melds_in_hand
from rummy_bot.computer.romme.hard import network_for, worth
from rummy_bot.computer.romme.hard.features import Outlook
from rummy_bot.computer.romme.hard.shape import Places
from rummy_bot.computer.romme.hard.stakes import OUTCOMES
from rummy_bot.engine.cards import JOKER, Card, Cards
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.coaching.calibration import Calibration
from rummy_bot.review.coaching.counting import thrown
from rummy_bot.review.coaching.explaining import usual_reasons
from rummy_bot.review.coaching.guessing import Clues, leftovers

CALIBRATION = Calibration(doubt=2.2, noise=17.0)
SHOWS_COST = True

_MOST_SHED = 6


def likely_cards(clues: Clues, unseen: Cards) -> Cards:
    """Deal a few cards too many, and shed those that a player would have discarded by now."""
    # A hand that is still unopened after many draws has not been getting much better.
    count = clues.hidden + min(clues.draws, _MOST_SHED) // (1 if clues.opened else 3)
    cards = list(leftovers(clues, unseen, count) if clues.opened else unseen[:count])
    held = Held.of((*cards, *clues.known)).once
    melded = in_melds(held, clues.rules.aces)

    def worth(card: Card) -> float:
        if card == JOKER or melded >> card & 1:
            return 10
        bit = 1 << card
        partners = held & ~melded & (EVERY_SUIT << card.rank | bit << 1 | bit >> 1) & ~bit
        return partners.bit_count() - (card.rank / 10 if clues.opened else 0)

    return tuple(sorted(cards, key=worth, reverse=True)[: clues.hidden])


def may_gain_by_waiting(view: SeatView, played: Turn, *, lost: bool) -> bool:
    """Waiting never pays here, because the others can always discard what they draw, and Hand Rommé
    can't be won later.
    """
    return False


def work(view: SeatView) -> int:
    """Estimate the cost of Normal's turn.

    A full hand with jokers has very many ways onto a full table.
    """
    jokers, melds = view.hand.count(JOKER), len(view.table)
    return 2 + len(view.hand) ** 3 * (1 + jokers) * (4 + melds) ** 2 // 11_000


def worths(view: SeatView, turns: Sequence[Turn]) -> list[float]:
    outlook, network = Outlook(view), network_for(view.rules.mode, view.seats)
    setting = outlook.setting()
    positions = (
        outlook.position(Held.of(turn.hand), Places.of(turn.table), turn.opened, thrown(turn))
        for turn in turns
    )
    return [worth(network, setting + position, OUTCOMES) for position in positions]


melds_held = melds_in_hand
reasons = usual_reasons
