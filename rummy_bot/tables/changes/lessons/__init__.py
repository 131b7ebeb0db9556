"""Lessons: records of a prepared position whose moves the pupil plays on the real panel.

The catalogues hold the teacher's words for each of the pupil's moves, as `lesson-NAME-NUMBER`.
"""

from dataclasses import replace
from functools import lru_cache
from importlib.resources import files

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Move, Moves
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.records import first_deal, read_record
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table

LESSONS = ("basic", "opening", "knock", "rum500", "contract")


def load(name: str) -> tuple[str, Deal]:
    script = files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8")
    return script, _steps(script)[0][0]


def begun(table: Table, name: str, script: str, deal: Deal) -> Table:
    table = table.with_player(table.host, seat=0, began=True)
    return replace(
        table, status=Status.PLAYING, lesson=name, script=script, hand_number=1, deal=deal
    )


def next_move(table: Table) -> Move:
    return _steps(table.script)[1][table.moves_made]


def teachers_turn(table: Table) -> Moves:
    deals, moves = _steps(table.script)
    turn = deals[table.moves_made].turn_number
    ahead = zip(deals[table.moves_made :], moves[table.moves_made :], strict=False)
    return tuple(move for deal, move in ahead if deal.turn_number == turn)


def followed(table: Table) -> Table:
    """Refuse moves that leave the lesson.

    Any will do that reach its position in the same number of moves.
    """
    deals, moves = _steps(table.script)
    if table.deal is None or table.moves_made > len(moves):
        raise Refusal(TableCode.OFF_SCRIPT)
    reached, wanted = table.deal.view(0), deals[table.moves_made].view(0)
    if (reached.hand, reached.seat_to_move, reached.result) != (
        wanted.hand,
        wanted.seat_to_move,
        wanted.result,
    ):
        raise Refusal(TableCode.OFF_SCRIPT)
    return replace(table, status=Status.FINISHED) if table.moves_made == len(moves) else table


@lru_cache(maxsize=8)
def _steps(script: str) -> tuple[tuple[Deal, ...], Moves]:
    """The deal before each move and after the last, and the moves."""
    record = read_record(script)
    moves = tuple(map(read_move, record.deals[0].moves))
    deals = [first_deal(record)]
    for move in moves:
        deals.append(deals[-1].play(move))
    return tuple(deals), moves
