"""Sets and runs: which cards make one, what it is worth, and what fits onto it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, KING, Card, Cards, card_of
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Aces, Rules

SHORTEST, LONGEST_SET, LONGEST_RUN = 3, 4, 13

_LAST_PLACES = {Aces.LOW: KING, Aces.HIGH: HIGH_ACE, Aces.CORNER: KING + LONGEST_RUN - 1}
_CLEAN = 3  # A clean run has this many natural cards side by side.

# A card is worth this much in an opening. The index is its rank, 14 is an ace after a king, and
# the places after that are those of a run that goes on round the corner.
_TWO_TO_KING = (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)
_WORTH = (0, 1, *_TWO_TO_KING, 11, *_TWO_TO_KING)


@dataclass(frozen=True, slots=True)
class Meld:
    """A valid meld. A run is in order from `rank` (1 to 13) up, and round the corner if the rules
    allow that. A set has no suit, and its jokers come last."""

    cards: Cards
    rank: int
    suit: int | None = None

    @property
    def is_run(self) -> bool:
        return self.suit is not None

    @property
    def value(self) -> int:
        """What it counts towards an opening."""
        if self.is_run:
            return sum(_WORTH[self.rank : self.rank + len(self.cards)])
        return len(self.cards) * _WORTH[HIGH_ACE if self.rank == ACE else self.rank]

    @property
    def is_clean_run(self) -> bool:
        """Whether it is a run with three natural cards side by side."""
        starts = range(len(self.cards) - _CLEAN + 1)
        return self.is_run and any(JOKER not in self.cards[n : n + _CLEAN] for n in starts)

    def rank_at(self, place: int) -> int:
        """The rank, 1 to 13, of the card or joker at this place."""
        return (self.rank + place - 1) % 13 + 1 if self.is_run else self.rank

    @property
    def stood_for(self) -> Cards:
        """The cards that its jokers may stand for. In a set these are all four of the rank."""
        suits = range(4) if self.suit is None else (self.suit,)
        places = (place for place, card in enumerate(self.cards) if card == JOKER)
        return tuple(card_of(self.rank_at(place), suit) for place in places for suit in suits)


Melds = tuple[Meld, ...]


class Contract(NamedTuple):
    """The sets and runs that a player must lay to open, in a game that prescribes them."""

    sets: int
    runs: int

    def without(self, melds: Melds) -> "Contract":
        """What is left of it after these melds. A number is negative if there are too many."""
        runs = sum(meld.is_run for meld in melds)
        return Contract(self.sets - (len(melds) - runs), self.runs - runs)


def cards_in(melds: Iterable[Meld]) -> Cards:
    return tuple(card for meld in melds for card in meld.cards)


def top_rank(rules: Rules) -> int:
    return HIGH_ACE if rules.aces else KING


def last_place(aces: Aces) -> int:
    """The highest place in a run, where 14 is an ace after a king and 15 the 2 after that."""
    return _LAST_PLACES[aces]


def most_jokers(rules: Rules) -> int:
    if rules.one_joker_limit:
        return 1
    return 2 if rules.two_joker_limit else LONGEST_RUN


def readings(cards: Cards, rules: Rules) -> Melds:
    """Every meld that these cards make, the one worth most first. Refuses if there is none."""
    naturals = [card for card in cards if card != JOKER]
    if len(cards) < SHORTEST:
        raise Refusal(RuleCode.MELD_TOO_SHORT)
    if len(naturals) < 2:
        raise Refusal(RuleCode.TWO_NATURALS)
    if len(cards) - len(naturals) > most_jokers(rules):
        raise Refusal(RuleCode.TOO_MANY_JOKERS, most=most_jokers(rules))
    if all(card.rank == naturals[0].rank for card in naturals):
        if fault := rules.game.set_fault(cards):
            raise Refusal(fault)
        return (Meld(tuple(sorted(cards)), naturals[0].rank),)
    runs = sorted(_runs(naturals, len(cards), rules), key=lambda run: (-run.value, -run.rank))
    if not runs:
        raise Refusal(RuleCode.NOT_A_MELD, cards=cards)
    if len(cards) < rules.game.shortest_run:
        raise Refusal(RuleCode.RUN_TOO_SHORT, least=rules.game.shortest_run)
    return tuple(runs)


def _runs(naturals: list[Card], length: int, rules: Rules) -> Iterator[Meld]:
    if length > LONGEST_RUN:
        return
    suit = naturals[0].suit
    for low in range(ACE, min(KING, last_place(rules.aces) - length + 1) + 1):
        places = [card_of(rank, suit) for rank in range(low, low + length)]
        cards = tuple(card if card in naturals else JOKER for card in places)
        if length - cards.count(JOKER) == len(naturals):
            yield Meld(cards, low, suit)


def read_meld(cards: Cards, rules: Rules) -> Meld:
    """The meld as written if that is a run from low to high, else the reading worth most."""
    found = readings(cards, rules)
    return next((meld for meld in found if meld.cards == cards), found[0])


def extensions(meld: Meld, card: Card, rules: Rules) -> Melds:
    """What the meld can become with this card laid off, the high end first."""
    cards = meld.cards
    if card == JOKER and cards.count(JOKER) >= most_jokers(rules):
        return ()
    if meld.suit is None:
        if (card == JOKER or card.rank == meld.rank) and not rules.game.set_fault((*cards, card)):
            return (Meld(tuple(sorted((*cards, card))), meld.rank),)
        return ()
    if len(cards) >= LONGEST_RUN:
        return ()
    longer = []
    above, below = meld.rank + len(cards), meld.rank - 1
    if rules.round_the_corner:
        below = below or KING
    if above <= last_place(rules.aces) and card in (JOKER, card_of(above, meld.suit)):
        longer.append(Meld((*cards, card), meld.rank, meld.suit))
    if below >= ACE and card in (JOKER, card_of(below, meld.suit)):
        longer.append(Meld((card, *cards), below, meld.suit))
    return tuple(longer)


def swapped(meld: Meld, card: Card, rules: Rules) -> Meld:
    """The meld with this card in place of a joker, or a refusal."""
    cards = meld.cards
    if meld.suit is not None:
        for place, held in enumerate(cards):
            if held == JOKER and card == card_of(meld.rank + place, meld.suit):
                return Meld((*cards[:place], card, *cards[place + 1 :]), meld.rank, meld.suit)
    elif JOKER in cards and card.rank == meld.rank and not rules.game.swaps_in_sets:
        raise Refusal(RuleCode.JOKER_STAYS_IN_SET)
    elif JOKER in cards and card.rank == meld.rank and card not in cards:
        after = tuple(sorted((*cards[:-1], card)))
        if rules.strict_set_swap and (JOKER in after or len(after) < LONGEST_SET):
            raise Refusal(RuleCode.STRICT_SET_SWAP)
        return Meld(after, meld.rank)
    raise Refusal(RuleCode.NO_JOKER_TO_SWAP, card=card)


def possible_melds(hand: Cards, rules: Rules) -> Iterator[Meld]:
    """The melds in a hand, with jokers only where the hand lacks the card or the set is short."""
    held, shortest = set(hand), rules.game.shortest_run
    jokers = min(hand.count(JOKER), most_jokers(rules))
    for rank in range(ACE, KING + 1):
        same = sorted(card for card in hand if card.rank == rank)
        for size in range(len(same), 1, -1):
            for naturals in dict.fromkeys(combinations(same, size)):
                for wild in range(max(0, SHORTEST - size), jokers + 1):
                    if not rules.game.set_fault(cards := naturals + (JOKER,) * wild):
                        yield Meld(cards, rank)
    for suit in range(4):
        line = [card_of(rank, suit) for rank in range(ACE, last_place(rules.aces) + 1)]
        line = [card if card in held else JOKER for card in line]
        for start in range(KING):
            for end in range(start + shortest, min(start + LONGEST_RUN, len(line)) + 1):
                cards = tuple(line[start:end])
                wild = cards.count(JOKER)
                if wild > jokers:
                    break
                if len(cards) - wild >= 2:
                    yield Meld(cards, start + 1, suit)
