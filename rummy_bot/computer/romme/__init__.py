"""The computers for Rommé and Basic Rummy."""

from typing import Protocol

from rummy_bot.computer.romme import easy, normal
from rummy_bot.computer.romme.hard import HardStyle
from rummy_bot.computer.romme.plays import Play, completions
from rummy_bot.computer.romme.suggest import advise
from rummy_bot.engine.cards import Card
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Discard, Draw, Moves, Take, Undo
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

__all__ = [
    "RommeStyle",
    "advise",
    "can_complete",
    "choose",
    "choose_like",
    "completions",
    "wants_claim",
]

# Computers that kept taking each other's discards would void the hand.
MOST_IDLE_TURNS = 12


class RommeStyle(Protocol):
    """The four decisions that tell one level from another."""

    def take(self, view: SeatView, turn: Turn) -> Play | None:
        """What to lay after taking the top of the pile, or None to draw."""

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        """What to lay, which may be nothing, or None if the draft can't be completed."""

    def discard(self, view: SeatView, play: Play) -> Card: ...

    def claims(self, view: SeatView) -> bool: ...


_STYLES: dict[Level, RommeStyle] = {Level.EASY: easy, Level.NORMAL: normal, Level.HARD: HardStyle()}


def choose(view: SeatView, level: Level) -> Moves:
    return choose_like(_STYLES[level], view)


def wants_claim(view: SeatView, level: Level) -> bool:
    return _STYLES[level].claims(view)


def can_complete(turn: Turn) -> bool:
    return any(completions(turn))


def choose_like(style: RommeStyle, view: SeatView) -> Moves:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.DRAW:
        play = style.take(view, turn)
        if play is None or (view.idle_turns >= MOST_IDLE_TURNS and not play.moves):
            return (Draw(),)
        return (Take(), *_finished(style, view, play))
    play = style.play(view, turn)
    return (Undo(),) * len(turn.steps) if play is None else _finished(style, view, play)


def _finished(style: RommeStyle, view: SeatView, play: Play) -> Moves:
    if play.after.phase is Phase.OVER:
        return play.moves
    return (*play.moves, Discard(style.discard(view, play)))
