"""A table that takes some cards from the hand, and looks as much like the old one as it can."""

from contextlib import suppress
from dataclasses import dataclass

from rummy_bot.computer.regrouping.search import BareTable, OutOfSteps, Search
from rummy_bot.engine.cards import JOKER, Cards, without
from rummy_bot.engine.melds import LONGEST_RUN, Meld, Melds, most_jokers, readings
from rummy_bot.engine.rules import Rules

_FEW = 4  # Nine in ten of the possible tables are reached by robbing at most this many melds.
_FEWEST_STEPS, _SEARCH_STEPS, _SPARING_STEPS = 8_000, 120_000, 6_000


@dataclass(frozen=True, slots=True)
class Rearrangement:
    """If `melds` is None, either no table exists (`impossible`) or the search ran out of steps."""

    melds: Melds | None
    impossible: bool = False


def rearrange(table: Melds, cards: Cards, rules: Rules) -> Rearrangement:
    """A table of the old one's cards and exactly these, with few melds changed."""
    old = bare(table)
    search = Search(rules, _FEWEST_STEPS)
    if (found := search.gentlest(old, cards, (), range(_FEW + 1))) is not None:
        return Rearrangement(renumbered(table, found, rules))
    search.steps = _SEARCH_STEPS
    try:
        found = search.find(old, cards)
    except OutOfSteps:
        return Rearrangement(None)
    if found is None:
        return Rearrangement(None, impossible=True)
    return Rearrangement(
        renumbered(table, sparing(old, cards, found, rules, _SPARING_STEPS), rules)
    )


def bare(table: Melds) -> BareTable:
    return tuple(meld.cards for meld in table)


def sparing(old: BareTable, cards: Cards, found: BareTable, rules: Rules, steps: int) -> BareTable:
    """Improve on `found` by trying to leave each robbed meld as it was."""
    gone = _differences(old, found)[0]
    robbed = [old[number] for number in gone]
    kept = [meld for number, meld in enumerate(old) if number not in gone]
    for meld in tuple(robbed):
        others = list(robbed)
        others.remove(meld)
        with suppress(OutOfSteps):
            better = Search(rules, steps // len(robbed)).find(tuple(others), cards)
            if better is not None:
                robbed = others
                kept.append(meld)
                found = (*kept, *better)
    return found


def _differences(old: BareTable, new: BareTable) -> tuple[list[int], list[Cards]]:
    """The numbers of the old melds that are gone, and the new melds that were not there."""
    gone, fresh = [], [tuple(sorted(meld)) for meld in new]
    for number, meld in enumerate(old):
        if (cards := tuple(sorted(meld))) in fresh:
            fresh.remove(cards)
        else:
            gone.append(number)
    return gone, fresh


def renumbered(table: Melds, found: BareTable, rules: Rules) -> Melds:
    """The found table, with each robbed meld's number going to the new meld most like it."""
    robbed, fresh = _differences(bare(table), found)
    new = _joined([readings(cards, rules)[0] for cards in fresh], len(robbed), rules)
    places: list[Meld | None] = list(table)
    for number in robbed:
        places[number] = None
    likeness = sorted(
        (len(without(table[number].cards, meld.cards)) - len(table[number].cards), number, index)
        for number in robbed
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
