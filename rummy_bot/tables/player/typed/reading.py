"""Reading a typed list of moves, and completing one that is being typed.

A move is played only if it has exactly one legal reading.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, tee

from rummy_bot.engine.cards import without
from rummy_bot.engine.modes import allows, tried
from rummy_bot.engine.moves import (
    Claim,
    Discard,
    Draw,
    Knock,
    Lay,
    LayOff,
    Moves,
    Regroup,
    Swap,
    Undo,
)
from rummy_bot.engine.notation import EXAMPLES, write_move
from rummy_bot.engine.refusal import Malformed, Refusal, RuleCode
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView, legal_moves
from rummy_bot.model.errors import TableCode
from rummy_bot.model.profiles import Sort
from rummy_bot.tables.limits import LONGEST_TYPED_MOVE
from rummy_bot.tables.player.typed.budget import MOVE, Budget, OutOfWork
from rummy_bot.tables.player.typed.clauses import Clause, spelt_out, steps_in
from rummy_bot.tables.player.typed.laying import Reading
from rummy_bot.tables.player.typed.meanings import meanings
from rummy_bot.tables.player.typed.refusals import TypedCode
from rummy_bot.tables.player.typed.vocabulary import Tool, Verb, Vocabulary, folded

_MOST_OFFERED = 4


@dataclass(frozen=True, slots=True)
class Typed:
    """What a typed text means.

    `cut_short` says that moves after a draw from the stock were left out.
    """

    moves: Moves
    tools: tuple[Tool | Sort, ...]
    cut_short: bool


def read_typed(text: str, view: SeatView, vocabulary: Vocabulary) -> Typed:
    """Read a typed text as moves.

    The last may be illegal, in which case the engine will say why.
    """
    if _is_too_long(text):
        raise Refusal(TableCode.TEXT_TOO_LONG, most=LONGEST_TYPED_MOVE)
    try:
        return _read(text, view, vocabulary, Budget())
    except OutOfWork:
        raise Refusal(TypedCode.TOO_MANY_READINGS) from None


def _is_too_long(text: str) -> bool:
    """Whether the text is too long.

    One ligature can unfold into eighteen letters, so the folded text is measured too.
    """
    return len(text) > LONGEST_TYPED_MOVE or len(folded(text)) > LONGEST_TYPED_MOVE


def _read(text: str, view: SeatView, vocabulary: Vocabulary, budget: Budget) -> Typed:
    parts = [part for part in text.split(";") if part.strip()] or [""]
    steps = [each for part in parts for each in steps_in(part, view.rules, vocabulary)]
    # A tool that is named twice works once, as each use costs a search or a write.
    tools = tuple(dict.fromkeys(each for each in steps if isinstance(each, Tool | Sort)))
    moves: Moves = ()
    turn = _turn(view)
    for each in steps:
        if isinstance(each, Tool | Sort):
            continue
        if Draw() in moves:
            return Typed(moves, tools, cut_short=True)
        meant = _meant(view, turn, each, budget) if isinstance(each, Clause) else (each,)
        moves += meant
        if later := _after(turn, meant, budget):
            turn = later
        elif not isinstance(meant[0], Claim | Undo):
            # The draft knows nothing of claims, nor of steps on the tray that Undo takes back.
            break
    return Typed(moves, tools, cut_short=False)


def completions(view: SeatView, text: str, vocabulary: Vocabulary, most: int) -> list[str]:
    """The text with its last part completed to each legal move that it could become."""
    if _is_too_long(text):
        return []
    *done, last = text.split(";")
    budget, lead = Budget(), "".join(f"{part.strip()}; " for part in done)
    with suppress(Refusal, OutOfWork):
        moves = _read(lead, view, vocabulary, budget).moves if done else ()
        if moves:
            draft = tried(view.draft, moves) if view.draft and Draw() not in moves else None
            if draft is None or draft.phase is Phase.OVER:
                return []
            view = replace(view, draft=draft)
        return [lead + move for move in islice(_completed(view, last, vocabulary, budget), most)]
    return []


def _completed(view: SeatView, text: str, vocabulary: Vocabulary, budget: Budget) -> Iterable[str]:
    # A single letter may be a short form or the beginning of a word.
    starts = (spelt_out(text).lower().replace("10", "t"), *vocabulary.verbs_from(text))
    written = dict.fromkeys(map(write_move, legal_moves(view)))
    if fitting := [move for move in written if move.lower().startswith(starts)]:
        return fitting
    clause, *more = steps_in(text, view.rules, vocabulary)
    if more or not isinstance(clause, Clause) or view.draft is None:
        return ()
    readings = _readings(view, view.draft, clause, budget)
    return map(_written, _legal(view, view.draft, readings, budget))


def _turn(view: SeatView) -> Turn:
    """The draft to read the words against.

    Out of turn there is none, so one is made from the hand and the table.
    """
    return view.draft or Turn(
        view.rules, view.seat or 0, Phase.OVER, view.hand, view.table, None, 0, False, False, 0
    )


def _after(turn: Turn, moves: Moves, budget: Budget) -> Turn | None:
    budget.spend(MOVE * sum(len(move.melds) if isinstance(move, Regroup) else 1 for move in moves))
    return tried(turn, moves)


def _readings(view: SeatView, turn: Turn, clause: Clause, budget: Budget) -> Iterator[Reading]:
    for verb in clause.actions:
        if isinstance(verb, Verb):
            yield from meanings(view, turn, verb, clause.words, budget)


def _legal(
    view: SeatView, turn: Turn, readings: Iterable[Reading], budget: Budget
) -> Iterator[Moves]:
    """One reading for each different outcome that the rules allow."""
    outcomes: set[object] = set()
    for moves in readings:
        if isinstance(moves, Refusal):
            continue
        outcome: object
        if isinstance(moves[0], Claim) and view.may_claim:
            outcome = moves
        elif end := _after(turn, moves, budget):
            outcome = (type(moves[0]), end.hand, frozenset(end.table))
        else:
            continue
        if outcome not in outcomes:
            outcomes.add(outcome)
            yield moves


def _meant(view: SeatView, turn: Turn, clause: Clause, budget: Budget) -> Moves:
    """The one legal reading. With none, the likeliest, so that the engine says what is wrong."""
    readings, again = tee(_readings(view, turn, clause, budget))
    legal = list(islice(_legal(view, turn, readings, budget), _MOST_OFFERED))
    if legal[1:]:
        raise Refusal(TypedCode.TWO_READINGS, options=" · ".join(map(_written, legal)))
    if legal:
        return legal[0]
    likeliest = min(again, key=lambda reading: _oddness(turn, reading), default=None)
    if likeliest is None:
        raise _unreadable(clause)
    if not isinstance(likeliest, Refusal):
        return likeliest
    if likeliest.code is TableCode.FITS_NOWHERE and Verb.PLAY in clause.actions:
        card = likeliest.figures["card"]
        if allows(turn, Discard(card)):
            raise Refusal(TypedCode.SAY_DISCARD, card=card)
    raise likeliest


def _oddness(turn: Turn, reading: Reading) -> int:
    """Rank a reading that is illegal.

    The one with the lowest number gives the most helpful refusal.
    """
    if isinstance(reading, Refusal):
        return 3 if reading.code is TypedCode.NO_SUCH_CARD else 1
    match reading[0]:
        case Lay(cards):
            return 2 * bool(without(cards, turn.hand) or not cards[2:])
        case LayOff(card) | Swap(card) | Discard(card) | Knock(card):
            return 2 * (card not in turn.hand)
    return 0


def _unreadable(clause: Clause) -> Refusal:
    if example := next((EXAMPLES[verb] for verb in clause.actions if verb in EXAMPLES), None):
        return Malformed(RuleCode.MALFORMED_MOVE, example=example)
    return clause.not_understood()


def _written(moves: Moves) -> str:
    return "; ".join(map(write_move, moves))
