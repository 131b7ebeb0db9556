"""The rules again, slowly and plainly, sharing nothing with the engine but its cards."""

from functools import cache
from itertools import combinations

from rummy_bot.engine.cards import JOKER


def is_set(cards):
    naturals = [card for card in cards if card != JOKER]
    return (
        len(cards) in (3, 4)
        and len(naturals) >= 2
        and len({card.rank for card in naturals}) == 1
        and len({card.suit for card in naturals}) == len(naturals)
    )


def run_start(cards, ace_high, corner=False):
    """The rank at which these cards, in this order, begin a run; None if they are none."""
    naturals = [(place, card) for place, card in enumerate(cards) if card != JOKER]
    if not 3 <= len(cards) <= 13 or len(naturals) < 2 or len({c.suit for _, c in naturals}) > 1:
        return None
    ranks = [*range(1, 14), 1] if ace_high else [*range(1, 14)]
    ranks = [*range(1, 14), *range(1, len(cards))] if corner else ranks
    for start in range(len(ranks) - len(cards) + 1):
        if all(ranks[start + place] == card.rank for place, card in naturals):
            return start + 1
    return None


def is_meld(cards, rules):
    if cards.count(JOKER) > (1 if rules.one_joker_limit else 2 if rules.two_joker_limit else 13):
        return False
    is_run = run_start(cards, rules.ace_high, rules.round_the_corner) is not None
    if rules.mode == "contract":
        return is_contract_set(cards) or (is_run and len(cards) >= 4)
    return is_set(cards) or is_run


def is_contract_set(cards):
    ranks = [card.rank for card in cards if card != JOKER]
    return len(cards) >= 3 and len(ranks) >= 2 and len(set(ranks)) == 1


def opening_value(cards, rules):
    if is_set(cards):
        rank = next(card.rank for card in cards if card != JOKER)
        return len(cards) * (11 if rank == 1 else min(rank, 10))
    start = run_start(cards, rules.ace_high, rules.round_the_corner)
    ranks = (rank - 13 if rank > 14 else rank for rank in range(start, start + len(cards)))
    return sum(11 if rank == 14 else min(rank, 10) for rank in ranks)


def hand_value(cards, scoring, joker_penalty=20):
    joker, ace = {"penalty": (joker_penalty, 11), "collect": (15, 1)}[scoring]
    return sum(joker if c == JOKER else ace if c.rank == 1 else min(c.rank, 10) for c in cards)


@cache
def is_gin_meld(cards):
    return is_set(cards) or run_start(sorted(cards), ace_high=False) is not None


@cache
def gin_arrangements(hand):
    """Every way to lay out a frozenset of cards, as (melds, loose cards)."""
    if not hand:
        return [((), frozenset())]
    first = min(hand)
    ways = [(melds, loose | {first}) for melds, loose in gin_arrangements(hand - {first})]
    kin = [card for card in hand - {first} if card.rank == first.rank or card.suit == first.suit]
    for size in range(2, len(kin) + 1):
        for others in combinations(kin, size):
            if is_gin_meld(meld := frozenset((first, *others))):
                ways += [((meld, *ms), loose) for ms, loose in gin_arrangements(hand - meld)]
    return ways


def least_deadwood(hand):
    return min(hand_value(loose, "collect") for _, loose in gin_arrangements(frozenset(hand)))


def least_after_layoffs(hand, melds):
    """Tries laying off every card on every meld, in every order."""

    @cache
    def least(hand, melds):
        onward = (
            least(hand - {card}, melds - {meld} | {meld | {card}})
            for card in hand
            for meld in melds
            if is_gin_meld(meld | {card})
        )
        return min((least_deadwood(hand), *onward))

    return least(frozenset(hand), frozenset(map(frozenset, melds)))
