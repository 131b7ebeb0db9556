import random
from itertools import combinations

import pytest

from rummy_bot.engine.cards import DECK
from rummy_bot.engine.deadwood import best_arrangements, cards_of, deadwood, mask_of
from rummy_bot.engine.notation import read_cards


def is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    is_run = len({card.suit for card in cards}) == 1 and ranks[-1] - ranks[0] == len(cards) - 1
    return len(cards) >= 3 and (is_run or ranks[0] == ranks[-1])


def value(cards):
    return sum(min(card.rank, 10) for card in cards)


def brute_force(hand):
    """Longer runs are several of these melds."""
    melds = [set(cards) for n in (3, 4, 5) for cards in combinations(hand, n) if is_meld(cards)]

    def least(cards):
        return min([value(cards), *(least(cards - meld) for meld in melds if meld <= cards)])

    return least(set(hand))


def seeded_hands(ranks, size):
    rng = random.Random(ranks * size)
    for _ in range(100):
        low = rng.randint(1, 14 - ranks)
        yield rng.sample([card for card in DECK if low <= card.rank < low + ranks], size)


@pytest.mark.parametrize("size", [10, 11])
@pytest.mark.parametrize("ranks", [3, 4, 6, 13])
def test_the_least_deadwood_agrees_with_brute_force(ranks, size):
    for hand in seeded_hands(ranks, size):
        assert deadwood(mask_of(hand)) == brute_force(hand), hand


@pytest.mark.parametrize("ranks", [4, 6, 13])
def test_every_best_arrangement_is_separate_melds_that_leave_the_least_deadwood(ranks):
    for hand in seeded_hands(ranks, 11):
        arrangements = list(best_arrangements(mask_of(hand)))
        assert arrangements
        for masks in arrangements:
            melded = [card for mask in masks for card in cards_of(mask)]
            assert all(is_meld(cards_of(mask)) for mask in masks)
            assert len(set(melded)) == len(melded)
            assert value(set(hand) - set(melded)) == deadwood(mask_of(hand))


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("", 0),
        ("QS KS AS", 21),
        ("QS KS AH 2H", 23),
        ("7S 7H 7D 7C 8C 9C", 0),
        ("7S 7H 7D 8D 9D", 14),
        ("AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC", 0),
    ],
)
def test_aces_are_low_and_a_card_serves_one_meld(hand, points):
    assert deadwood(mask_of(read_cards(hand))) == points


def test_a_mask_gives_its_cards_back():
    assert cards_of(mask_of(DECK)) == DECK
