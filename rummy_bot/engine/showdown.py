"""Knocking: its limit, and the showdown of melds, layoffs and deadwood that follows it."""

from dataclasses import dataclass
from itertools import product

from rummy_bot.engine.cards import ACE, KING, Card, Cards, card_of
from rummy_bot.engine.deadwood import best_arrangements, cards_of, deadwood, mask_of
from rummy_bot.engine.melds import Meld, Melds
from rummy_bot.engine.rules import Rules

KNOCK_LIMIT = 10
_SPADES = 0


@dataclass(frozen=True, slots=True)
class Arrangement:
    melds: Melds
    loose: Cards
    layoffs: tuple[tuple[Card, int], ...] = ()  # The number says which of the knocker's melds.

    @property
    def deadwood(self) -> int:
        return sum(min(card.rank, 10) for card in self.loose)


@dataclass(frozen=True, slots=True)
class Showdown:
    knocker: int
    hands: tuple[Arrangement, ...]


def knock_limit(rules: Rules, upcard: Card | None) -> int:
    """The most deadwood that may be knocked with in a hand that began with this upcard."""
    if not rules.oklahoma or upcard is None:
        return KNOCK_LIMIT
    return 0 if upcard.rank == ACE else min(upcard.rank, KNOCK_LIMIT)


def counts_double(rules: Rules, upcard: Card | None) -> bool:
    """Whether a hand that began with this upcard scores twice its points."""
    return rules.oklahoma and rules.spades_double and upcard is not None and upcard.suit == _SPADES


def arrange(hand: Cards) -> Arrangement:
    """The melds that leave the least deadwood. Of equal ones, those that allow fewest layoffs."""
    mask = mask_of(hand)

    def openness(masks: tuple[int, ...]) -> tuple[int, int, tuple[int, ...]]:
        fitting = {way[0] for each in masks for way in _ways_on(_meld(each)) if way}
        return len(fitting - set(hand)), len(masks), masks

    masks = min(best_arrangements(mask), key=openness)
    return Arrangement(tuple(map(_meld, sorted(masks))), cards_of(mask - sum(masks)))


def defend(hand: Cards, against: Melds) -> Arrangement:
    """The defender's melds and layoffs, chosen together for the least deadwood."""
    mask = mask_of(hand)
    # Runs come first: a card that also fits a set may be needed to carry the ones behind it.
    targets = sorted(enumerate(against), key=lambda target: not target[1].is_run)
    options = []
    for index, meld in targets:
        for way in _ways_on(meld):
            reach = next((n for n, card in enumerate(way) if card not in hand), len(way))
            options.append([[(card, index) for card in way[:n]] for n in range(reach + 1)])

    def laid_off(choice: tuple[list[tuple[Card, int]], ...]) -> dict[Card, int]:
        places: dict[Card, int] = {}
        for chain in choice:
            for card, index in chain:
                places.setdefault(card, index)
        return places

    layoffs = min(
        map(laid_off, product(*options)),
        key=lambda places: (deadwood(mask - mask_of(places)), len(places)),
    )
    kept = arrange(cards_of(mask - mask_of(layoffs)))
    return Arrangement(kept.melds, kept.loose, tuple(layoffs.items()))


def _meld(mask: int) -> Meld:
    cards = cards_of(mask)
    return Meld(cards, cards[0].rank, cards[0].suit if cards[0].suit == cards[1].suit else None)


def _ways_on(meld: Meld) -> list[list[Card]]:
    """For each open end of a meld, the cards that could go there, in order."""
    if meld.suit is None:
        return [[card for suit in range(4) if (card := card_of(meld.rank, suit)) not in meld.cards]]
    up, down = range(meld.rank + len(meld.cards), KING + 1), range(meld.rank - 1, ACE - 1, -1)
    return [[card_of(rank, meld.suit) for rank in ranks] for ranks in (up, down)]
