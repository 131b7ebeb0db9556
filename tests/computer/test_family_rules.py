"""The computers' searches under the families' house rules, against brute force in the engine."""

from contextlib import suppress
from functools import cache
from itertools import combinations
from random import Random

import pytest

from rummy_bot.arena import Contender, play_turn
from rummy_bot.computer import players
from rummy_bot.computer.masks import Held, each_card, meld_outs
from rummy_bot.computer.planner import melds_in_hand, split_into_melds
from rummy_bot.computer.romme.hard.shape import Places
from rummy_bot.computer.romme.plays import completions, wanted_by
from rummy_bot.engine.cards import DECK, JOKER, card_of, without
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import cards_in, extensions, possible_melds, readings
from rummy_bot.engine.notation import read_cards, write_cards
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from tests.positions import at, play

CORNER = Rules.of(Mode.ROMME, {"round_the_corner": True})
FAMILIES = [CORNER, CORNER.changed({"one_joker_limit": True}), PRESETS["rami51"]]
NEAR_THE_CORNER = [card_of(rank, suit) for rank in range(12, 17) for suit in range(3)]


@cache
def melds_of(cards, rules):
    with suppress(Refusal):
        return readings(cards, rules)
    return ()


def every_laying(cards, rules):
    """Each way to lay any of the cards as melds."""
    yield ()
    for place, first in enumerate(cards):
        later = cards[place + 1 :]
        for size in range(2, len(later) + 1):
            for others in combinations(later, size):
                for meld in melds_of((first, *others), rules):
                    rests = every_laying(without(later, others), rules)
                    yield from ((meld, *rest) for rest in rests)


def worth(melds):
    return sum(meld.value for meld in melds)


def opens(melds, rules):
    is_clean = not rules.clean_run or any(meld.is_clean_run for meld in melds)
    return is_clean and worth(melds) >= rules.opening


def naturals_in(melds):
    return sum(card != JOKER for card in cards_in(melds))


@pytest.mark.parametrize("rules", FAMILIES)
def test_groups_splits_and_openings_agree_with_brute_force(rules):
    dice = Random(51)
    for _ in range(60):
        hand = (*sorted(dice.sample(NEAR_THE_CORNER, dice.randint(5, 6))), JOKER, JOKER)
        hand = hand[: len(hand) - dice.randrange(3)]
        ways = list(every_laying(hand, rules))
        assert naturals_in(melds_in_hand(hand, rules)) == max(map(naturals_in, ways)), hand

        whole = [way for way in ways if len(cards_in(way)) == len(hand)]
        split = split_into_melds(hand, rules)
        assert bool(split) == bool(whole), hand
        if split:
            assert all(meld in readings(meld.cards, rules) for meld in split)
            assert opens(split, rules) == any(opens(way, rules) for way in whole), hand
            assert rules.clean_run or worth(split) == max(map(worth, whole)), hand

        deal = at(write_cards(hand) + " 8C", "9S", opened=[2], **rules.differences())
        found = any(end.opened for end in completions(play(deal, "draw").draft))
        assert found == any(opens(way, rules) for way in ways), hand


def test_the_masks_know_every_card_that_fits_round_the_corner():
    spades = DECK[:13]
    for pair in combinations(spades, 2):
        thirds = [card for card in spades if melds_of((*pair, card), CORNER)]
        assert list(each_card(meld_outs(Held.of(pair).once, CORNER.aces))) == thirds
    for run in possible_melds(spades, CORNER):
        fitting = Held.of(card for card in spades if extensions(run, card, CORNER)).once
        assert wanted_by(run, CORNER) == fitting
        assert not fitting or Places.of([run]).layoffs(CORNER.aces) == fitting


def test_a_selection_is_split_into_runs_if_the_opening_needs_one():
    cards = read_cards("9S TS JS 9H TH JH 9D TD JD")
    assert all(meld.is_run for meld in split_into_melds(cards, PRESETS["rami51"]))


def turn_of(deal, level):
    return play_turn(deal, [Contender.at(level)] * 2)


@pytest.mark.parametrize("level", Level)
def test_every_level_gives_up_a_richer_set_to_open_with_a_clean_run(level):
    deal = at("JS QS KS KH KD * 7H 7D 7C 2C 4D", "9S", opened=[2], clean_run=True, opening=51)
    assert any(meld.is_clean_run for meld in turn_of(deal, level).table)


def test_normal_keeps_low_neighbours_only_while_it_needs_a_clean_run():
    def discarded(**rules):
        return turn_of(at("KS KH QD QC 2S 4S 9H", "9S", stock="9D 5C", **rules), Level.NORMAL).pile

    assert {2, 4} & {card.rank for card in discarded()}
    assert not {2, 4} & {card.rank for card in discarded(clean_run=True)}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("hand", "table", "laid"),
    [
        ("KS KH * 2D 4C 9H", [], "KS KH *"),
        ("AH * 2D 4C 9S", ["TH JH QH"], "TH JH QH * AH"),
        ("7C 2D 4C 9H", ["7S 7H *"], "7S 7H 7C *"),
    ],
)
def test_500_rum_plays_a_joker_where_it_brings_most(level, hand, table, laid):
    deal = turn_of(at(hand, "8D", stock="5C 6S", table=table, mode="rum500", jokers=2), level)
    assert write_cards(deal.table[0].cards) == laid


@pytest.mark.parametrize("rules", [*FAMILIES, Rules.of(Mode.RUM500, {"jokers": 2})])
def test_all_levels_play_a_hand_to_its_end_and_suggest_has_advice_throughout(rules):
    def seat(level):
        def choose(view):
            assert players.advise(view).moves
            return players.choose(view, level)

        return Contender(level, choose)

    deal = deal_from(Match.begin(rules, 3), bytes(32))
    while deal.result is None:
        deal = play_turn(deal, [seat(level) for level in Level])
    assert deal.result.score.winners
