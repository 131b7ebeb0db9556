"""Easy lays all that it can, but looks no deeper than the pile's top two cards, and discards any
of its highest."""

from random import Random

from rummy_bot.computer.rum500.plays import POINTS
from rummy_bot.computer.rum500.turns import Finish, discards, finishable, takes
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_DEEPEST, _HIGHEST = 2, 4


def depth(view: SeatView, turn: Turn) -> int:
    return next((count for count, _ in takes(turn) if count <= _DEEPEST), 0)


def finish(view: SeatView, turn: Turn) -> Finish:
    play = finishable(turn)[0]
    highest = sorted(discards(turn, play), key=POINTS.__getitem__)[-_HIGHEST:]
    dice = Random(play.left.once << 8 | view.stock)
    return Finish(play, dice.choice(highest) if highest else None)
