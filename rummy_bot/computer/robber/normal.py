"""Normal opens as soon as it can, and plays every card that robbing two melds will place."""

from rummy_bot.computer.robber.plays import Effort, all_that_goes
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_EFFORT = Effort(robs=(0, 1, 2), steps=300)


def play(view: SeatView, turn: Turn) -> Moves:
    return all_that_goes(turn, _EFFORT)
