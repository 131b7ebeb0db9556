"""Suggest: what one button should play next, from any draft."""

from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.regrouping.search import ANY
from rummy_bot.computer.robber.plays import Effort, after, all_that_goes, going_out, next_step
from rummy_bot.engine.cards import minus
from rummy_bot.engine.moves import Draw
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import SeatView

EFFORT = Effort(robs=(0, 1, 2, 3, ANY), steps=3_000)
_GOING_OUT_STEPS = 20_000


def advise(view: SeatView) -> Advice:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        return Advice((Draw(),), AdviceReason.NOTHING_TO_TAKE)
    moves = all_that_goes(turn, EFFORT)
    if after(turn, moves).hand:
        moves = going_out(turn, _GOING_OUT_STEPS) or moves
    if moves:
        laid = after(turn, moves)
        if not laid.hand:
            return Advice(moves, AdviceReason.GOES_OUT)
        if not turn.opened:
            return Advice(moves, AdviceReason.OPENS, points=laid.laid)
        shed = sum(card_value(card, turn.rules) for card in minus(turn.hand, laid.hand))
        return Advice(moves, AdviceReason.SHEDS_POINTS, points=shed)
    return Advice((next_step(turn),), AdviceReason.NOTHING_TO_LAY)
