"""What `/rummy move` accepts: the notation, with short forms and several moves in a list."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import islice

from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Claim, Draw, Move, Moves
from rummy_bot.engine.notation import read_move, write_move
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import SeatView, legal_moves
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.limits import LONGEST_TYPED_MOVE

_SHORT = {
    "d": "draw",
    "p": "take",
    "m": "meld",
    "x": "discard",
    "k": "knock",
    "s": "sort",
    "h": "suggest",
    "c": "clear",
}


class Tool(StrEnum):
    """These work the panel and play nothing."""

    SORT = auto()
    SUGGEST = auto()
    CLEAR = auto()


@dataclass(frozen=True, slots=True)
class Typed:
    moves: Moves
    tools: tuple[Tool, ...]
    cut_short: bool  # moves followed a draw from the stock, and were left out


def _spelt_out(part: str) -> str:
    verb, *rest = part.split() or [""]
    return " ".join([_SHORT.get(verb.lower(), verb.lower()), *rest])


def read_typed(text: str, seat: int) -> Typed:
    if len(text) > LONGEST_TYPED_MOVE:
        raise Refusal(TableCode.TEXT_TOO_LONG, most=LONGEST_TYPED_MOVE)
    parts = [_spelt_out(part) for part in text.split(";") if part.strip()] or [""]
    tools = tuple(Tool(part) for part in parts if part in list(Tool))
    moves: list[Move] = [
        Claim(seat) if part == "claim" else read_move(part) for part in parts if part not in tools
    ]
    end = moves.index(Draw()) + 1 if Draw() in moves else len(moves)
    return Typed(tuple(moves[:end]), tools, cut_short=end < len(moves))


def completions(view: SeatView, text: str, most: int) -> list[str]:
    """The text with its last part completed to each legal move that it could become."""
    *done, last = text.split(";")
    draft = view.draft
    try:
        for move in read_typed(";".join(done), view.seat or 0).moves if done else ():
            draft = step(draft, move) if draft and move != Draw() else None
    except Refusal:
        return []
    if draft and draft.phase is Phase.OVER:
        return []
    begun = _spelt_out(last).lower().replace("10", "t")
    written = dict.fromkeys(map(write_move, legal_moves(replace(view, draft=draft))))
    # A single letter may be a short form or the beginning of a word.
    starts = (begun, last.strip().lower())
    fitting = (move for move in written if move.lower().startswith(starts))
    lead = "".join(f"{part.strip()}; " for part in done)
    return [lead + move for move in islice(fitting, most)]
