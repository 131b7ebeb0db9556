"""Easy: overlooks the pile now and then, never swaps a joker, and discards without much thought."""

from random import Random

from rummy_bot.computer.contract import normal
from rummy_bot.computer.contract.plans import plans
from rummy_bot.computer.contract.plays import Play
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.moves import Discard, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

swaps = False
_NOTICES_PILE, _NOTICES_BUY, _KEEPS_PLAN = 0.3, 0.25, 0.5


def _dice(view: SeatView) -> Random:
    """Random numbers seeded by the view, so that the same view always gives the same move."""
    return Random(f"{view.turn_number} {view.stock} {view.match.totals} {view.hand}")


def takes(view: SeatView, card: Card) -> bool:
    return card == JOKER or (_dice(view).random() < _NOTICES_PILE and normal.takes(view, card))


def buys(view: SeatView, card: Card) -> bool:
    return _dice(view).random() < _NOTICES_BUY and normal.buys(view, card)


def finish(view: SeatView, turn: Turn, play: Play) -> Moves:
    return *play.moves, Discard(_discard(view, play))


def _discard(view: SeatView, play: Play) -> Card:
    """A random card, except jokers and finished melds, and usually the melds in the making."""
    turn, dice, keep = play.after, _dice(view), 0
    for plan in () if turn.opened else plans(turn.hand, normal.contract_of(view))[:1]:
        is_careful = dice.random() < _KEEPS_PLAN
        for part in plan.parts:
            if is_careful or part.filled >= part.size - turn.hand.count(JOKER):
                keep |= part.held & plan.used
    naturals = [card for card in play.discards if card != JOKER]
    loose = [card for card in naturals if not keep >> card & 1]
    return dice.choice(loose or naturals or play.discards)
