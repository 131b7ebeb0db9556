"""Cards, and hands as sorted tuples of them. Twins from two decks are the same card."""

from collections.abc import Iterable
from typing import Any

from rummy_bot.engine.refusal import Refusal, RuleCode

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SIGNS = "♠♥♦♣"
ACE, KING, HIGH_ACE = 1, 13, 14


class Card(int):
    """A card, as the number 16 × suit + rank.

    So `1 << card` gives each suit 16 bits of a mask. The joker has rank 0.
    """

    rank: int
    suit: int

    def __new__(cls, number: int) -> "Card":
        card = super().__new__(cls, number)
        card.suit, card.rank = divmod(number, 16)
        return card

    def __repr__(self) -> str:
        return RANKS[self.rank - 1] + SUITS[self.suit] if self.rank else "*"

    def __reduce__(self) -> tuple[Any, ...]:
        return _numbered, (int(self),)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(16 * suit + rank) for suit in range(4) for rank in range(ACE, KING + 1))
JOKER = Card(64)
BY_NUMBER = {int(card): card for card in (*DECK, JOKER)}


def _numbered(number: int) -> Card:
    return BY_NUMBER[number]


def card_of(rank: int, suit: int) -> Card:
    """The card of a rank from 1 to 14, where both ends are the ace."""
    return DECK[13 * suit + (rank - 1) % 13]


def plus(hand: Cards, *cards: Card) -> Cards:
    return tuple(sorted((*hand, *cards)))


def minus(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand without these cards, all of which it must hold."""
    left = list(hand)
    for card in cards:
        if card not in left:
            raise Refusal(RuleCode.NOT_IN_HAND, card=card)
        left.remove(card)
    return tuple(left)


def without(cards: Iterable[Card], others: Iterable[Card]) -> Cards:
    """What remains of `cards` when each of `others` cancels one copy, if there is one."""
    left = list(cards)
    for card in others:
        if card in left:
            left.remove(card)
    return tuple(left)
