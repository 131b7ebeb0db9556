"""The 500 Rum computers, and Suggest for 500 Rum, which is Normal's play with a reason."""

from dataclasses import replace

from rummy_bot.computer.advice import Advice
from rummy_bot.computer.romme.plays import completions
from rummy_bot.computer.rum500 import easy, hard, normal, suggest
from rummy_bot.computer.rum500.turns import Rum500Style, finishable, takes
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.rum500 import way_to_play
from rummy_bot.engine.moves import Draw, Moves, Take, Undo
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView

STYLES: dict[Level, Rum500Style] = {Level.EASY: easy, Level.NORMAL: normal, Level.HARD: hard}


def choose(view: SeatView, level: Level) -> Moves:
    return moves_of(STYLES[level], view)


def can_complete(turn: Turn) -> bool:
    return bool(way_to_play(turn, turn.owed_card)) if turn.owed_card else any(completions(turn))


def moves_of(style: Rum500Style, view: SeatView) -> Moves:
    turn = view.draft
    assert turn is not None
    if turn.phase is Phase.PLAY:
        return style.finish(view, turn).moves if finishable(turn) else (Undo(),) * len(turn.steps)
    if not (count := style.depth(view, turn) or _forced_depth(turn)):
        return (Draw(),)
    taken = step(turn, Take(count))
    after = replace(view, draft=taken, hand=taken.hand, pile=view.pile[count:])
    return (Take(count), *style.finish(after, taken).moves)


def _forced_depth(turn: Turn) -> int:
    """How deep to take when there is no stock to draw from.

    Only a record's position can begin a turn like that.
    """
    if turn.stock or not turn.top:
        return 0
    return next((count for count, _ in takes(turn)), int(not turn.rules.must_use_pile))


def advise(view: SeatView) -> Advice:
    return suggest.explained(view, choose(view, Level.NORMAL))
