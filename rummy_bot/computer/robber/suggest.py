"""Suggest: what one button should play next, from any draft."""

from rummy_bot.computer.advice import Advice, Because
from rummy_bot.computer.robber.plays import Effort, Play, after, everything, moves_for, opening
from rummy_bot.computer.robber.search import ANY
from rummy_bot.engine.cards import minus
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Done, Draw, Moves, Undo
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import View

_EFFORT = Effort((0, 1, 2, 3, ANY), 3_000)


def advise(view: View) -> Advice:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        return Advice((Draw(),), Because.NOTHING_TO_TAKE)
    if moves := _all_that_goes(turn):
        laid = after(turn, moves)
        if not laid.hand:
            return Advice(moves, Because.GOES_OUT)
        if not turn.opened:
            return Advice(moves, Because.OPENS, points=laid.laid)
        shed = sum(card_value(card, turn.rules) for card in minus(turn.hand, laid.hand))
        return Advice(moves, Because.SHEDS_POINTS, points=shed)
    move = next((move for move in (Draw(), Done()) if allows(turn, move)), Undo())
    return Advice((move,), Because.NOTHING_TO_LAY)


def _all_that_goes(turn: Turn) -> Moves:
    first = opening(turn)
    if first is None:
        return ()
    turn = after(turn, first)
    return first + moves_for(turn, everything(Play.nothing(turn), turn.rules, _EFFORT))
