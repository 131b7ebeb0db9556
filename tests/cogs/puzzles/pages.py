from dataclasses import replace

from cogs.framework.components import screen
from cogs.puzzles.screens import outcome
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Status
from rummy_bot.puzzles.model import Note, PuzzleRating
from rummy_bot.tables.changes import exercises
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.page_limits import Page
from tests.puzzles.examples import GO_OUT, KNOCK, OPEN, ROB
from tests.tables.sitting import ANN, lobby_of


def given_up(puzzle):
    note = Note(puzzle.goal, puzzle.solution, puzzle.rating, PuzzleRating(), "")
    rules = exercises.start_of(puzzle.script).rules
    table = exercises.begun(lobby_of(ANN, mode=rules.mode, exercise=note.written()), puzzle.script)
    return table_view(replace(table, status=Status.ENDED), ANN)


def pages(words):
    for puzzle in (GO_OUT, OPEN, KNOCK, ROB):
        pieces = outcome(words, Settings(), given_up(puzzle))
        yield Page(f"puzzle {puzzle.goal}", screen(*pieces, accent=None))
