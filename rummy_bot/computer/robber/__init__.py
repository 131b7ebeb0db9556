"""Robber Rummy's computers and its Suggest."""

from collections.abc import Callable

from rummy_bot.computer.robber import easy, hard, normal
from rummy_bot.computer.robber.plays import Effort, after, all_that_goes, next_step
from rummy_bot.computer.robber.suggest import advise
from rummy_bot.computer.romme.plays import completions
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Draw, Moves, Undo
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

__all__ = ["advise", "can_complete", "choose", "choose_like", "completions"]

_QUICK = Effort(robs=(0, 1, 2), steps=150)

RobberStyle = Callable[[SeatView, Turn], Moves]
"""What a player lays now, which may be nothing."""

_STYLES: dict[Level, RobberStyle] = {
    Level.EASY: easy.play,
    Level.NORMAL: normal.play,
    Level.HARD: hard.play,
}


def choose(view: SeatView, level: Level) -> Moves:
    return choose_like(_STYLES[level], view)


def can_complete(turn: Turn) -> bool:
    laid = after(turn, all_that_goes(turn, _QUICK))
    return laid.phase is Phase.OVER or next_step(laid) != Undo()


def choose_like(style: RobberStyle, view: SeatView) -> Moves:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        return (Draw(),)
    moves = style(view, turn)
    turn = after(turn, moves)
    return moves if turn.phase is Phase.OVER else (*moves, next_step(turn))
