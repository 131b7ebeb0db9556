"""A table that takes some cards from the hand, and looks as much like the old one as it can."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from rummy_bot.computer.robber.search import OutOfSteps, Search
from rummy_bot.engine.cards import JOKER, Card, Cards, beyond
from rummy_bot.engine.melds import LONGEST_RUN, Meld, Melds, cards_in, most_jokers, readings
from rummy_bot.engine.rules import Rules

SEARCH_STEPS = 100_000
TIDYING_STEPS = 6_000


@dataclass(frozen=True, slots=True)
class Rearrangement:
    """Without melds, `impossible` tells a proof from a search that ran out of steps."""

    melds: Melds | None
    impossible: bool = False


def rearrange(table: Melds, cards: Cards, rules: Rules) -> Rearrangement:
    """A table of the old one's cards and exactly these, with few melds changed."""
    search = Search(rules, SEARCH_STEPS)
    try:
        found = search.melds(cards_in(table) + cards)
    except OutOfSteps:
        return Rearrangement(None)
    if found is None:
        return Rearrangement(None, impossible=True)
    search.steps = TIDYING_STEPS
    return Rearrangement(tidied(table, cards, found, search))


def tidied(table: Melds, cards: Cards, found: list[Cards], search: Search) -> Melds:
    """Improve on `found`, any melds that hold the table and the cards, while the steps last."""
    broken = list(range(len(table)))

    def melds_from(numbers: list[int] | tuple[int, ...]) -> list[Cards] | None:
        return search.melds(cards + cards_in(table[number] for number in numbers))

    def try_every(size: int) -> bool:
        nonlocal broken, found
        for numbers in combinations(nearest_first, size):
            if (melds := melds_from(numbers)) is not None:
                broken, found = list(numbers), melds
                return True
        return False

    nearest_first = sorted(broken, key=lambda number: -_kinship(table[number], cards))
    with suppress(OutOfSteps):
        if not (try_every(0) or try_every(1)):
            # Sparing melds one by one comes close, and bounds the hunt for the very fewest.
            for spared in reversed(nearest_first):
                others = [number for number in broken if number != spared]
                if (melds := melds_from(others)) is not None:
                    broken, found = others, melds
            any(try_every(size) for size in range(2, len(broken)))
    return renumbered(table, sorted(broken), found, search.rules)


def _kinship(meld: Meld, cards: Cards) -> int:
    return sum(_related(held, card) for held in meld.cards for card in cards)


def _related(one: Card, other: Card) -> bool:
    if JOKER in (one, other):
        return True
    return one.rank == other.rank or (one.suit == other.suit and abs(one - other) in (1, 2, 11, 12))


def renumbered(table: Melds, broken: list[int], found: list[Cards], rules: Rules) -> Melds:
    """The table in which each broken meld's number goes to the new meld most like it."""
    new = _joined([readings(cards, rules)[0] for cards in found], len(broken), rules)
    places: list[Meld | None] = list(table)
    for number in broken:
        places[number] = None
    likeness = sorted(
        (len(beyond(table[number].cards, meld.cards)) - len(table[number].cards), number, index)
        for number in broken
        for index, meld in enumerate(new)
    )
    unplaced = dict(enumerate(new))
    for _, number, index in likeness:
        if places[number] is None and index in unplaced:
            places[number] = _as_it_lay(unplaced.pop(index), table[number], rules)
    places += unplaced.values()
    # Where melds have merged, the last ones fill the gaps, so that few numbers change.
    while None in places:
        last = places.pop()
        if last is not None:
            places[places.index(None)] = last
    return tuple(meld for meld in places if meld is not None)


def _as_it_lay(meld: Meld, old: Meld, rules: Rules) -> Meld:
    """The reading that moves the old meld's jokers least."""
    if meld.suit is None or meld.suit != old.suit or JOKER not in meld.cards:
        return meld

    def uncovered(run: Meld) -> int:
        return max(0, run.rank - old.rank) + max(0, _end(old) - _end(run))

    return min(readings(meld.cards, rules), key=uncovered)


def _end(run: Meld) -> int:
    return run.rank + len(run.cards)


def _joined(melds: list[Meld], least: int, rules: Rules) -> list[Meld]:
    """The search cuts long runs up. Put them together again, but leave at least `least` melds."""
    joined: list[Meld] = []
    spare = len(melds) - least
    for meld in sorted(melds, key=lambda meld: meld.rank):
        for index, low in enumerate(joined):
            cards = low.cards + meld.cards
            follows = meld.is_run and low.suit == meld.suit and _end(low) == meld.rank
            fits = len(cards) <= LONGEST_RUN and cards.count(JOKER) <= most_jokers(rules)
            if spare > 0 and follows and fits:
                joined[index] = Meld(cards, low.rank, low.suit)
                spare -= 1
                break
        else:
            joined.append(meld)
    return joined
