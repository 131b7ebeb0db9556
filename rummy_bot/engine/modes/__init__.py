"""The modes, each in the file of its name, and `step`, which judges a move in any of them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from rummy_bot.engine.moves import Draw, Move, Undo
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.turn import Phase, Turn


def step(turn: Turn, move: Move) -> Turn:
    """The draft after this move, or a `Refusal`."""
    if turn.phase is Phase.OVER:
        raise Refusal(RuleCode.NOT_YOUR_TURN)
    if isinstance(move, Undo):
        if turn.before is None:
            raise Refusal(RuleCode.NOTHING_TO_UNDO)
        return turn.before
    game = turn.rules.game
    if type(move) not in game.moves:
        raise Refusal(RuleCode.NOT_IN_THIS_GAME)
    after = game.step(turn, move)
    return replace(after, move=move, before=None if isinstance(move, Draw) else turn)


def tried(turn: Turn, moves: Iterable[Move]) -> Turn | None:
    """The draft after these moves, or None if one of them is refused."""
    try:
        return reduce(step, moves, turn)
    except Refusal:
        return None


def allows(turn: Turn, *moves: Move) -> bool:
    """Whether these moves may be made one after another."""
    return tried(turn, moves) is not None
