"""What a hand can play, and the moves that play it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import chain
from typing import NamedTuple

from rummy_bot.computer.masks import Held
from rummy_bot.computer.packing import Packing, meld_pieces, packings
from rummy_bot.computer.planner import split_into_melds
from rummy_bot.computer.robber.rearranging import bare, renumbered
from rummy_bot.computer.robber.search import OutOfSteps, Search, Table
from rummy_bot.engine.cards import JOKER, Card, Cards, beyond, minus
from rummy_bot.engine.melds import Meld, Melds, extensions
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Lay, LayOff, Move, Moves, Regroup
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn

_PACKING_WORK = 3_000


class Effort(NamedTuple):
    """How hard to look for a card's place: the limits on melds robbed, tried in this order, and
    the search's steps for one card."""

    robs: tuple[int, ...]
    steps: int


class Play(NamedTuple):
    """The table and the hand after some cards have been played."""

    table: Table
    hand: Cards

    @staticmethod
    def nothing(turn: Turn) -> "Play":
        return Play(bare(turn.table), turn.hand)


def after(turn: Turn, moves: Iterable[Move]) -> Turn:
    return reduce(step, moves, turn)


def hand_melds(hand: Cards, rules: Rules) -> Iterator[Packing]:
    held = Held.of(hand)
    return packings(held, meld_pieces(held, rules), _PACKING_WORK)


def lays(packing: Packing) -> Moves:
    return tuple(move for piece in packing.pieces for move in piece.moves)


def opening(turn: Turn) -> Moves | None:
    """The moves that let the player at the table, if any do. There are none once opened."""
    if turn.opened:
        return ()
    ways = list(hand_melds(turn.hand, turn.rules))
    due = max(1, turn.rules.opening - turn.laid)
    if enough := [way for way in ways if way.value >= due]:
        return lays(min(enough, key=lambda way: (-way.left.jokers, way.left.size, -way.value)))
    if not turn.others_opened and any(way.left.size == way.left.jokers for way in ways):
        # The minimum is waived for a hand that goes down whole.
        if whole := split_into_melds(turn.hand, turn.rules):
            return tuple(Lay(meld.cards) for meld in whole)
    if turn.laid or JOKER in turn.hand:
        for way in sorted(ways, key=lambda way: -way.value)[:3]:
            if turn.laid or way.value + 11 * way.left.jokers >= due:
                if moves := _stretched(turn, lays(way)):
                    return moves
    return None


def _stretched(turn: Turn, moves: Moves) -> Moves | None:
    """Make up the points that these melds lack by lengthening this turn's melds."""
    turn = after(turn, moves)
    while not turn.opened and turn.hand:
        gains = {
            LayOff(card, number, bool(end)): longer.value - meld.value
            for number, meld in enumerate(turn.table[turn.old_melds :], turn.old_melds)
            for card in turn.hand
            for end, longer in enumerate(extensions(meld, card, turn.rules))
        }
        if not gains:
            return None
        move = max(gains, key=lambda move: (move.card != JOKER, gains[move]))
        turn, moves = step(turn, move), (*moves, move)
    return moves


def placed(play: Play, card: Card, spare: Cards, search: Search, effort: Effort) -> Play | None:
    """The play with this card on the table too, helped by any of the spare ones."""
    search.steps = effort.steps
    with suppress(OutOfSteps):
        for robs in effort.robs:
            if table := search.find(play.table, (card,), spare, robs):
                played = beyond(chain(*table), chain(*play.table))
                return Play(table, minus(play.hand, played))
    return None


def everything(play: Play, rules: Rules, effort: Effort) -> Play:
    """Place card after card, the dearest first and jokers last, until none will go."""
    search = Search(rules, 0)
    waiting = sorted(play.hand, key=lambda card: (card != JOKER, card_value(card, rules)))
    stuck: set[Card] = set()
    while waiting:
        card = waiting.pop()
        if card in play.hand and card not in stuck:
            spare = tuple(other for other in minus(play.hand, (card,)) if other not in stuck)
            if further := placed(play, card, spare, search, effort):
                play = further
            else:
                stuck.add(card)
    return play


def moves_for(turn: Turn, play: Play) -> Moves:
    """Melds and layoffs where they are all that it takes, since they are easier to follow."""
    if len(play.hand) == len(turn.hand):
        return ()
    table = renumbered(turn.table, play.table, turn.rules)
    plain = _plain_moves(turn.table, table)
    return (Regroup(bare(table)),) if plain is None else plain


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
    if was.suit != now.suit or beyond(was.cards, now.cards):
        return None
    if not was.is_run:
        return tuple(LayOff(card, number) for card in beyond(now.cards, was.cards))
    start, end = was.rank - now.rank, was.rank - now.rank + len(was.cards)
    if start < 0 or now.cards[start:end] != was.cards:
        return None
    below = (LayOff(card, number, low=True) for card in reversed(now.cards[:start]))
    return (*(LayOff(card, number) for card in now.cards[end:]), *below)
