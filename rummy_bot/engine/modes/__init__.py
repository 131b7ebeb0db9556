"""What each mode allows in a turn. `step` is the one judge, for "may I?" and "do it" alike."""

from dataclasses import replace

from rummy_bot.engine.modes import gin, robber, romme
from rummy_bot.engine.moves import Draw, Move, Undo
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Phase, Turn

_STEPS = {
    Mode.ROMME: romme.step,
    Mode.BASIC: romme.step,
    Mode.GIN: gin.step,
    Mode.ROBBER: robber.step,
}


def step(turn: Turn, move: Move) -> Turn:
    """The draft after this move, or a `Refusal`."""
    if turn.phase is Phase.OVER:
        raise Refusal(RuleCode.NOT_YOUR_TURN)
    if isinstance(move, Undo):
        if turn.before is None:
            raise Refusal(RuleCode.NOTHING_TO_UNDO)
        return turn.before
    after = _STEPS[turn.rules.mode](turn, move)
    return replace(after, move=move, before=None if isinstance(move, Draw) else turn)


def allows(turn: Turn, *moves: Move) -> bool:
    """Whether these moves may be made one after another."""
    try:
        for move in moves:
            turn = step(turn, move)
    except Refusal:
        return False
    return True
