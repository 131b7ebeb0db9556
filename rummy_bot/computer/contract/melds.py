"""Finding the melds of a contract among cards."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, islice, product

from rummy_bot.computer.masks import LANE, Held, lifted
from rummy_bot.engine.cards import ACE, HIGH_ACE, JOKER, Cards, card_of, without
from rummy_bot.engine.melds import LONGEST_RUN, Contract, Meld, Melds, cards_in, extensions
from rummy_bot.engine.modes.contract import RUN_SIZE, SET_SIZE, least_cards
from rummy_bot.engine.rules import Rules

_LEAST_NATURALS = 2
_MOST_WAYS = 40  # A hand with many jokers has thousands of ways, and only this many are compared.


def ways_to_make(contract: Contract, cards: Cards) -> Iterator[Melds]:
    """Each choice of shortest melds that makes the contract, sparing jokers at first. Every longer
    meld is one of these with cards laid off on it."""
    held = Held.of(cards)
    if len(cards) < least_cards(contract):
        return
    line = lifted(held.once, True) if contract.runs else 0
    runs = [run for s in range(4) for run in _runs(line >> 16 * s & LANE, s, held.jokers)]
    runs.sort(key=lambda run: run[1].jokers)
    for chosen in _disjoint(runs, held, contract.runs):
        for sets in _sets(without(cards, cards_in(chosen)), contract.sets):
            yield *sets, *chosen


@lru_cache(maxsize=4096)
def parts_made(contract: Contract, cards: Cards, rules: Rules) -> Melds:
    """As many of the contract's melds as these cards make, each as long as it can be."""
    parts = map(Contract._make, product(range(contract.sets + 1), range(contract.runs + 1)))
    for part in sorted(parts, key=lambda part: (-sum(part), -part.runs)):
        if ways := list(islice(ways_to_make(part, cards), _MOST_WAYS)):
            longest = (lengthened(way, cards, rules, jokers=False) for way in ways)
            return max(longest, key=_naturals_then_fewest_jokers)
    return ()


def all_as_melds(contract: Contract, cards: Cards, rules: Rules) -> Melds | None:
    """All these cards as melds for which the contract has room, as many melds as can be."""
    parts = map(Contract._make, product(range(contract.sets + 1), range(contract.runs + 1)))
    for part in sorted(parts, key=lambda part: -sum(part)):
        for way in islice(ways_to_make(part, cards), 5 * _MOST_WAYS):
            if len(cards_in(melds := lengthened(way, cards, rules, jokers=True))) == len(cards):
                return melds
    return None


def lengthened(melds: Melds, cards: Cards, rules: Rules, *, jokers: bool) -> Melds:
    """The melds, which are among the cards, with the other cards added wherever they fit. Spare
    jokers are added only if `jokers` is set, or if they make room for a natural card."""
    longer, left = list(melds), without(cards, cards_in(melds))
    # A card on a run may make room for the next one, and a set can always take it later.
    order = sorted(range(len(melds)), key=lambda index: not melds[index].is_run)
    for gap in range(left.count(JOKER) + 1):
        for index in order:
            while added := _with_one_more(longer[index], left, gap, rules):
                left = without(left, without(added.cards, longer[index].cards))
                longer[index] = added
    for _ in range(left.count(JOKER) if jokers else 0):
        if fits := [(n, each) for n in order for each in extensions(longer[n], JOKER, rules)[:1]]:
            index, longer[index] = fits[-1]
    return tuple(longer)


def _with_one_more(meld: Meld, cards: Cards, gap: int, rules: Rules) -> Meld | None:
    """The meld with one more natural card, and at most `gap` jokers to reach it."""
    for card in cards:
        if (card.suit == meld.suit or card.rank == meld.rank) and (
            longer := extensions(meld, card, rules)
        ):
            return longer[0]
    if gap and meld.is_run and JOKER in cards:
        for bridged in extensions(meld, JOKER, rules):
            if found := _with_one_more(bridged, without(cards, (JOKER,)), gap - 1, rules):
                return found
    return None


def _naturals_then_fewest_jokers(melds: Melds) -> tuple[int, int]:
    cards = cards_in(melds)
    return len(cards) - cards.count(JOKER), -cards.count(JOKER)


@lru_cache(maxsize=1 << 13)
def _runs(lane: int, suit: int, jokers: int) -> tuple[tuple[Meld, Held], ...]:
    """One suit's shortest runs, each with the cards that it takes. A joker may also stand for a
    card that is held, because another meld may need that card."""
    ranks = [rank for rank in range(ACE, HIGH_ACE + 1) if lane >> rank & 1]
    shapes: list[tuple[int, int, tuple[int, ...]]] = []
    for low in range(HIGH_ACE - RUN_SIZE + 1, ACE - 1, -1):
        inside = [rank for rank in ranks if low <= rank < low + RUN_SIZE]
        for size in range(max(_LEAST_NATURALS, RUN_SIZE - jokers), len(inside) + 1):
            shapes += [(low, RUN_SIZE, naturals) for naturals in combinations(inside, size)]
    for low, high in combinations(ranks, _LEAST_NATURALS):
        if RUN_SIZE < high - low + 1 <= min(LONGEST_RUN, jokers + _LEAST_NATURALS):
            shapes.append((low, high - low + 1, (low, high)))
    runs = []
    for low, length, naturals in shapes:
        places = range(low, low + length)
        cards = tuple(card_of(rank, suit) if rank in naturals else JOKER for rank in places)
        runs.append((Meld(cards, low, suit), Held.of(cards)))
    return tuple(runs)


def _disjoint(runs: list[tuple[Meld, Held]], held: Held, count: int) -> Iterator[Melds]:
    if not count:
        yield ()
        return
    for index, (run, needs) in enumerate(runs):
        # The runs are sorted by their jokers, so none of the later ones needs fewer.
        if needs.jokers * count > held.jokers:
            return
        if held.once & needs.once == needs.once:
            for rest in _disjoint(runs[index:], held.without(needs.once, needs.jokers), count - 1):
                yield run, *rest


def _sets(cards: Cards, count: int) -> Iterator[Melds]:
    if not count:
        yield ()
        return
    held = Counter(card.rank for card in cards if card != JOKER)
    ranks = sorted((r for r in held if held[r] >= _LEAST_NATURALS), key=lambda r: (-held[r], -r))
    for chosen in combinations_with_replacement(ranks, count):
        sets: list[Meld] = []
        left = cards
        for place, rank in enumerate(chosen):
            same = [card for card in left if card.rank == rank]
            size = min(SET_SIZE, len(same) - _LEAST_NATURALS * chosen[place + 1 :].count(rank))
            if size < _LEAST_NATURALS or left.count(JOKER) < SET_SIZE - size:
                break
            sets.append(Meld((*sorted(same[:size]), *(JOKER,) * (SET_SIZE - size)), rank))
            left = without(left, sets[-1].cards)
        else:
            yield tuple(sets)
