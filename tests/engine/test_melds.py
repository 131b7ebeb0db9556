from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations
from random import Random

import pytest

from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.melds import extensions, possible_melds, read_meld, readings, swapped
from rummy_bot.engine.notation import read_cards, write_cards
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.rules import Mode, Rules
from tests.engine import oracles

ROMME = Rules.of(Mode.ROMME)
ACE_LOW = Rules.of(Mode.BASIC, {"jokers": 2})
TWO_JOKERS = Rules.of(Mode.ROMME, {"two_joker_limit": True})
every_way = pytest.mark.parametrize(
    "rules", [ROMME, ACE_LOW, TWO_JOKERS], ids=["romme", "ace low", "two jokers"]
)
# Both ends of a suit, where runs go wrong, and the makings of two sets.
AWKWARD = read_cards("AH 2H 3H 5H JH QH KH AS AD AC KS *")


def meld(text, rules=ROMME):
    return read_meld(read_cards(text), rules)


def tidy(cards):
    return tuple(sorted(cards)) if oracles.is_set(cards) else tuple(cards)


def orders(cards, rules):
    return {tidy(order) for order in set(permutations(cards)) if oracles.is_meld(order, rules)}


def unless_refused(function, *arguments):
    try:
        return function(*arguments)
    except Refusal:
        return ()


def sample_melds(rules):
    rng = Random(1)
    hands = ((*rng.sample(DECK, 44), JOKER, JOKER, JOKER) for _ in range(4))
    melds = [each for hand in hands for each in possible_melds(hand, rules)]
    return [*rng.sample(melds, 150), *(each for each in melds if len(each.cards) >= 12)]


@pytest.mark.parametrize(
    ("written", "laid", "value"),
    [
        ("AS 2S 3S", "AS 2S 3S", 6),
        ("AS KS QS", "QS KS AS", 31),
        ("* 2S 3S", "* 2S 3S", 6),
        ("2S * 3S", "2S 3S *", 9),
        ("QS KS *", "QS KS *", 31),
        ("* QS KS", "* QS KS", 30),
        ("KS AS *", "* KS AS", 31),
        ("* AS 2S", "AS 2S *", 6),
        ("QS * JS", "JS QS *", 30),
        ("AS * AH", "AS AH *", 33),
        ("* 7S * 7H", "7S 7H * *", 28),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", 85),
        ("2S AS 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", 95),
    ],
)
def test_a_meld_is_laid_as_written_or_else_as_worth_most(written, laid, value):
    assert (write_cards(meld(written).cards), meld(written).value) == (laid, value)


def test_with_aces_low_a_joker_cannot_stand_above_the_king():
    assert write_cards(meld("QS KS *", ACE_LOW).cards) == "* QS KS"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("7S 7H", RuleCode.MELD_TOO_SHORT),
        ("* * *", RuleCode.TWO_NATURALS),
        ("7S 7S *", RuleCode.SET_REPEATS_SUIT),
        ("7S 7H * * *", RuleCode.SET_TOO_LONG),
        ("7S 8H 9S", RuleCode.NOT_A_MELD),
        ("7S 8S 8S 9S", RuleCode.NOT_A_MELD),
        ("KS * 2S", RuleCode.NOT_A_MELD),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", RuleCode.NOT_A_MELD),
    ],
)
def test_what_is_no_meld_is_refused_with_its_reason(text, why):
    with pytest.raises(Refusal) as caught:
        meld(text)
    assert caught.value.code is why


@every_way
def test_readings_and_values_agree_with_trying_every_order(rules):
    fives = ((*cards, JOKER, JOKER) for cards in combinations_with_replacement(AWKWARD, 3))
    smaller = (c for size in (3, 4) for c in combinations_with_replacement(AWKWARD, size))
    for cards in (*smaller, *fives):
        found = unless_refused(readings, cards, rules)
        assert {each.cards for each in found} == orders(cards, rules)
        values = [each.value for each in found]
        assert values == [oracles.opening_value(each.cards, rules) for each in found]
        assert values == sorted(values, reverse=True)


@every_way
def test_layoffs_agree_with_trying_both_ends(rules):
    for each in sample_melds(rules):
        for card in (*DECK, JOKER):
            ends = ((*each.cards, card), (card, *each.cards))
            expected = dict.fromkeys(tidy(end) for end in ends if oracles.is_meld(end, rules))
            longer = extensions(each, card, rules)
            assert [one.cards for one in longer] == list(expected)
            assert all(one == read_meld(one.cards, rules) for one in longer)


@every_way
def test_swaps_agree_with_trying_every_joker(rules):
    for each in sample_melds(rules):
        places = [place for place, card in enumerate(each.cards) if card == JOKER]
        for card in DECK:
            tries = ((*each.cards[:place], card, *each.cards[place + 1 :]) for place in places)
            expected = {tidy(cards) for cards in tries if oracles.is_meld(cards, rules)}
            after = unless_refused(swapped, each, card, rules)
            assert ({after.cards} if after else set()) == expected


@every_way
def test_a_hands_possible_melds_are_real_and_miss_none_without_jokers(rules):
    rng = Random(2)
    for _ in range(25):
        hand = (*rng.sample(AWKWARD, 7), JOKER)
        found = {each.cards for each in possible_melds(hand, rules)}
        assert all(oracles.is_meld(c, rules) and Counter(c) <= Counter(hand) for c in found)
        naturals = [card for card in hand if card != JOKER]
        for cards in (*combinations(naturals, 3), *combinations(naturals, 4)):
            assert orders(cards, rules) <= found
