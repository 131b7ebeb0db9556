"""Why Suggest proposes a move: the most telling thing that is true of it."""

from functools import reduce

from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.contract.normal import contract_of
from rummy_bot.computer.contract.plans import helps
from rummy_bot.engine.cards import Card, without
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Discard, Draw, Moves, Swap, Take, Undo
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


def explained(view: SeatView, moves: Moves) -> Advice:
    """Advice for as many of a computer's moves as one button plays."""
    turn = view.draft
    assert turn is not None
    match moves[0]:
        case Undo():
            return Advice((Undo(),), AdviceReason.NOTHING_TO_LAY)
        case Draw():
            reason = AdviceReason.PILE_NO_USE if turn.top else AdviceReason.NOTHING_TO_TAKE
            return Advice(moves, reason, turn.top)
        case Take():
            return Advice(moves[:1], _why_take(turn, reduce(step, moves, turn)), turn.top)
        case Discard(card):
            return Advice(moves, _why_discard(view, turn, card), card)
    laying = tuple(move for move in moves if not isinstance(move, Discard))
    if not reduce(step, moves, turn).hand:
        return Advice(laying, AdviceReason.GOES_OUT)
    if not turn.opened:
        return Advice(laying, AdviceReason.MAKES_CONTRACT)
    if swap := next((move for move in laying if isinstance(move, Swap)), None):
        return Advice(laying, AdviceReason.FREES_JOKER, swap.card)
    shed = without(turn.hand, reduce(step, laying, turn).hand)
    points = sum(card_value(card, turn.rules) for card in shed)
    return Advice(laying, AdviceReason.SHEDS_POINTS, points=points)


def _why_take(turn: Turn, end: Turn) -> AdviceReason:
    if not turn.opened:
        return AdviceReason.PILE_ENDS_CONTRACT if end.opened else AdviceReason.PILE_FOR_CONTRACT
    swapped = any(e.kind is EventKind.SWAP and turn.top in e.cards for e in end.events)
    return AdviceReason.PILE_HELPS if swapped else AdviceReason.PILE_LAYS_OFF


def _why_discard(view: SeatView, turn: Turn, card: Card) -> AdviceReason:
    if len(turn.hand) == 1:
        return AdviceReason.GOES_OUT
    if turn.opened:
        return AdviceReason.DEAREST_LEFT
    is_needed = helps(card, turn.hand, contract_of(view))
    return AdviceReason.LEAST_USEFUL if is_needed else AdviceReason.NOT_FOR_CONTRACT
