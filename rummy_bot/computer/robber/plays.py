"""What a hand can play, and the moves that play it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import chain
from typing import NamedTuple

from rummy_bot.computer.robber.opening import opening
from rummy_bot.computer.robber.rearranging import bare, renumbered
from rummy_bot.computer.robber.search import OutOfSteps, Search, Table
from rummy_bot.engine.cards import JOKER, Card, Cards, minus, without
from rummy_bot.engine.melds import Meld, Melds
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Move, Moves, Regroup, Undo
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn


class Effort(NamedTuple):
    """How hard to look for one card's place: the limits on melds robbed, tried in this order,
    and the steps for all of them."""

    robs: tuple[int, ...]
    steps: int


def after(turn: Turn, moves: Iterable[Move]) -> Turn:
    return reduce(step, moves, turn)


def next_step(turn: Turn) -> Move:
    """The way on for a player who lays nothing more."""
    return next((move for move in (Draw(), Done()) if allows(turn, move)), Undo())


def going_out(turn: Turn, steps: int) -> Moves:
    """The moves that play the whole hand, if they are found."""
    with suppress(OutOfSteps):
        table = Search(turn.rules, steps).find(bare(turn.table), turn.hand)
        if table and (first := opening(turn)) is not None:
            turn = after(turn, first)
            return first + _moves_to(turn, table) if turn.hand else first
    return ()


def all_that_goes(turn: Turn, effort: Effort) -> Moves:
    """Open if need be, then place card after card, the dearest first and jokers last."""
    first = opening(turn)
    if first is None:
        return ()
    turn = after(turn, first)
    table, hand, search = bare(turn.table), turn.hand, Search(turn.rules, 0)
    for card in sorted(hand, key=lambda card: (card == JOKER, -card_value(card, turn.rules))):
        if card not in hand:
            continue
        if fuller := _placed(table, card, minus(hand, (card,)), search, effort):
            table, hand = fuller, minus(hand, without(chain(*fuller), chain(*table)))
        else:
            # What fits nowhere can't help another card either.
            hand = tuple(other for other in hand if other != card)
    return first if table == bare(turn.table) else first + _moves_to(turn, table)


def _placed(table: Table, card: Card, spare: Cards, search: Search, effort: Effort) -> Table | None:
    search.steps = effort.steps
    with suppress(OutOfSteps):
        for robs in effort.robs:
            if fuller := search.find(table, (card,), spare, robs):
                return fuller
    return None


def _moves_to(turn: Turn, found: Table) -> Moves:
    """Melds and layoffs where they are all that it takes, since they are easier to follow."""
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
