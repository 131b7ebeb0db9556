"""Finding melds among cards: all of a selection, or as much of a hand as will go."""

from collections.abc import Iterator
from itertools import combinations

from rummy_bot.computer.masks import EVERY_SUIT, Held, each_card, in_melds, ranks_held, suit_line
from rummy_bot.computer.packing import meld_pieces, packings
from rummy_bot.engine.cards import ACE, JOKER, KING, Card, Cards, card_of
from rummy_bot.engine.melds import (
    LONGEST_RUN,
    LONGEST_SET,
    SHORTEST,
    Meld,
    Melds,
    last_place,
    most_jokers,
)
from rummy_bot.engine.rules import Rules

_SORT_WORK = 1_000
_EXACT_CARDS = 16
_SERVED_BY_A_JOKER = 4  # One joker melds at most four loose cards, as in 3 4 * 6 7.
# After this many melds the search stops improving a split, or starts afresh if it has found none.
_IMPROVING_WORK, _SPLIT_WORK = 3_000, 5_000
_FIRST_RANKS = (ACE, 11, 5, 8, 13, 3)

_Split = tuple[int, Melds]  # The number is what the melds count towards an opening.


def melds_in_hand(hand: Cards, rules: Rules) -> Melds:
    """Melds that share no card and leave few natural cards over. Quick rather than perfect."""
    held = Held.of(hand)
    best = min(
        packings(held, meld_pieces(held, rules), _SORT_WORK),
        key=lambda way: (way.left.naturals, -way.left.jokers, -way.value),
    )
    return tuple(sorted((piece.meld for piece in best.pieces), key=lambda meld: meld.cards))


def split_into_melds(cards: Cards, rules: Rules) -> Melds | None:
    """All the cards as melds: the split worth most for an opening, then with fewest melds.
    If the opening needs a clean run, a split with one is preferred while it has the points.

    The work is bounded, so a very large selection gets a valid split that may not be the best.
    """
    held = Held.of(cards)
    if held.size < len(cards):  # Some card was given three times.
        return None
    # A search that gets stuck often succeeds when it begins at another rank.
    thrifty = len(cards) > _EXACT_CARDS
    for first_rank in _FIRST_RANKS:
        splitter = _Splitter(rules, first_rank, thrifty=thrifty)
        if split := splitter.best(held):
            if rules.clean_run and not any(meld.is_clean_run for meld in split[1]):
                clean = _Splitter(rules, first_rank, thrifty=thrifty).best(held, clean=True)
                if clean and clean[0] >= min(split[0], rules.opening):
                    return clean[1]
            return split[1]
        if splitter.work <= _SPLIT_WORK:
            if not thrifty:
                break
            thrifty = False
    return None


class _Splitter:
    """Splits cards into melds.

    Every card must go somewhere, so it is enough to try each meld for one of them.
    """

    def __init__(self, rules: Rules, first_rank: int, *, thrifty: bool) -> None:
        self.rules = rules
        self.first_rank = first_rank
        self.thrifty = thrifty  # If set, a joker replaces a held card only in a run of three.
        self.work = 0
        self.known: dict[tuple[Held, bool], _Split | None] = {(Held(0, 0, 0), False): (0, ())}

    def best(self, held: Held, *, clean: bool = False) -> _Split | None:
        """Find the best split. With `clean`, one of the melds must be a clean run."""
        if (key := (held, clean)) not in self.known:
            self.known[key] = self._search(held, clean) if held.once else None
        return self.known[key]

    def _search(self, held: Held, clean: bool) -> _Split | None:
        # A card that needs a joker has few melds, so a hopeless split fails soonest there.
        awkward = self._awkward(held)
        if awkward.bit_count() > _SERVED_BY_A_JOKER * held.jokers:
            return None
        pool = awkward or held.once
        ranks = ranks_held(pool)[0]
        ranks = ranks >> self.first_rank << self.first_rank or ranks
        card = next(each_card(pool & (ranks & -ranks) * EVERY_SUIT))
        found: _Split | None = None
        for jokers in range(min(held.jokers, most_jokers(self.rules)) + 1):
            if self._is_spent(found):
                break
            melds = self._melds_with(card, held.once, jokers)
            steps = [(meld, held.without(Held.of(meld.cards).once, jokers)) for meld in melds]
            self.work += len(steps)
            for meld, left in sorted(steps, key=lambda step: self._awkward(step[1]).bit_count()):
                if self._is_spent(found):
                    break
                if rest := self.best(left, clean=clean and not meld.is_clean_run):
                    value, split = rest[0] + meld.value, (meld, *rest[1])
                    if not found or (value, -len(split)) > (found[0], -len(found[1])):
                        found = (value, split)
        return found

    def _is_spent(self, found: object) -> bool:
        return self.work > (_IMPROVING_WORK if found else _SPLIT_WORK)

    def _awkward(self, held: Held) -> int:
        """The cards that are in no meld without a joker."""
        return held.once & ~in_melds(held.once, self.rules.aces)

    def _melds_with(self, card: Card, mask: int, jokers: int) -> Iterator[Meld]:
        """The melds that hold this card and exactly this many jokers."""
        others = tuple(each_card(mask & EVERY_SUIT << card.rank & ~(1 << card)))
        for size in range(LONGEST_SET - jokers - 1, max(0, SHORTEST - jokers - 2), -1):
            for partners in combinations(others, size):
                yield Meld((*sorted((card, *partners)), *(JOKER,) * jokers), card.rank)
        lane, last = suit_line(mask, card.suit, self.rules.aces), last_place(self.rules.aces)
        for place in range(card.rank, last + 1, KING):
            for low, high in self._spans(lane, place, last, jokers):
                ranks = range(low, high + 1)
                lacking = [rank for rank in ranks if not lane >> rank & 1]
                if self.thrifty and len(lacking) < jokers and len(ranks) > SHORTEST:
                    continue
                spare = [rank for rank in ranks if lane >> rank & 1 and rank != place]
                for replaced in combinations(spare, jokers - len(lacking)):
                    wild = (*lacking, *replaced)
                    run = tuple(JOKER if r in wild else card_of(r, card.suit) for r in ranks)
                    yield Meld(run, low, card.suit)

    def _spans(self, lane: int, place: int, last: int, jokers: int) -> Iterator[tuple[int, int]]:
        """The lowest and highest ranks of the runs through a place that these jokers can fill."""
        for low in range(min(place, KING), ACE - 1, -1):
            for high in range(place, min(last, low + LONGEST_RUN - 1) + 1):
                if (((2 << high) - (1 << low)) & ~lane).bit_count() > jokers:
                    break
                if high - low + 1 >= max(SHORTEST, jokers + 2):
                    yield low, high
