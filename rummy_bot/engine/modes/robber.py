"""A turn of Robber Rummy."""

from rummy_bot.engine import laying
from rummy_bot.engine.events import Did
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Move, Regroup
from rummy_bot.engine.refusal import Refusal, Why
from rummy_bot.engine.turn import Phase, Turn, draw, require_play


def step(turn: Turn, move: Move) -> Turn:
    match move:
        case Draw():
            if turn.drew or turn.events:
                raise Refusal(Why.ALREADY_DREW if turn.drew else Why.NO_DRAW_NOW)
            return draw(turn)
        case Lay():
            return laying.out_if_empty(laying.lay(turn, move))
        case LayOff():
            return laying.out_if_empty(laying.lay_off(turn, move))
        case Regroup():
            return laying.out_if_empty(laying.regroup(turn, move))
        case Done():
            require_play(turn)
            if turn.played or turn.drew:
                return laying.judged(turn.then(Did.DONE, phase=Phase.OVER))
            if turn.stock:
                raise Refusal(Why.PLAY_OR_DRAW)
            return turn.then(Did.PASS, phase=Phase.OVER)
    raise Refusal(Why.NOT_IN_THIS_GAME)
