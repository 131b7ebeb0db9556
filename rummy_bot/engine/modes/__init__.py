"""Each mode's rules. `step` is the one judge, for "may I?" and "do it" alike."""

from dataclasses import replace
from typing import Protocol

from rummy_bot.engine.modes import gin, robber, romme, rum500
from rummy_bot.engine.moves import Draw, Move, Undo
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.scoring import Result, TurnEnd
from rummy_bot.engine.turn import Phase, Turn


class Game(Protocol):
    """The rules of one mode, as the functions of a module."""

    def step(self, turn: Turn, move: Move) -> Turn:
        """The draft after this move, or a `Refusal`. Undo never arrives here."""

    def begun(self, turn: Turn, *, first: bool, passes: int) -> Turn:
        """A turn as it begins. `turn` is the usual one, which begins with a draw or a take."""

    def result(self, end: TurnEnd) -> Result | None:
        """The hand's result, if this turn has ended it."""


def game_of(mode: Mode) -> Game:
    match mode:
        case Mode.ROMME | Mode.BASIC:
            return romme
        case Mode.GIN:
            return gin
        case Mode.ROBBER:
            return robber
        case Mode.RUM500:
            return rum500


def step(turn: Turn, move: Move) -> Turn:
    """The draft after this move, or a `Refusal`."""
    if turn.phase is Phase.OVER:
        raise Refusal(RuleCode.NOT_YOUR_TURN)
    if isinstance(move, Undo):
        if turn.before is None:
            raise Refusal(RuleCode.NOTHING_TO_UNDO)
        return turn.before
    after = game_of(turn.rules.mode).step(turn, move)
    return replace(after, move=move, before=None if isinstance(move, Draw) else turn)


def allows(turn: Turn, *moves: Move) -> bool:
    """Whether these moves may be made one after another."""
    try:
        for move in moves:
            turn = step(turn, move)
    except Refusal:
        return False
    return True
