"""Splitting a typed text into its moves: the records' notation, or a verb and its words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from rummy_bot.engine.melds import readings
from rummy_bot.engine.moves import Lay, Move
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Malformed, Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.model.profiles import Sort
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


@dataclass(frozen=True, slots=True)
class Clause:
    """One typed move.

    Its word can be several verbs: German's "klopfen" is both a knock and a claim.
    """

    actions: Sequence[Verb | Tool]
    words: Sequence[Word]

    def not_understood(self) -> Refusal:
        typed = " ".join(dict.fromkeys(word.typed for word in self.words))
        return Malformed(RuleCode.UNKNOWN_MOVE, text=typed[:_LONGEST_QUOTE])


def spelt_out(part: str) -> str:
    verb, *rest = part.split() or [""]
    return " ".join([_SHORT.get(verb.lower(), verb), *rest])


def steps_in(
    part: str, rules: Rules, vocabulary: Vocabulary
) -> Iterator[Move | Tool | Sort | Clause]:
    """Split a text into its steps.

    Whatever the notation can read means the same in every language, because autocomplete relies on
    it.
    """
    part = spelt_out(part)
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
        action = clause.actions[0]
        yield _tool(action, clause) if isinstance(action, Tool) else clause


def _tool(tool: Tool, clause: Clause) -> Tool | Sort:
    match [word.order for word in clause.words if not word.may_be_small]:
        case []:
            return tool
        case [Sort() as order] if tool is Tool.SORT:
            return order
    raise clause.not_understood()


def _clauses(words: Sequence[Word]) -> list[Clause]:
    """Split words into clauses.

    English puts the verb first, as in "discard 7♠", and German puts it last.
    """
    verbs = [place for place, word in enumerate(words) if word.actions]
    if not verbs:
        return [Clause([Verb.PLAY], words)]
    gaps = [words[a + 1 : b] for a, b in pairwise([-1, *verbs, len(words)])]
    if not is_empty(gaps[0]) and gaps[0][-1].is_small and not is_empty(gaps[-1]):
        # In "5h 6h 7h, discard qh" the first cards are a move of their own.
        return [Clause([Verb.PLAY], gaps[0]), *_clauses(words[verbs[0] :])]
    verb_first = [[*gaps[0], *gaps[1]], *gaps[2:]]
    verb_last = [*gaps[:-2], [*gaps[-2], *gaps[-1]]]

    def misfits(gaps: Sequence[Sequence[Word]]) -> int:
        return sum(
            is_empty(gap) == bool(_NEED_CARDS.intersection(words[verb].actions))
            for verb, gap in zip(verbs, gaps, strict=True)
        )

    if not is_empty(gaps[0]):
        chosen = verb_last
    else:
        chosen = min(verb_first, verb_last, key=misfits) if is_empty(gaps[-1]) else verb_first
    return [Clause(words[verb].actions, gap) for verb, gap in zip(verbs, chosen, strict=True)]
