"""A typed list of moves: the records' notation, or the words that buttons and messages use."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from rummy_bot.engine.cards import without
from rummy_bot.engine.melds import readings
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Claim, Discard, Draw, Knock, Lay, LayOff, Move, Moves, Swap
from rummy_bot.engine.notation import EXAMPLES, read_move, write_move
from rummy_bot.engine.refusal import Malformed, Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView, legal_moves
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.limits import LONGEST_TYPED_MOVE
from rummy_bot.tables.player.typed.meanings import Reading, meanings
from rummy_bot.tables.player.typed.vocabulary import Tool, Verb, Vocabulary, Word, is_empty

_SHORT: dict[str, Verb | Tool] = {
    "d": Verb.DRAW,
    "p": Verb.TAKE,
    "m": Verb.MELD,
    "x": Verb.DISCARD,
    "k": Verb.KNOCK,
    "s": Tool.SORT,
    "h": Tool.SUGGEST,
    "c": Tool.CLEAR,
}
_NEED_CARDS = {Verb.MELD, Verb.LAY_OFF, Verb.SWAP, Verb.REGROUP, Verb.DISCARD, Verb.PLAY}
_LONGEST_QUOTE = 30
_MOST_OFFERED = 4


@dataclass(frozen=True, slots=True)
class Typed:
    moves: Moves
    tools: tuple[Tool, ...]
    cut_short: bool  # moves followed a draw from the stock, and were left out


@dataclass(frozen=True, slots=True)
class _Clause:
    actions: Sequence[Verb | Tool]  # German's "klopfen" is both a knock and a claim
    words: Sequence[Word]


def read_typed(text: str, view: SeatView, vocabulary: Vocabulary) -> Typed:
    if len(text) > LONGEST_TYPED_MOVE:
        raise Refusal(TableCode.TEXT_TOO_LONG, most=LONGEST_TYPED_MOVE)
    parts = [part for part in text.split(";") if part.strip()] or [""]
    steps = [each for part in parts for each in _steps(part, view.rules, vocabulary)]
    moves: Moves = ()
    turn, cut_short = _turn(view), False
    for each in steps:
        if isinstance(each, Tool):
            continue
        if Draw() in moves:
            cut_short = True
            continue
        meant = _meant(view, turn, each) if isinstance(each, _Clause) else (each,)
        moves += meant
        with suppress(Refusal):
            for move in meant:
                turn = step(turn, move)
    return Typed(moves, tuple(each for each in steps if isinstance(each, Tool)), cut_short)


def completions(view: SeatView, text: str, vocabulary: Vocabulary, most: int) -> list[str]:
    """The text with its last part completed to each legal move that it could become."""
    *done, last = text[:LONGEST_TYPED_MOVE].split(";")
    draft = view.draft
    try:
        for move in read_typed(";".join(done), view, vocabulary).moves if done else ():
            draft = step(draft, move) if draft and move != Draw() else None
    except Refusal:
        return []
    if draft and draft.phase is Phase.OVER:
        return []
    view = replace(view, draft=draft)
    begun = _spelt_out(last).lower().replace("10", "t")
    # A single letter may be a short form or the beginning of a word.
    starts = (begun, *vocabulary.verbs_from(last))
    written = dict.fromkeys(map(write_move, legal_moves(view)))
    fitting = [move for move in written if move.lower().startswith(starts)]
    if not fitting and draft:
        with suppress(Refusal):
            clause, *more = _steps(last, view.rules, vocabulary)
            if isinstance(clause, _Clause) and not more:
                fitting = [_written(moves) for moves in _legal(view, draft, clause)]
    lead = "".join(f"{part.strip()}; " for part in done)
    return [lead + move for move in islice(fitting, most)]


def _spelt_out(part: str) -> str:
    verb, *rest = part.split() or [""]
    return " ".join([_SHORT.get(verb.lower(), verb), *rest])


def _steps(part: str, rules: Rules, vocabulary: Vocabulary) -> Iterator[Move | Tool | _Clause]:
    """What the notation can read keeps that meaning, whatever else its words could be."""
    part = _spelt_out(part)
    with suppress(Refusal):
        move = read_move(part)
        if isinstance(move, Lay):
            # Cards that are not one meld may be several, which the notation can't say.
            readings(move.cards, rules)
        yield move
        return
    words = vocabulary.words(part)
    if unknown := next((word for word in words if not word.is_known), None):
        is_card = any(word.actions and word.typed != unknown.typed for word in words)
        code = RuleCode.UNKNOWN_CARD if is_card else RuleCode.UNKNOWN_MOVE
        raise Malformed(code, text=unknown.typed[:_LONGEST_QUOTE])
    for clause in _clauses(words):
        tool = clause.actions[0]
        yield tool if isinstance(tool, Tool) else clause


def _clauses(words: Sequence[Word]) -> list[_Clause]:
    """English puts the verb first, as in "discard 7♠", and German labels last."""
    verbs = [place for place, word in enumerate(words) if word.actions]
    if not verbs:
        return [_Clause([Verb.PLAY], words)]
    gaps = [words[a + 1 : b] for a, b in pairwise([-1, *verbs, len(words)])]
    if not is_empty(gaps[0]) and gaps[0][-1].is_filler and not is_empty(gaps[-1]):
        # In "5h 6h 7h, discard qh" the first cards are a move of their own.
        return [_Clause([Verb.PLAY], gaps[0]), *_clauses(words[verbs[0] :])]
    verb_first = [[*gaps[0], *gaps[1]], *gaps[2:]]
    verb_last = [*gaps[:-2], [*gaps[-2], *gaps[-1]]]

    def misfits(gaps: Sequence[Sequence[Word]]) -> int:
        return sum(
            is_empty(gap) == bool(_NEED_CARDS.intersection(words[verb].actions))
            for verb, gap in zip(verbs, gaps, strict=True)
        )

    chosen = min(verb_first, verb_last, key=misfits) if is_empty(gaps[0]) else verb_last
    return [_Clause(words[verb].actions, gap) for verb, gap in zip(verbs, chosen, strict=True)]


def _turn(view: SeatView) -> Turn:
    """Out of turn there is no draft, but the words are still read against the hand and table."""
    return view.draft or Turn(
        view.rules, view.seat or 0, Phase.OVER, view.hand, view.table, None, 0, False, False, 0
    )


def _readings(view: SeatView, turn: Turn, clause: _Clause) -> list[Reading]:
    verbs = (verb for verb in clause.actions if isinstance(verb, Verb))
    return [reading for verb in verbs for reading in meanings(view, turn, verb, clause.words)]


def _legal(view: SeatView, turn: Turn, clause: _Clause) -> list[Moves]:
    """One reading for each different outcome that the rules allow."""
    outcomes: dict[object, Moves] = {}
    for moves in _readings(view, turn, clause):
        if isinstance(moves, Refusal):
            continue
        if isinstance(moves[0], Claim):
            outcomes |= {moves: moves} if view.may_claim else {}
        elif allows(turn, *moves):
            after = turn
            for move in moves:
                after = step(after, move)
            outcome = (type(moves[0]), after.hand, frozenset(after.table))
            outcomes.setdefault(outcome, moves)
    return list(outcomes.values())


def _meant(view: SeatView, turn: Turn, clause: _Clause) -> Moves:
    """The one legal reading. With none, the likeliest, so that the engine says what is wrong."""
    legal = _legal(view, turn, clause)
    if legal[1:]:
        options = " · ".join(map(_written, legal[:_MOST_OFFERED]))
        raise Refusal(TableCode.TWO_READINGS, options=options)
    if legal:
        return legal[0]
    if not (found := _readings(view, turn, clause)):
        raise _unreadable(clause)
    likeliest = min(found, key=lambda reading: _oddness(turn, reading))
    if isinstance(likeliest, Refusal):
        raise likeliest
    return likeliest


def _oddness(turn: Turn, reading: Reading) -> int:
    if isinstance(reading, Refusal):
        return 1
    match reading[0]:
        case Lay(cards):
            return 2 * bool(without(cards, turn.hand) or not cards[2:])
        case LayOff(card) | Swap(card) | Discard(card) | Knock(card):
            return 2 * (card not in turn.hand)
    return 0


def _unreadable(clause: _Clause) -> Refusal:
    verb = clause.actions[-1]
    if verb is Verb.PLAY:
        typed = " ".join(dict.fromkeys(word.typed for word in clause.words))
        return Malformed(RuleCode.UNKNOWN_MOVE, text=typed[:_LONGEST_QUOTE])
    return Malformed(RuleCode.MALFORMED_MOVE, example=EXAMPLES[verb])


def _written(moves: Moves) -> str:
    return "; ".join(map(write_move, moves))
