"""The rules of Robber Rummy."""

from dataclasses import replace

from rummy_bot.engine import laying, scoring
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Move, Regroup
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.scoring import Result, TurnEnd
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


def begun(turn: Turn, *, first: bool, passes: int) -> Turn:
    return turn if turn.rules.always_draw and turn.stock else replace(turn, phase=Phase.PLAY)


def result(end: TurnEnd) -> Result | None:
    if not end.turn.hand and end.turn.events[-1].kind is not EventKind.PASS:
        return scoring.went_out(end.hands, end.turn)
    if end.passes == len(end.hands):
        return scoring.all_passed(end.hands, end.turn.rules)
    return None
