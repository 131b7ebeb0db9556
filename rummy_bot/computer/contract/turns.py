"""The course of a computer's turn, which is the same at every level."""

from typing import Protocol

from rummy_bot.computer.contract.plays import Play, plays
from rummy_bot.engine.cards import Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Discard, Draw, Moves, Take, Undo
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

# Computers that kept taking each other's discards would void the hand.
_MOST_IDLE_TURNS = 12


class ContractStyle(Protocol):
    """The decisions that tell one level from another."""

    @property
    def swaps(self) -> bool:
        """Whether the computer swaps jokers out of runs."""

    def takes(self, view: SeatView, card: Card) -> bool:
        """Whether to take the pile's top card and keep it for the contract."""

    def buys(self, view: SeatView, card: Card) -> bool: ...

    def discard(self, view: SeatView, play: Play) -> Card: ...


def moves_of(style: ContractStyle, view: SeatView) -> Moves:
    """Every level opens as soon as it can, and lays off all that it can."""
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        play = _after_take(style, view, turn)
        return (Take(), *_finished(style, view, play)) if play else (Draw(),)
    play = next(plays(turn, swaps=style.swaps), None)
    return _finished(style, view, play) if play else (Undo(),) * len(turn.steps)


def _after_take(style: ContractStyle, view: SeatView, turn: Turn) -> Play | None:
    """What to lay after taking the top of the pile, or None to draw."""
    if turn.top is None:
        return None
    play = next(plays(step(turn, Take()), swaps=style.swaps), None)
    # Only a record's position can begin a turn with no stock.
    if play is None or turn.top in play.after.played or not turn.stock:
        return play
    may_keep = not play.after.opened and view.idle_turns < _MOST_IDLE_TURNS
    return play if may_keep and style.takes(view, turn.top) else None


def _finished(style: ContractStyle, view: SeatView, play: Play) -> Moves:
    if play.after.phase is Phase.OVER:
        return play.moves
    return (*play.moves, Discard(style.discard(view, play)))
