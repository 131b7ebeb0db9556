"""One puzzle of each kind, written as text."""

from rummy_bot.engine.notation import read_move
from rummy_bot.puzzles.model import Goal, Puzzle
from rummy_bot.tables.changes.exercises import script_of
from tests.positions import at


def moves(text):
    return tuple(map(read_move, filter(None, text.split("; "))))


def puzzle(goal, hand, solution, given="draw", other="3S 9C QD", **position):
    return Puzzle(goal, script_of(at(hand, other, **position), moves(given)), moves(solution), 1000)


GO_OUT = puzzle(
    Goal.GO_OUT,
    "8H 2D",
    "swap 4C 1; layoff * 2; layoff 8H 2; discard 2D",
    table=["3C * 5C", "4H 5H 6H"],
    opened=[1, 2],
    stock="4C KD KS",
)
OPEN = puzzle(
    Goal.OPEN, "AS 2S 3S AH AD 9D", "meld AS AH AD AC; discard 9D", stock="AC KD KS", opening=42
)
KNOCK = puzzle(
    Goal.KNOCK,
    "4S 5S 6S AH 4H 4D TC JC QC KC",
    "knock 4H",
    other="2S 3S 9S 9H 9C QD KD 7D 8D 2H",
    mode="gin",
    stock="3C KS KH 5H 6H",
    pile="QS",
)
ROB = puzzle(
    Goal.ROB,
    "7S 7C",
    "table 4H 5H 6H / 7S 7H 7C",
    given="",
    mode="robber",
    table=["4H 5H 6H 7H"],
    opened=[1, 2],
)
