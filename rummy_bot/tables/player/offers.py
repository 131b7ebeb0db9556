"""What each button would play now, and whether the turn could be finished afterwards.

The panel's labels and colours and the buttons' handlers all ask here, so they can't disagree.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rummy_bot.computer.grouping import as_melds, is_needed
from rummy_bot.computer.planner import split_into_melds
from rummy_bot.computer.regrouping.rearranging import bare, renumbered
from rummy_bot.computer.regrouping.search import Search
from rummy_bot.engine.cards import JOKER, Card, Cards, without
from rummy_bot.engine.laying import places_for
from rummy_bot.engine.melds import SHORTEST, Melds
from rummy_bot.engine.modes import tried
from rummy_bot.engine.moves import Discard, Knock, Lay, LayOff, Move, Moves, Regroup, Swap
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.tables.player import selection
from rummy_bot.tables.player.finishing import can_end, can_finish, way_on
from rummy_bot.tables.player.selection import Workbench

# Beyond these limits a button stays grey, and a worker does the search when it is tapped.
_MOST_SPLIT, _SEARCH_STEPS, _MOST_ROBS = 15, 400, 3


class Offer(NamedTuple):
    """Moves that the engine accepts."""

    moves: Moves
    after: Turn
    sound: bool  # The turn can be finished after these moves.


@dataclass(frozen=True, slots=True)
class Offers:
    """What each button would play.

    Where a button has several offers, it asks which one is meant.
    """

    meld: tuple[Offer, ...] = ()
    lay_off: tuple[Offer, ...] = ()
    swap: tuple[Offer, ...] = ()
    discard: tuple[Offer, ...] = ()
    knock: tuple[Offer, ...] = ()


def any_sound(offers: Iterable[Offer]) -> bool:
    return any(offer.sound for offer in offers)


def offered(turn: Turn, *choices: Moves) -> tuple[Offer, ...]:
    """Those of the choices that the engine accepts."""
    ends = ((moves, tried(turn, moves)) for moves in choices if moves)
    return tuple(Offer(moves, end, can_finish(end)) for moves, end in ends if end)


@lru_cache(maxsize=256)
def offers_for(turn: Turn, selected: Cards, groups: tuple[Cards, ...]) -> Offers:
    """The offers for the selected cards, or the obvious moves if none is selected. `groups` are
    the melds in the hand."""
    if turn.phase is not Phase.PLAY:
        return Offers()
    game = turn.rules.game
    if Knock in game.moves:
        cards = selected or (game.best_knock(turn).card,)
        if len(cards) > 1:
            return Offers()
        return Offers(
            discard=offered(turn, (Discard(*cards),)), knock=offered(turn, (Knock(*cards),))
        )
    if not selected:
        return Offers(
            meld=offered(turn, tuple(map(Lay, groups))),
            lay_off=offered(turn, _all_that_fits(turn)),
            swap=offered(turn, *((swap,) for swap in possible_swaps(turn))),
            discard=offered(turn, tuple(map(Discard, _spare(turn, groups)))),
        )
    discard = offered(turn, (Discard(*selected),)) if len(selected) == 1 else ()
    lay_off = offered(turn, *_layoffs(turn, selected))
    return Offers(
        meld=offered(turn, _melding(turn, selected, may_rob=not lay_off)),
        lay_off=lay_off,
        swap=offered(turn, *((s,) for s in possible_swaps(turn) if (s.card,) == selected)),
        discard=discard,
    )


@lru_cache(maxsize=1024)
def obvious_offers(turn: Turn, groups: tuple[Cards, ...]) -> Offers:
    """The offers with no card selected. If the turn can't end yet and none of the usual moves
    helps, as with a joker that must be played, a move that does help takes their place."""
    offers = offers_for(turn, (), groups)
    usual = (*offers.meld, *offers.lay_off, *offers.swap)
    if turn.phase is not Phase.PLAY or any_sound(usual) or can_end(turn) or not can_finish(turn):
        return offers
    match way_on(turn):
        case Lay() as move:
            return replace(offers, meld=offered(turn, (move,)))
        case LayOff(card):
            return replace(offers, lay_off=offered(turn, *_layoffs(turn, (card,))))
    return offers


@lru_cache(maxsize=1024)
def possible_swaps(turn: Turn) -> tuple[Swap, ...]:
    if not turn.opened or Swap not in turn.rules.game.moves:
        return ()
    swaps = _swaps_for(dict.fromkeys(turn.hand), turn.table)
    return tuple(swap for swap in swaps if tried(turn, (swap,)))


def _swaps_for(cards: Iterable[Card], table: Melds) -> list[Swap]:
    """Each card with each meld in which a joker stands for it."""
    return [
        Swap(card, index)
        for index, meld in enumerate(table)
        if JOKER in meld.cards
        for card in cards
        if card in meld.stood_for and card not in meld.cards
    ]


def _spare(turn: Turn, groups: tuple[Cards, ...]) -> Cards:
    """The card that it is obvious to discard, if there is one."""
    if len(allowed := set(turn.hand) - {turn.kept_card}) == 1:
        return tuple(allowed)
    card, loose = turn.drawn, without(turn.hand, (card for group in groups for card in group))
    if card is None or card == JOKER or card in turn.played or card not in loose:
        return ()
    fits = places_for(card, turn.table, turn.rules) or _swaps_for((card,), turn.table)
    return () if fits or is_needed(card, turn.hand, turn.melds_due) else (card,)


def _all_that_fits(turn: Turn) -> Moves:
    naturals = tuple(card for card in turn.hand if card != JOKER)
    moves = selection.most_laid_off(turn.table, naturals, turn.rules, selection.first_open(turn))
    keeps_one = turn.rules.game.needs_final_discard(turn) and len(moves) == len(turn.hand)
    return moves[:-1] if keeps_one else moves


def _layoffs(turn: Turn, cards: Cards) -> list[Moves]:
    if len(cards) == 1:
        places = list(places_for(cards[0], turn.table, turn.rules))
        if not turn.rules.game.swaps_in_sets:
            # Such sets never fill up or give a card back, so it doesn't matter which one is chosen.
            sets = [move for move in places if not turn.table[move.meld].is_run]
            places = [move for move in places if move not in sets[:-1]]
        return [(move,) for move in places]
    moves = selection.most_laid_off(turn.table, cards, turn.rules, selection.first_open(turn))
    return [moves] if len(moves) == len(cards) else []


def _melding(turn: Turn, cards: Cards, *, may_rob: bool) -> Moves:
    if len(cards) > _MOST_SPLIT:
        return ()
    if len(cards) >= SHORTEST and (melds := as_melds(cards, turn.rules, turn.melds_due)):
        return tuple(Lay(meld.cards) for meld in melds)
    if longer := selection.lengthening(turn, cards):
        return longer
    if may_rob and Regroup in turn.rules.game.moves and turn.opened:
        return _regrouping(turn.table, cards, (), turn.rules)
    return ()


def _regrouping(table: Melds, cards: Cards, spare: Cards, rules: Rules) -> Moves:
    """A table that takes the cards, if a short search finds one."""
    found = Search(rules, _SEARCH_STEPS).gentlest(bare(table), cards, spare, range(_MOST_ROBS + 1))
    return () if found is None else (selection.regrouping(renumbered(table, found, rules)),)


@lru_cache(maxsize=256)
def bench_can_finish(bench: Workbench) -> bool:
    """Whether the tray can be emptied, and the turn finished after that."""
    turn = bench.turn
    moves: tuple[Move, ...] = (selection.regrouping(bench.melds),)
    if bench.tray:
        moves = _regrouping(bench.melds, bench.tray, bench.hand, turn.rules)
    return any_sound(offered(turn, moves))


def bench_offers(bench: Workbench, cards: Cards) -> tuple[bool, bool]:
    """Whether the turn could be finished after Meld, and after Lay off, with these cards."""
    rules, melded, laid_off = bench.turn.rules, False, False
    if 0 < len(cards) <= _MOST_SPLIT:
        with suppress(Refusal):
            melds = split_into_melds(cards, rules)
            melded = melds is not None and bench_can_finish(bench.laid(melds))
        with suppress(Refusal):
            ways = bench.layoffs(cards)
            laid_off = any(bench_can_finish(bench.laid_off(*moves)) for moves in ways)
    return melded, laid_off
