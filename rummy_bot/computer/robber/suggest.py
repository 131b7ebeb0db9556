"""Suggest: what one button should play next, from any draft."""

from functools import reduce

from rummy_bot.computer.advice import Advice, Because
from rummy_bot.computer.robber.plays import everything
from rummy_bot.engine.cards import minus
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Done, Draw, Undo
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import View


def advise(view: View) -> Advice:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        return Advice((Draw(),), Because.NOTHING_TO_TAKE)
    if moves := everything(turn):
        after = reduce(step, moves, turn)
        if not after.hand:
            return Advice(moves, Because.GOES_OUT)
        if not turn.opened:
            return Advice(moves, Because.OPENS, points=after.laid)
        shed = sum(card_value(card, turn.rules) for card in minus(turn.hand, after.hand))
        return Advice(moves, Because.SHEDS_POINTS, points=shed)
    move = next((move for move in (Draw(), Done()) if allows(turn, move)), Undo())
    return Advice((move,), Because.NOTHING_TO_LAY)
