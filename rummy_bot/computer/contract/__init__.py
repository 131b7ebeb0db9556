"""The Contract Rummy computers, and Suggest, which is Normal's play with a reason."""

from collections.abc import Iterator

from rummy_bot.computer.advice import Advice
from rummy_bot.computer.contract import easy, normal, suggest
from rummy_bot.computer.contract.hard import HardStyle
from rummy_bot.computer.contract.plays import plays
from rummy_bot.computer.contract.turns import ContractStyle, moves_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

STYLES: dict[Level, ContractStyle] = {
    Level.EASY: easy,
    Level.NORMAL: normal,
    Level.HARD: HardStyle(),
}


def choose(view: SeatView, level: Level) -> Moves:
    return moves_of(STYLES[level], view)


def advise(view: SeatView) -> Advice:
    return suggest.explained(view, choose(view, Level.NORMAL))


def wants_claim(view: SeatView, level: Level) -> bool:
    return STYLES[level].buys(view, view.pile[0])


def completions(turn: Turn) -> Iterator[Turn]:
    return (play.after for play in plays(turn))


def can_complete(turn: Turn) -> bool:
    return any(completions(turn))
