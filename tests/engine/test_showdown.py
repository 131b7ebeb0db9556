from random import Random

import pytest

from rummy_bot.engine.cards import DECK
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.showdown import arrange, defend
from tests.engine import oracles
from tests.positions import hand


def crowded_hands(rng):
    """Two hands from a few neighbouring ranks, so that melds overlap and layoffs abound."""
    width = rng.choice((5, 6, 7, 9, 13))
    low, suits = rng.randint(1, 14 - width), rng.sample(range(4), -(-20 // width))
    cards = rng.sample([c for c in DECK if low <= c.rank < low + width and c.suit in suits], 20)
    return tuple(sorted(cards[:10])), tuple(sorted(cards[10:]))


@pytest.fixture(scope="module")
def pairs():
    rng = Random(3)
    yield [crowded_hands(rng) for _ in range(400)]
    oracles.gin_arrangements.cache_clear()
    oracles.is_gin_meld.cache_clear()


def openness(melds, held):
    outside = set(DECK) - set(held)
    return sum(any(oracles.is_gin_meld(frozenset((*m, card))) for m in melds) for card in outside)


def test_the_knocker_shows_the_least_deadwood_open_to_the_fewest_cards(pairs):
    for held, _ in pairs:
        shown, least = arrange(held), oracles.least_deadwood(held)
        ways = oracles.gin_arrangements(frozenset(held))
        best = [melds for melds, loose in ways if oracles.hand_value(loose, "collect") == least]
        melds = [meld.cards for meld in shown.melds]
        assert shown.deadwood == least
        assert all(map(oracles.is_gin_meld, melds))
        assert sorted(cards_in(shown.melds) + shown.loose) == list(held)
        assert openness(melds, held) == min(openness(way, held) for way in best)


def test_the_defenders_deadwood_agrees_with_trying_every_layoff(pairs):
    for knocker, held in pairs:
        against = arrange(knocker).melds
        least = oracles.least_after_layoffs(held, (meld.cards for meld in against))
        assert defend(held, against).deadwood == least


def test_each_layoff_fits_in_the_order_shown_and_no_card_is_lost(pairs):
    for knocker, held in pairs:
        against = arrange(knocker).melds
        answer, grown = defend(held, against), [meld.cards for meld in against]
        for card, index in answer.layoffs:
            grown[index] += (card,)
            assert oracles.is_gin_meld(grown[index])
        laid_off = tuple(card for card, _ in answer.layoffs)
        assert sorted(cards_in(answer.melds) + answer.loose + laid_off) == list(held)


def test_a_card_that_fits_a_set_and_a_run_goes_where_it_carries_more():
    against = arrange(hand("4H 5H 6H 7S 7D 7C 2C 3C 4C AS")).melds
    answer = defend(hand("7H 8H 9S TS JS QD QC QH AD 2D"), against)
    assert answer.loose == hand("AD 2D")


def test_the_arrangement_does_not_depend_on_the_order_of_the_hand(pairs):
    assert all(arrange(held) == arrange(held[::-1]) for held, _ in pairs)
