"""Hands in which Normal makes errors on purpose, for `benchmarks.strength.review`."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from random import Random

from rummy_bot.arena import deal_seed
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard, Done, Draw, Knock, Moves, Pass, Take
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.review.decisions import carried_on, effect

_FEW_CARDS = 3


def dealt(mode: Mode, seed: int, number: int) -> Deal:
    match = replace(Match.begin(Rules.of(mode), 2), dealer=number % 2)
    if hands := match.rules.game.hands_in_match:
        match = replace(match, hands_scored=number % hands)
    return deal_from(match, deal_seed("review", seed, number))


def played_by(deal: Deal, level: Level) -> Moves:
    """The first seat plays at this level, against Normal."""
    moves: Moves = ()
    while deal.result is None:
        player = partial(choose, level=Level.NORMAL if deal.draft.seat else level)
        deal, made = play_out(deal, player)
        moves += made
    return moves


def planted(deal: Deal, chance: Random, share: float) -> tuple[Moves, dict[int, Moves]]:
    """A hand between two Normals, of whom the first errs in this share of its chances to, at most
    once a turn. Each error's place in the moves is given with what Normal would have played."""
    moves: Moves = ()
    errors, erred_in = {}, -1
    while deal.result is None:
        line = carried_on(deal, (), Level.NORMAL)
        assert line is not None
        if deal.turn_number != erred_in and _may_err(deal) and chance.random() < share:
            right = effect(deal, line)
            wrong = [each for each in _errors(deal, line, chance) if effect(deal, each) != right]
            if wrong:
                errors[len(moves)], line, erred_in = line, chance.choice(wrong), deal.turn_number
        deal, moves = reduce(Deal.play, line, deal), moves + line
    return moves, errors


def _may_err(deal: Deal) -> bool:
    """Early in Robber Rummy, cards that are kept are simply laid later, and a playout is slow."""
    is_early = deal.rules.mode is Mode.ROBBER and min(map(len, deal.hands)) > _FEW_CARDS
    return deal.draft.seat == 0 and not is_early


def _errors(deal: Deal, line: Moves, chance: Random) -> Iterator[Moves]:
    """One error of each kind that is possible here."""
    turn, last = deal.draft, line[-1]
    candidates: list[Moves] = []
    if isinstance(line[0], Take):
        candidates += [(Draw(),), (Pass(),)]  # The pile's card is overlooked.
    elif isinstance(last, Discard | Knock):
        candidates.append((Discard(last.card),))  # Nothing is laid, or there is no knock.
    elif not isinstance(last, Draw | Pass):
        candidates += [(Done(),), (Draw(),), (Discard(chance.choice(turn.hand)),)]
    if len(line) > 2 and isinstance(last, Done):
        candidates.append((line[0], last))  # Only a part is laid.
    if isinstance(last, Discard | Knock):
        # Any card is thrown, which may break a meld or be a joker.
        with suppress(Refusal):
            left = reduce(Deal.play, line[:-1], deal).draft.hand
            candidates.append((*line[:-1], Discard(chance.choice(left))))
    yield from (each for each in candidates if allows(turn, *each))
