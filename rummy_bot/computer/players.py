"""The one way in to the computers, whatever the mode."""

import logging
from typing import Protocol

from rummy_bot.computer import gin, robber, romme, rum500
from rummy_bot.computer.advice import Advice
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard, Done, Draw, Move, Moves, Pass, Undo
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

log = logging.getLogger(__name__)


class Strategy(Protocol):
    def choose(self, view: SeatView, level: Level) -> Moves:
        """The next moves from any draft: up to a draw from the stock, or to the turn's end."""

    def advise(self, view: SeatView) -> Advice:
        """Suggest's answer on the seat's turn, from any draft. It may be Undo."""


def strategy_of(mode: Mode) -> Strategy:
    match mode:
        case Mode.ROMME | Mode.BASIC:
            return romme
        case Mode.GIN:
            return gin
        case Mode.ROBBER:
            return robber
        case Mode.RUM500:
            return rum500


def choose(view: SeatView, level: Level) -> Moves:
    return strategy_of(view.rules.mode).choose(view, level)


def advise(view: SeatView) -> Advice:
    return strategy_of(view.rules.mode).advise(view)


def advise_between_people(view: SeatView) -> Advice:
    """Suggest with no more than Normal's skill. Only in Gin does it otherwise have more."""
    return gin.advise(view, Level.NORMAL) if view.rules.mode is Mode.GIN else advise(view)


def wants_claim(view: SeatView, level: Level) -> bool:
    return view.may_claim and romme.wants_claim(view, level)


def choose_safely(view: SeatView, level: Level) -> Moves:
    """As `choose`, but a computer that fails is logged and a plain legal move stands in."""
    assert view.draft is not None
    try:
        moves = choose(view, level)
    except Exception as error:
        # Its message could name the computer's cards; where it was raised can't.
        failure = RuntimeError(type(error).__name__).with_traceback(error.__traceback__)
        log.error("The %s computer failed at %s", level, view.rules.mode, exc_info=failure)
        return plain_moves(view)
    if moves and allows(view.draft, *moves):
        return moves
    log.error("The %s computer chose an illegal move at %s", level, view.rules.mode)
    return plain_moves(view)


def plain_moves(view: SeatView) -> Moves:
    """A legal step towards the end of the turn, with no thought in it."""
    assert view.draft is not None
    return (_plain_move(view.draft),)


def _plain_move(turn: Turn) -> Move:
    highest_first = sorted(turn.hand, key=lambda card: -card.rank)
    moves: list[Move] = [Draw(), Pass(), Done(), *map(Discard, highest_first)]
    return next((move for move in moves if allows(turn, move)), Undo())
