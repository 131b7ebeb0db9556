"""A turn of Robber Rummy."""

from rummy_bot.engine import laying
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Move, Regroup
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.turn import Phase, Turn, draw, require_play


def step(turn: Turn, move: Move) -> Turn:
    match move:
        case Draw():
            if turn.drew or turn.events:
                raise Refusal(RuleCode.ALREADY_DREW if turn.drew else RuleCode.NO_DRAW_NOW)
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
                return laying.judged(turn.then(EventKind.DONE, phase=Phase.OVER))
            if turn.stock:
                raise Refusal(RuleCode.PLAY_OR_DRAW)
            return turn.then(EventKind.PASS, phase=Phase.OVER)
    raise Refusal(RuleCode.NOT_IN_THIS_GAME)
