"""What a hand can play, and the moves that play it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, reduce
from itertools import chain
from typing import NamedTuple

from rummy_bot.computer.regrouping.rearranging import bare, renumbered, sparing
from rummy_bot.computer.regrouping.search import BareTable, OutOfSteps, Search
from rummy_bot.computer.robber.fullest import Fullest
from rummy_bot.computer.robber.opening import opening
from rummy_bot.engine.cards import JOKER, Cards, minus, without
from rummy_bot.engine.melds import Meld, Melds, cards_in
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Move, Moves, Regroup, Undo
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn

_IMPROVING = 8  # Improving the first play found may take this many times one card's steps.


class FullestPlay(NamedTuple):
    moves: Moves
    proved: bool  # The search has shown that no play within its limit on robbing lays more.


class Effort(NamedTuple):
    """How hard to look for one card's place: the limits on melds robbed, tried in this order,
    and the steps for all of them."""

    robs: tuple[int, ...]
    steps: int


def after(turn: Turn, moves: Iterable[Move]) -> Turn:
    return reduce(step, moves, turn)


def next_step(turn: Turn) -> Move:
    """The next move of a player who lays nothing more."""
    return next((move for move in (Draw(), Done()) if allows(turn, move)), Undo())


def going_out(turn: Turn, steps: int) -> Moves:
    """The moves that play the whole hand, if they are found."""
    with suppress(OutOfSteps):
        table = Search(turn.rules, steps).find(bare(turn.table), turn.hand)
        if table and (first := opening(turn)) is not None:
            turn = after(turn, first)
            return first + _moves_to(turn, table) if turn.hand else first
    return ()


def all_that_goes(turn: Turn, effort: Effort, cards: Cards | None = None) -> Moves:
    """The fullest play that this effort finds, of the whole hand or of these cards in it."""
    return fullest_play(turn, effort, cards).moves


def fullest_play(turn: Turn, effort: Effort, cards: Cards | None = None) -> FullestPlay:
    cards = turn.hand if cards is None else cards
    first = opening(turn, cards)
    if first is None:
        return FullestPlay((), proved=True)
    old, opened = bare(turn.table), after(turn, first)
    rest = without(opened.hand, without(turn.hand, cards))
    table, settled = _card_by_card(bare(opened.table), rest, turn.rules, effort)
    if table == old and settled:
        return FullestPlay((), proved=True)
    opens = cache(lambda laid: opening(turn, laid) is not None)
    best = Fullest(old, turn.rules, effort.robs[-1], effort.steps * _IMPROVING, opens)
    best.improve(cards, table)
    if best.table != table:
        first = opening(turn, best.laid) or ()
        opened = after(turn, first)
        rest = without(best.laid, minus(turn.hand, opened.hand))
        table = sparing(bare(opened.table), rest, best.table, turn.rules, effort.steps)
    return FullestPlay(first + _moves_to(opened, table), best.proved)


def _card_by_card(
    table: BareTable, hand: Cards, rules: Rules, effort: Effort
) -> tuple[BareTable, bool]:
    """Place the dearest first and jokers last, each with the fewest melds robbed. Also say
    whether the steps were enough for every card."""
    search, settled = Search(rules, 0), True
    for card in sorted(hand, key=lambda card: (card == JOKER, -card_value(card, rules))):
        if card not in hand:
            continue
        search.steps = effort.steps
        if fuller := search.gentlest(table, (card,), minus(hand, (card,)), effort.robs):
            table, hand = fuller, minus(hand, without(chain(*fuller), chain(*table)))
        else:
            # A card that fits nowhere can't help another card either.
            hand = tuple(other for other in hand if other != card)
            settled &= search.steps >= 0
    return table, settled


def _moves_to(turn: Turn, found: BareTable) -> Moves:
    """The moves that make this table.

    They are plain melds and layoffs where possible, since those are easier to follow.
    """
    if len(list(chain(*found))) == len(cards_in(turn.table)):
        return ()
    table = renumbered(turn.table, found, turn.rules)
    return _plain_moves(turn.table, table) or (Regroup(bare(table)),)


def _plain_moves(old: Melds, new: Melds) -> Moves | None:
    if len(new) < len(old):
        return None
    moves: list[Move] = [Lay(meld.cards) for meld in new[len(old) :]]
    for number, (was, now) in enumerate(zip(old, new, strict=False)):
        if was is not now:
            if (layoffs := _layoffs(number, was, now)) is None:
                return None
            moves += layoffs
    return tuple(moves)


def _layoffs(number: int, was: Meld, now: Meld) -> Moves | None:
    if was.suit != now.suit or without(was.cards, now.cards):
        return None
    if not was.is_run:
        return tuple(LayOff(card, number) for card in without(now.cards, was.cards))
    start, end = was.rank - now.rank, was.rank - now.rank + len(was.cards)
    if start < 0 or now.cards[start:end] != was.cards:
        return None
    below = (LayOff(card, number, low=True) for card in reversed(now.cards[:start]))
    return (*(LayOff(card, number) for card in now.cards[end:]), *below)
