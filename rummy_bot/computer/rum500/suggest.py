"""Why Suggest proposes a move: the most telling thing that is true of it."""

from functools import reduce

from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.masks import Held, meld_outs
from rummy_bot.computer.rum500.plays import POINTS, fits_of
from rummy_bot.computer.rum500.turns import takes
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.rum500 import table_points
from rummy_bot.engine.moves import Discard, Draw, Moves, Take, Undo
from rummy_bot.engine.rules import Aces
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_HIGH = 8


def explained(view: SeatView, moves: Moves) -> Advice:
    """Advice for as many of a computer's moves as one button plays."""
    turn = view.draft
    assert turn is not None
    match moves[0]:
        case Undo():
            return Advice((Undo(),), AdviceReason.PILE_NO_USE, turn.taken)
        case Draw():
            return Advice(moves, _why_draw(turn))
        case Take(count):
            card = turn.within_reach[count - 1]
            if count > 1:
                return Advice(moves[:1], AdviceReason.PILE_WORTH_DIGGING, card, _gain(turn, moves))
            return Advice(moves[:1], _why_take(turn, card), card)
        case Discard(card):
            return Advice(moves, _why_discard(turn, card), card)
    laying = tuple(move for move in moves if not isinstance(move, Discard))
    if not reduce(step, moves, turn).hand:
        return Advice(laying, AdviceReason.GOES_OUT)
    return Advice(laying, AdviceReason.SCORES_POINTS, points=_gain(turn, laying))


def _gain(turn: Turn, moves: Moves) -> int:
    return table_points(reduce(step, moves, turn).table) - table_points(turn.table)


def _why_draw(turn: Turn) -> AdviceReason:
    if turn.top is None:
        return AdviceReason.NOTHING_TO_TAKE
    return AdviceReason.PILE_NOT_WORTH_IT if any(takes(turn)) else AdviceReason.PILE_NOTHING_PLAYS


def _why_take(turn: Turn, card: Card) -> AdviceReason:
    if card == JOKER:
        return AdviceReason.PILE_HELPS
    fits, hand = fits_of(turn.table), Held.of(turn.hand).once
    if meld_outs(hand, Aces.HIGH) >> card & 1:
        return AdviceReason.PILE_MAKES_MELD
    if fits.playable(hand | 1 << card) >> card & 1:
        return AdviceReason.PILE_LAYS_OFF
    return AdviceReason.PILE_HELPS


def _why_discard(turn: Turn, card: Card) -> AdviceReason:
    if len(turn.hand) == 1:
        return AdviceReason.GOES_OUT
    if turn.hand.count(card) > 1:
        return AdviceReason.TWIN
    pairs = (Held.of((card, other)).once for other in turn.hand)
    if card == JOKER or any(meld_outs(pair, Aces.HIGH) for pair in pairs):
        return AdviceReason.LEAST_USEFUL
    return AdviceReason.HIGH_AND_LOOSE if POINTS[card] >= _HIGH else AdviceReason.LOOSE
