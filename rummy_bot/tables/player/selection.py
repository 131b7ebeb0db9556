"""Which moves a player means by some selected cards and a button. The engine judges them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rummy_bot.computer.planner import split_into_melds
from rummy_bot.computer.robber import rearrange
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.melds import Meld, Melds, cards_in, extensions, readings
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.moves import (
    BigGin,
    Discard,
    Knock,
    Lay,
    LayOff,
    Move,
    Moves,
    Regroup,
    Swap,
    Undo,
)
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Turn, require_play
from rummy_bot.model.errors import TableCode
from rummy_bot.support.workers import WorkerPool


def one_of(cards: Cards) -> Card:
    if len(cards) != 1:
        raise Refusal(TableCode.SELECT_ONE)
    return cards[0]


async def split(workers: WorkerPool, cards: Cards, rules: Rules) -> Melds:
    if not cards:
        raise Refusal(TableCode.SELECT_CARDS)
    # Where the cards are no melds, the engine says why they aren't even one.
    return await workers.run(split_into_melds, cards, rules) or readings(cards, rules)[:1]


async def melding(workers: WorkerPool, turn: Turn, cards: Cards) -> Moves:
    """In Robber Rummy, cards that are no melds by themselves get a new table."""
    require_play(turn)
    try:
        return tuple(Lay(meld.cards) for meld in await split(workers, cards, turn.rules))
    except Refusal:
        if not (cards and turn.rules.spec.regroups and turn.opened):
            raise
    found = await workers.run(rearrange, turn.table, cards, turn.rules)
    if found.melds is None:
        raise Refusal(TableCode.NO_TABLE_POSSIBLE if found.impossible else TableCode.NO_TABLE_FOUND)
    return (regrouping(found.melds),)


def regrouping(melds: Melds) -> Regroup:
    return Regroup(tuple(meld.cards for meld in melds))


def fits(table: Melds, card: Card, rules: Rules) -> list[LayOff]:
    return [
        LayOff(card, index, low=bool(end))
        for index, meld in enumerate(table)
        for end in range(len(extensions(meld, card, rules)))
    ]


def layoffs(turn: Turn, card: Card) -> list[LayOff]:
    """Each place for the card, or a refusal that says why there is none."""
    require_play(turn)
    fitting = fits(turn.table, card, turn.rules)
    if allowed := [move for move in fitting if allows(turn, move)]:
        return allowed
    if fitting:
        step(turn, fitting[0])
    if any(allows(turn, Swap(card, index)) for index in range(len(turn.table))):
        raise Refusal(TableCode.SWAP_INSTEAD, card=card)
    raise Refusal(TableCode.FITS_NOWHERE, card=card)


def all_laid_off(turn: Turn, cards: Cards) -> Moves:
    """Several cards, each at the first place that it fits once those before it are laid."""
    moves = []
    while cards:
        fitting = (card for card in sorted(cards) if fits(turn.table, card, turn.rules))
        move = layoffs(turn, next(fitting, cards[0]))[0]
        turn, cards = step(turn, move), without(cards, (move.card,))
        moves.append(move)
    return tuple(moves)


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


def passes_up_gin(turn: Turn, move: Discard | Knock) -> bool:
    """Whether a gin is there that scores more than this move. Refuses an illegal one."""
    if not turn.rules.spec.has_showdown:
        return False
    goes_gin = not deadwood(mask_of(step(turn, move).hand)) and isinstance(move, Knock)
    return allows(turn, BigGin()) or not (goes_gin or best_discard(turn)[1])


def other_readings(turn: Turn) -> Iterator[tuple[int, Meld]]:
    """For each meld laid in this draft, its step and the other places that its joker could have."""
    for number, after in enumerate(turn.steps):
        if isinstance(after.move, Lay) and JOKER in after.move.cards:
            for meld in readings(after.move.cards, turn.rules):
                if meld != after.table[-1] and allows(turn, *redone(turn, number, Lay(meld.cards))):
                    yield number, meld


def redone(turn: Turn, number: int, instead: Move) -> Moves:
    """Back to this step of the draft, another move there, and the later steps again."""
    steps = turn.steps[number:]
    later = tuple(after.move for after in steps[1:] if after.move)
    return (*(Undo(),) * len(steps), instead, *later)


@dataclass(frozen=True, slots=True)
class Workbench:
    """Robber Rummy's table while it is regrouped by hand. Once the tray is empty it is a move."""

    turn: Turn
    melds: Melds

    @property
    def tray(self) -> Cards:
        return tuple(sorted(without(cards_in(self.turn.table), cards_in(self.melds))))

    @property
    def hand(self) -> Cards:
        return without(self.turn.hand, without(cards_in(self.melds), cards_in(self.turn.table)))

    def lifted(self, indices: set[int]) -> "Workbench":
        return replace(self, melds=tuple(m for i, m in enumerate(self.melds) if i not in indices))

    def laid(self, melds: Melds) -> "Workbench":
        return self._checked((*self.melds, *melds))

    def laid_off(self, move: LayOff) -> "Workbench":
        if move not in fits(self.melds, move.card, self.turn.rules):
            raise Refusal(TableCode.FITS_NOWHERE, card=move.card)
        longer = extensions(self.melds[move.meld], move.card, self.turn.rules)[move.low]
        return self._checked((*self.melds[: move.meld], longer, *self.melds[move.meld + 1 :]))

    def _checked(self, melds: Melds) -> "Workbench":
        if extra := without(cards_in(melds), (*cards_in(self.turn.table), *self.turn.hand)):
            raise Refusal(RuleCode.NOT_IN_HAND, card=extra[0])
        return replace(self, melds=melds)
