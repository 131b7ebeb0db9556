from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummy_bot.computer.planner import melds_in_hand, split_into_melds
from rummy_bot.engine.cards import JOKER, minus, without
from rummy_bot.engine.melds import cards_in, possible_melds, read_meld, readings
from rummy_bot.engine.notation import write_cards
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from tests.positions import hand

ROMME = Rules.of(Mode.ROMME)
RULES = [ROMME, ROMME.changed({"two_joker_limit": True}), Rules.of(Mode.BASIC, {"jokers": 2})]


@cache
def brute_force(cards, rules):
    """The best (value, -melds) over every partition, or None."""
    if not cards:
        return (0, 0)
    found = []
    for size in range(2, len(cards)):
        for others in set(combinations(cards[1:], size)):
            try:
                meld = readings((cards[0], *others), rules)[0]
            except Refusal:
                continue
            if rest := brute_force(minus(cards[1:], others), rules):
                found.append((rest[0] + meld.value, rest[1] - 1))
    return max(found, default=None)


def crowded(rng, rules, size):
    """Cards from a few neighbouring ranks, so that they meld in many ways."""
    low = rng.choice([1, 5, 11])
    ranks = {(low + step - 1) % 13 + 1 for step in range(4)}
    pool = [card for card in rules.pack if card.rank in ranks and card.suit < 3]
    jokers = rng.randint(0, min(3, rules.jokers))
    return tuple(sorted(rng.sample(pool, size - jokers) + [JOKER] * jokers))


def are_valid(melds, rules):
    return all(read_meld(meld.cards, rules) == meld for meld in melds)


@pytest.mark.parametrize("rules", RULES)
def test_a_split_is_as_good_as_brute_force_finds(rules):
    rng, splits = Random(1), 0
    for _ in range(250):
        cards = crowded(rng, rules, rng.randint(3, 9))
        melds = split_into_melds(cards, rules)
        if melds is None:
            assert brute_force(cards, rules) is None, cards
            continue
        splits += 1
        assert tuple(sorted(cards_in(melds))) == cards
        assert are_valid(melds, rules)
        assert (sum(meld.value for meld in melds), -len(melds)) == brute_force(cards, rules), cards
    assert splits > 20


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("5H 6H 7H 8H 9H TH", ["5H 6H 7H 8H 9H TH"]),
        ("QS KS *", ["QS KS *"]),
        ("AS 2S 3S QS KS AS", ["AS 2S 3S", "QS KS AS"]),
        ("5H 6H 7H 8H 5S 5D", ["5S 5H 5D", "6H 7H 8H"]),
    ],
)
def test_a_selection_splits_as_a_player_would_lay_it(cards, expected):
    melds = split_into_melds(hand(cards), ROMME)
    assert sorted(write_cards(meld.cards) for meld in melds) == expected


@pytest.mark.parametrize("cards", ["KS AS 2S", "9D * *", "* * *", "5H 6H 7H KD", "5H 5H 5S"])
def test_cards_that_leave_one_over_do_not_split(cards):
    assert split_into_melds(hand(cards), ROMME) is None


@pytest.mark.parametrize("seed", range(6))
def test_half_the_pack_in_melds_is_split_again(seed):
    rng, pack, cards = Random(seed), ROMME.pack, ()
    while len(cards) < 52:
        melds = [m for m in possible_melds(tuple(rng.sample(pack, 25)), ROMME) if len(m.cards) < 5]
        laid = rng.choice(melds).cards if melds else ()
        pack, cards = minus(pack, laid), cards + laid
    melds = split_into_melds(cards, ROMME)
    assert sorted(cards_in(melds)) == sorted(cards)
    assert are_valid(melds, ROMME)


@pytest.mark.parametrize("size", [1, 7, 14, 30, 55])
def test_the_melds_in_a_hand_are_valid_and_share_no_card(size):
    rng = Random(size)
    for _ in range(20):
        cards = tuple(rng.sample(ROMME.pack, size))
        melds = melds_in_hand(cards, ROMME)
        assert are_valid(melds, ROMME)
        assert without(cards_in(melds), cards) == ()
        assert bool(melds) == any(possible_melds(cards, ROMME))


def test_the_melds_in_a_hand_leave_fewest_cards_over():
    melds = melds_in_hand(hand("5H 6H 7H 8H 8S 8D KC QC * 2D"), ROMME)
    assert without(hand("5H 6H 7H 8H 8S 8D KC QC * 2D"), cards_in(melds)) == hand("2D")
