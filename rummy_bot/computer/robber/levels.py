"""The three levels."""

from rummy_bot.computer.robber.suggest import advise
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.view import View


def choose(view: View, level: Level) -> Moves:
    return advise(view).moves
