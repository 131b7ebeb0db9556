"""Normal: goes the shortest way to the contract. It counts no cards and watches no other player."""

from rummy_bot.computer.contract.plans import distance, plans
from rummy_bot.computer.contract.plays import Play
from rummy_bot.engine.cards import JOKER, Card, Cards, plus
from rummy_bot.engine.modes.contract import CONTRACTS, Contract
from rummy_bot.engine.view import SeatView

swaps = True


def contract_of(view: SeatView) -> Contract:
    return CONTRACTS[view.match.hands_scored]


def brings_nearer(view: SeatView, card: Card) -> bool:
    contract = contract_of(view)
    return distance(plus(view.hand, card), contract) < distance(view.hand, contract)


def takes(view: SeatView, card: Card) -> bool:
    return card == JOKER or brings_nearer(view, card)


def buys(view: SeatView, card: Card) -> bool:
    return view.seat not in view.opened and takes(view, card)


def discard(view: SeatView, play: Play) -> Card:
    """The dearest of the cards that the contract needs least."""
    turn = play.after
    need = {} if turn.opened else needs(turn.hand, contract_of(view))
    value = turn.rules.game.card_value
    return min(play.discards, key=lambda c: (c == JOKER, need.get(c, 0), -value(c, turn.rules)))


def needs(hand: Cards, contract: Contract) -> dict[Card, float]:
    """For each card, the share of the shortest ways to the contract that can't do without it."""
    best = plans(hand, contract)
    return {c: sum(plan.used >> c & 1 for plan in best) / len(best) for c in hand if best}
