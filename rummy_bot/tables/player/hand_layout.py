"""The order in which a player sees their cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rummy_bot.computer.grouping import groups_in
from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, Card, Cards, without
from rummy_bot.engine.melds import Contract, Melds, cards_in
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.showdown import arrange
from rummy_bot.model.profiles import Sort

Pick = tuple[Card, int]
"""One card on show: the card, and how many copies of it stand before it."""

_SUIT_PLACES = (0, 1, 3, 2, 4)  # This order alternates black and red suits.


@dataclass(frozen=True, slots=True)
class HandLayout:
    groups: tuple[Cards, ...]
    loose: Cards
    tray: Cards = ()

    @property
    def cards(self) -> Cards:
        return (*self.tray, *(card for group in self.groups for card in group), *self.loose)

    @property
    def picks(self) -> list[Pick]:
        return picks_of(self.cards)


def picks_of(cards: Cards) -> list[Pick]:
    return [(card, cards[:place].count(card)) for place, card in enumerate(cards)]


@lru_cache(maxsize=2048)
def melds_held(hand: Cards, rules: Rules, due: Contract | None = None) -> Melds:
    return groups_in(hand, rules, due) if rules.lays_melds else arrange(hand).melds


@lru_cache(maxsize=2048)
def layout_of(
    hand: Cards, rules: Rules, sort: Sort, own_order: Cards = (), melds: Melds = ()
) -> HandLayout:
    """The hand sorted, or in the player's own order with new cards last. It holds `melds`."""
    if rules.lays_melds and (own_order or sort is not Sort.MELDS):
        melds = ()

    def place(card: Card) -> tuple[bool, int, int]:
        rank = HIGH_ACE if card.rank == ACE and rules.aces else card.rank
        suit = _SUIT_PLACES[card.suit]
        return (card == JOKER, rank, suit) if sort is Sort.RANK else (card == JOKER, suit, rank)

    loose = tuple(sorted(without(hand, cards_in(melds)), key=place))
    placed = without(own_order, without(own_order, loose))
    return HandLayout(tuple(meld.cards for meld in melds), placed + without(loose, placed))


def next_sort(sort: Sort, rules: Rules) -> Sort:
    """The next sort order.

    Where melds stay in the hand they always come first, which leaves two orders for the rest.
    """
    if not rules.lays_melds:
        return Sort.MELDS if sort is Sort.RANK else Sort.RANK
    return {Sort.MELDS: Sort.SUIT, Sort.SUIT: Sort.RANK, Sort.RANK: Sort.MELDS}[sort]


def moved_to(layout: HandLayout, chosen: list[Pick], target: Pick) -> Cards:
    """The hand's order with the chosen cards in the target's place. The target shifts towards
    where they came from."""
    picks = layout.picks
    rest = [pick for pick in picks if pick not in chosen]
    place = rest.index(target) + (picks.index(chosen[0]) < picks.index(target))
    return tuple(card for card, _ in (*rest[:place], *chosen, *rest[place:]))


def order_without(order: Cards, gone: Cards, selected: Sequence[Pick]) -> Cards:
    """The order once these cards have left. Of twins the selected one leaves, or else the last."""
    picks = picks_of(order)
    for card in gone:
        copies = [pick for pick in picks if pick[0] == card]
        if copies:
            picks.remove(next((pick for pick in copies if pick in selected), copies[-1]))
    return tuple(card for card, _ in picks)
