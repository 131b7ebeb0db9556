"""Normal: goes the shortest way to the contract. It counts no cards and watches no other player."""

from rummy_bot.computer.contract.plans import Plan, distance, plans
from rummy_bot.computer.contract.plays import Play
from rummy_bot.engine.cards import JOKER, Card, Cards, plus
from rummy_bot.engine.melds import Contract
from rummy_bot.engine.modes.contract import CONTRACTS, SET_SIZE
from rummy_bot.engine.moves import Discard, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

swaps = True
_SPARE = 0.1


def contract_of(view: SeatView) -> Contract:
    return CONTRACTS[view.match.hands_scored]


def brings_nearer(view: SeatView, card: Card) -> bool:
    contract = contract_of(view)
    return distance(plus(view.hand, card), contract) < distance(view.hand, contract)


def takes(view: SeatView, card: Card) -> bool:
    return card == JOKER or brings_nearer(view, card)


def buys(view: SeatView, card: Card) -> bool:
    return view.seat not in view.opened and takes(view, card)


def finish(view: SeatView, turn: Turn, play: Play) -> Moves:
    return *play.moves, Discard(_discard(view, play))


def _discard(view: SeatView, play: Play) -> Card:
    """The dearest of the cards that the contract needs least."""
    turn = play.after
    need = {} if turn.opened else needs(turn.hand, contract_of(view))
    value = turn.rules.game.card_value
    return min(play.discards, key=lambda c: (c == JOKER, need.get(c, 0), -value(c, turn.rules)))


def needs(hand: Cards, contract: Contract) -> dict[Card, float]:
    """For each card, the share of the shortest ways to the contract that can't do without it. A
    spare card of a set counts a little, because it will be laid with the set."""
    best = plans(hand, contract)

    def need(card: Card, plan: Plan) -> float:
        is_spare = any(part.size == SET_SIZE and part.held >> card & 1 for part in plan.parts)
        return 1 if plan.used >> card & 1 else _SPARE * is_spare

    return {card: sum(need(card, plan) for plan in best) / len(best) for card in hand if best}
