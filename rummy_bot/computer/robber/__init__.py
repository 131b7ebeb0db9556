"""Robber Rummy's computers, its Suggest, and the search for a table that takes some cards."""

from collections.abc import Callable

from rummy_bot.computer.robber import easy, hard, normal
from rummy_bot.computer.robber.plays import after, next_step
from rummy_bot.computer.robber.rearranging import Rearrangement, rearrange
from rummy_bot.computer.robber.suggest import advise
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

__all__ = ["Rearrangement", "advise", "choose", "choose_like", "rearrange"]

Style = Callable[[SeatView, Turn], Moves]
"""What a player lays now, which may be nothing."""

_STYLES: dict[Level, Style] = {
    Level.EASY: easy.play,
    Level.NORMAL: normal.play,
    Level.HARD: hard.play,
}


def choose(view: SeatView, level: Level) -> Moves:
    return choose_like(_STYLES[level], view)


def choose_like(style: Style, view: SeatView) -> Moves:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        return (Draw(),)
    moves = style(view, turn)
    turn = after(turn, moves)
    return moves if turn.phase is Phase.OVER else (*moves, next_step(turn))
