"""The course of a computer's turn, which is the same at every level."""

from typing import Protocol

from rummy_bot.computer.contract.plays import Play, fewest_left, plays
from rummy_bot.engine.cards import Card
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Draw, Moves, Take, Undo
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

    def finish(self, view: SeatView, turn: Turn, play: Play) -> Moves:
        """The rest of the turn. `play` lays all that can be laid, and leaves a card to discard."""


def moves_of(style: ContractStyle, view: SeatView) -> Moves:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        taken = step(turn, Take()) if turn.top else None
        play = taken and next(plays(taken, swaps=style.swaps), None)
        if taken and play and _takes(style, view, turn, play):
            return Take(), *_finished(style, view, taken, play)
        return (Draw(),)
    play = next(plays(turn, swaps=style.swaps), None)
    return _finished(style, view, turn, play) if play else (Undo(),) * len(turn.steps)


def _takes(style: ContractStyle, view: SeatView, turn: Turn, play: Play) -> bool:
    """Whether to take the top of the pile, given what could be laid with it."""
    # Only a record's position can begin a turn with no stock.
    if not turn.stock or play.after.phase is Phase.OVER:
        return True
    if play.after.opened:
        left = fewest_left(turn)
        return turn.top in play.after.played and (left is None or len(play.after.hand) <= left)
    return view.idle_turns < _MOST_IDLE_TURNS and style.takes(view, view.pile[0])


def _finished(style: ContractStyle, view: SeatView, turn: Turn, play: Play) -> Moves:
    return play.moves if play.after.phase is Phase.OVER else style.finish(view, turn, play)
