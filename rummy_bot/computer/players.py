"""The one way in to the computers, whatever the mode."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from rummy_bot.computer.advice import Advice
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard, Done, Draw, Move, Moves, Pass, Undo
from rummy_bot.engine.rules import Mode, mode_module
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

log = logging.getLogger(__name__)


class Strategy(Protocol):
    """The functions of the package that holds a mode's computers."""

    def choose(self, view: SeatView, level: Level) -> Moves:
        """The next moves from this draft.

        They stop at a draw from the stock, or else at the turn's end.
        """

    def advise(self, view: SeatView) -> Advice:
        """Suggest's answer on the seat's turn, from any draft. It may be Undo."""


class Completer(Protocol):
    """The quick searches that colour the buttons, which the computers of a mode with melds on the
    table provide.
    """

    def can_complete(self, turn: Turn) -> bool:
        """Whether a draft that can't end as it is can still be finished without Undo."""

    def completions(self, turn: Turn) -> Iterator[Turn]:
        """Drafts that this one can become and that can end, the best first."""


class Claimer(Protocol):
    """What the computers of a mode with claims must also provide."""

    def wants_claim(self, view: SeatView, level: Level) -> bool: ...


_of_mode = partial(mode_module, "rummy_bot.computer")
strategy_of: Callable[[Mode], Strategy] = _of_mode
completer_of: Callable[[Mode], Completer] = _of_mode
claimer_of: Callable[[Mode], Claimer] = _of_mode


def choose(view: SeatView, level: Level) -> Moves:
    return strategy_of(view.rules.mode).choose(view, level)


def advise(view: SeatView) -> Advice:
    return strategy_of(view.rules.mode).advise(view)


def advise_between_people(view: SeatView) -> Advice:
    """Suggest with no more than Normal's skill. A mode whose Suggest is stronger than that has its
    own function of this name."""
    strategy = strategy_of(view.rules.mode)
    advice: Advice = getattr(strategy, "advise_between_people", strategy.advise)(view)
    return advice


def wants_claim(view: SeatView, level: Level) -> bool:
    return view.may_claim and claimer_of(view.rules.mode).wants_claim(view, level)


def choose_safely(view: SeatView, level: Level) -> Moves:
    """As `choose`, but a computer that fails is logged and a plain legal move stands in."""
    assert view.draft is not None
    try:
        moves = choose(view, level)
    except Exception as error:
        # The error's message could name the computer's cards, so only its traceback is logged.
        failure = RuntimeError(type(error).__name__).with_traceback(error.__traceback__)
        log.error("The %s computer failed at %s", level, view.rules.mode, exc_info=failure)
        return plain_moves(view)
    if moves and allows(view.draft, *moves):
        return moves
    log.error("The %s computer chose an illegal move at %s", level, view.rules.mode)
    return plain_moves(view)


def plain_moves(view: SeatView) -> Moves:
    """A legal step towards the end of the turn, with no thought in it."""
    turn = view.draft
    assert turn is not None
    highest_first = sorted(turn.hand, key=lambda card: -card.rank)
    moves: list[Move] = [Draw(), Pass(), Done(), *map(Discard, highest_first)]
    return (next((move for move in moves if allows(turn, move)), Undo()),)
