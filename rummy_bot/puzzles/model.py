"""A puzzle, and whether a turn has met its goal."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from functools import lru_cache

from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.modes import tried
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.notation import read_move, write_move
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import SeatView
from rummy_bot.support import elo

FIRST_RATING = 1000
_FIRST_PUZZLES, _FIRST_STEP, _STEP = 10, 80, 32


class Goal(StrEnum):
    GO_OUT = auto()
    OPEN = auto()
    KNOCK = auto()
    ROB = auto()
    IMPROVE = auto()  # The player tries a turn again that a review has called a mistake.


@dataclass(frozen=True, slots=True)
class Puzzle:
    goal: Goal
    script: str  # This is the position, as `exercises.script_of` writes it.
    solution: Moves
    rating: int | None = None  # A puzzle from the player's own game has none.


@dataclass(frozen=True, slots=True)
class PuzzleRating:
    rating: float = FIRST_RATING
    tried: int = 0

    def after(self, puzzle_rating: int, solved: bool) -> "PuzzleRating":
        step = _FIRST_STEP if self.tried < _FIRST_PUZZLES else _STEP
        return PuzzleRating(elo.after(self.rating, puzzle_rating, solved, step), self.tried + 1)


@dataclass(frozen=True, slots=True)
class Note:
    """What a puzzle's table carries, so that its panel can be drawn from the table alone."""

    goal: Goal
    solution: Moves
    rating: int | None
    player: PuzzleRating  # This was the player's rating before the puzzle.
    onward: str  # This is the argument of the button that leads on from the puzzle.

    def rating_after(self, solved: bool) -> PuzzleRating:
        return self.player if self.rating is None else self.player.after(self.rating, solved)

    def written(self) -> str:
        return json.dumps(asdict(self) | {"solution": list(map(write_move, self.solution))})

    @staticmethod
    @lru_cache(maxsize=256)
    def read(text: str) -> "Note":
        note = json.loads(text)
        solution, player = tuple(map(read_move, note["solution"])), PuzzleRating(**note["player"])
        return Note(Goal(note["goal"]), solution, note["rating"], player, note["onward"])


def deadwood_shown(end: SeatView) -> int | None:
    """The deadwood with which the seat has knocked, if it has."""
    showdown = end.result.showdown if end.result else None
    return showdown.hands[showdown.knocker].deadwood if showdown else None


def is_met(goal: Goal, solution: Moves, start: SeatView, end: SeatView) -> bool:
    """Judge a turn by where it led, so that any play which meets the goal is right."""
    assert start.draft is not None
    if end.turn_number == start.turn_number:
        return False
    if goal is Goal.OPEN:
        return end.seat in end.opened
    if goal in (Goal.GO_OUT, Goal.ROB):
        return not end.hand
    if goal is Goal.KNOCK:
        left = deadwood_shown(end)
        return left is not None and left <= least_deadwood(start, solution)
    return _is_as_good(solution, start, end)


def _is_as_good(better: Moves, start: SeatView, end: SeatView) -> bool:
    assert start.draft is not None
    if better[0] == Draw():
        return end.history[len(start.history)].kind is EventKind.DRAW
    wanted = tried(start.draft, better)
    assert wanted is not None
    if not wanted.hand:
        return not end.hand
    if wanted.phase is not Phase.OVER:
        return end.history[len(start.history) :][: len(wanted.events)] == wanted.events
    return (end.hand, end.history[-1].kind) == (wanted.hand, wanted.events[-1].kind)


def least_deadwood(start: SeatView, solution: Moves) -> int:
    end = tried(start.draft, solution) if start.draft else None
    assert end is not None
    return deadwood(mask_of(end.hand))
