"""Which moves a player means by some selected cards and a button. The engine judges them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce

from rummy_bot.computer.grouping import as_melds
from rummy_bot.computer.regrouping.rearranging import rearrange
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.laying import places_for, with_meld
from rummy_bot.engine.melds import Contract, Meld, Melds, cards_in, readings
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Lay, LayOff, Move, Moves, Regroup, Swap, Undo
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Turn, require_play
from rummy_bot.model.errors import TableCode
from rummy_bot.support.workers import WorkerPool

_MOST_TABLES = 60  # The search for layoffs looks at no more tables than this.


def one_of(cards: Cards) -> Card:
    if len(cards) != 1:
        raise Refusal(TableCode.SELECT_ONE)
    return cards[0]


async def split(
    workers: WorkerPool, cards: Cards, rules: Rules, due: Contract | None = None
) -> Melds:
    if not cards:
        raise Refusal(TableCode.SELECT_CARDS)
    # If the cards can't be split into melds, `readings` raises the refusal that says why.
    return await workers.run(as_melds, cards, rules, due) or readings(cards, rules)[:1]


async def melding(workers: WorkerPool, turn: Turn, cards: Cards) -> Moves:
    """The moves that meld these cards.

    Where the table may be regrouped, cards that make no meld are worked into it.
    """
    require_play(turn)
    try:
        melds = await split(workers, cards, turn.rules, turn.melds_due)
        return tuple(Lay(meld.cards) for meld in melds)
    except Refusal:
        if longer := lengthening(turn, cards):
            return longer
        if not (cards and Regroup in turn.rules.game.moves and turn.opened):
            raise
    found = await workers.run(rearrange, turn.table, cards, turn.rules)
    if found.melds is None:
        raise Refusal(TableCode.NO_TABLE_POSSIBLE if found.impossible else TableCode.NO_TABLE_FOUND)
    return (regrouping(found.melds),)


def regrouping(melds: Melds) -> Regroup:
    return Regroup(tuple(meld.cards for meld in melds))


def layoffs(turn: Turn, card: Card) -> list[LayOff]:
    """Each place for the card, or a refusal that says why there is none."""
    require_play(turn)
    fitting = list(places_for(card, turn.table, turn.rules))
    if allowed := [move for move in fitting if allows(turn, move)]:
        return allowed
    if fitting:
        step(turn, fitting[0])
    if any(allows(turn, Swap(card, index)) for index in range(len(turn.table))):
        raise Refusal(TableCode.SWAP_INSTEAD, card=card)
    raise Refusal(TableCode.FITS_NOWHERE, card=card)


def first_open(turn: Turn) -> int:
    """The first meld that the player may add to: before opening, only this turn's."""
    return 0 if turn.opened else turn.old_melds


def most_laid_off(table: Melds, cards: Cards, rules: Rules, first: int = 0) -> tuple[LayOff, ...]:
    """As many of the cards as fit on the melds from `first` on, in an order that works."""
    best: tuple[LayOff, ...] = ()
    seen: set[Melds] = set()

    def go_on(melds: Melds, left: Cards, made: tuple[LayOff, ...]) -> None:
        nonlocal best
        best = max(best, made, key=len)
        moves: dict[LayOff, Meld] = {}
        for card in dict.fromkeys(left):
            moves |= places_for(card, melds, rules, first)
        # A card on a run may make room for another, so those are tried first, and jokers last.
        for move in sorted(moves, key=lambda m: (m.card == JOKER, not melds[m.meld].is_run)):
            if len(best) == len(cards) or len(seen) >= _MOST_TABLES:
                return
            if (longer := with_meld(melds, move.meld, moves[move])) not in seen:
                seen.add(longer)
                go_on(longer, without(left, (move.card,)), (*made, move))

    go_on(table, cards, ())
    return best


def lengthening(turn: Turn, cards: Cards) -> Moves:
    """The layoffs that put all these cards on melds of this turn, if there are any."""
    moves = most_laid_off(turn.table, cards, turn.rules, turn.old_melds)
    return moves if len(moves) == len(cards) else ()


def all_laid_off(turn: Turn, cards: Cards) -> Moves:
    """Layoffs for all the cards, or a refusal that says why one of them has no place."""
    require_play(turn)
    moves = most_laid_off(turn.table, cards, turn.rules, first_open(turn))
    turn = reduce(step, moves, turn)
    # Those layoffs may have completed the opening, so the other cards can have a place by now.
    for card in without(cards, (move.card for move in moves)):
        moves += (layoffs(turn, card)[0],)
        turn = step(turn, moves[-1])
    return moves


def swaps(turn: Turn, card: Card) -> list[Swap]:
    """Each joker that the card frees, or a refusal that says why there is none."""
    allowed, why_not = [], Refusal(TableCode.SWAPS_NOWHERE, card=card)
    for move in (Swap(card, index) for index in range(len(turn.table))):
        try:
            step(turn, move)
            allowed.append(move)
        except Refusal as refusal:
            why_not = why_not if refusal.code is RuleCode.NO_JOKER_TO_SWAP else refusal
    if not allowed:
        raise why_not
    return allowed


def other_readings(turn: Turn) -> Iterator[tuple[int, Meld]]:
    """For each meld laid in this draft, its step and the other places that its joker could have."""
    for number, after in enumerate(turn.steps):
        if isinstance(after.move, Lay) and JOKER in after.move.cards:
            for meld in readings(after.move.cards, turn.rules):
                if meld != after.table[-1] and allows(turn, *redone(turn, number, Lay(meld.cards))):
                    yield number, meld


def redone(turn: Turn, number: int, instead: Move) -> Moves:
    """The moves that undo back to this step, play `instead`, and repeat the later steps."""
    steps = turn.steps[number:]
    later = tuple(after.move for after in steps[1:] if after.move)
    return (*(Undo(),) * len(steps), instead, *later)


@dataclass(frozen=True, slots=True)
class Workbench:
    """Robber Rummy's table while it is regrouped by hand. Once the tray is empty it is a move."""

    turn: Turn
    melds: Melds
    before: "Workbench | None" = field(default=None, compare=False)  # Undo leads here.

    @property
    def tray(self) -> Cards:
        return tuple(sorted(without(cards_in(self.turn.table), cards_in(self.melds))))

    @property
    def hand(self) -> Cards:
        return without(self.turn.hand, without(cards_in(self.melds), cards_in(self.turn.table)))

    def lifted(self, indices: set[int]) -> "Workbench":
        return self._with(tuple(meld for n, meld in enumerate(self.melds) if n not in indices))

    def laid(self, melds: Melds) -> "Workbench":
        return self._with((*self.melds, *melds))

    def layoffs(self, cards: Cards) -> list[tuple[LayOff, ...]]:
        """Each place for one card, or one way for several. Refuses if a card has no place."""
        if not cards:
            raise Refusal(TableCode.SELECT_CARDS)
        moves = most_laid_off(self.melds, cards, self.turn.rules)
        if left := without(cards, (move.card for move in moves)):
            raise Refusal(TableCode.FITS_NOWHERE, card=left[0])
        if len(cards) > 1:
            return [moves]
        return [(move,) for move in places_for(cards[0], self.melds, self.turn.rules)]

    def laid_off(self, *moves: LayOff) -> "Workbench":
        melds = self.melds
        for move in moves:
            if not (longer := places_for(move.card, melds, self.turn.rules).get(move)):
                raise Refusal(TableCode.FITS_NOWHERE, card=move.card)
            melds = with_meld(melds, move.meld, longer)
        return self._with(melds)

    def _with(self, melds: Melds) -> "Workbench":
        if extra := without(cards_in(melds), (*cards_in(self.turn.table), *self.turn.hand)):
            raise Refusal(RuleCode.NOT_IN_HAND, card=extra[0])
        return Workbench(self.turn, melds, self if self.tray else None)
