"""Normal: follows one shortest way to the contract. It counts no cards and watches nobody."""

from rummy_bot.computer.contract.plans import distance, plans
from rummy_bot.computer.contract.plays import Play
from rummy_bot.engine.cards import JOKER, Card, plus, without
from rummy_bot.engine.melds import Contract, cards_in
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.moves import Discard, Moves
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

swaps = True
# Each buy takes two cards out of the stock and the pile, and six buyers could void the hand.
_LEAST_IN_PLAY = 16


def contract_of(view: SeatView) -> Contract:
    return CONTRACTS[view.match.hands_scored]


def takes(view: SeatView, card: Card) -> bool:
    """Whether the card is a joker, or brings the contract nearer."""
    hand, contract = view.hand, contract_of(view)
    return card == JOKER or distance(plus(hand, card), contract) < distance(hand, contract)


def buys(view: SeatView, card: Card) -> bool:
    is_scarce = len(view.match.pack) - sum(view.counts) - len(cards_in(view.table)) < _LEAST_IN_PLAY
    return view.seat not in view.opened and not is_scarce and takes(view, card)


def finish(view: SeatView, turn: Turn, play: Play) -> Moves:
    return *play.moves, Discard(_discard(view, play))


def _discard(view: SeatView, play: Play) -> Card:
    """The highest card that one shortest way to the contract doesn't need.

    Pairs and neighbours are spared.
    """
    turn, contract = play.after, contract_of(view)
    best = () if turn.opened else plans(turn.hand, contract)[:1]

    def need(card: Card) -> tuple[bool, ...]:
        others = without(turn.hand, (card,))
        is_paired = any(other.rank == card.rank for other in others) and contract.sets > 0
        has_neighbour = any(abs(other - card) == 1 for other in others) and contract.runs > 0
        is_used = any(plan.used >> card & 1 for plan in best)
        return card == JOKER, is_used, bool(best) and (is_paired or has_neighbour)

    return min(play.discards, key=lambda card: (*need(card), -card_value(card, turn.rules)))
