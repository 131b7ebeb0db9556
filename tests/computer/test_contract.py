from functools import cache, partial
from itertools import combinations, permutations
from random import Random

import pytest

from rummy_bot.computer.advice import AdviceReason
from rummy_bot.computer.contract.melds import ways_to_make
from rummy_bot.computer.contract.plans import distance
from rummy_bot.computer.grouping import as_melds, groups_in
from rummy_bot.computer.players import advise, choose, wants_claim
from rummy_bot.engine.cards import DECK, JOKER, without
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Contract, cards_in
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.notation import write_cards, write_move
from tests.engine import oracles
from tests.engine.modes.test_contract import RULES, contract
from tests.positions import hand, play

FULL_HAND = "2C 2C 4D 6D 7C 9C TD JC KD AD"


def turn_of(deal, level=Level.NORMAL):
    after, moves = play_out(deal, partial(choose, level=level))
    return after, "; ".join(map(write_move, moves))


@cache
def can_make(sets, runs, cards):
    """By brute force. With two jokers at most, every meld holds one of the least size."""
    if not sets + runs:
        return True
    for meld in set(combinations(cards, 4 if runs else 3)):
        naturals = [card for card in meld if card != JOKER]
        if runs and len({card.suit for card in naturals}) == 1:
            is_meld = any(oracles.run_start(order, True) for order in permutations(meld))
        else:
            is_meld = not runs and oracles.is_contract_set(meld)
        if is_meld and can_make(sets - (not runs), max(0, runs - 1), without(cards, meld)):
            return True
    return False


@pytest.mark.parametrize("due", CONTRACTS)
def test_a_contract_is_found_exactly_when_the_cards_make_it(due):
    dice, answers = Random(str(due)), set()
    pack = [c for c in DECK * 2 if c.suit < 2 and c.rank in (1, 2, 3, 4, 5, 6, 13)] + [JOKER] * 2
    for _ in range(12):
        cards = tuple(sorted(dice.sample(pack, 3 * due.sets + 4 * due.runs + 3)))
        ways = list(ways_to_make(due, cards))
        assert bool(ways) == can_make(*due, cards), cards
        assert ways or distance(cards, due) > 0
        for melds in ways[:5]:
            assert due.without(melds) == (0, 0)
            assert not without(cards_in(melds), cards)
            assert all(oracles.is_meld(meld.cards, RULES) for meld in melds)
        answers.add(bool(ways))
    assert answers == {True, False}


@pytest.mark.parametrize(
    ("due", "cards", "groups"),
    [
        ((2, 0), "4S 4S 4H 4D 5S 6S 7S", ["4S 4S 4H 4D"]),
        ((2, 0), "4S 4S 4H 4D 4C *", ["4S 4S 4H", "4D 4C *"]),
        ((1, 1), "5S 6S 7S 8S 9S 8H 8D *", ["8H 8D *", "5S 6S 7S 8S 9S"]),
        ((0, 2), "5S 9S * * * KH KD KC", ["5S * * * 9S"]),
        ((0, 0), "4S 4S 4H", []),
    ],
)
def test_a_hand_is_grouped_by_what_its_contract_can_use(due, cards, groups):
    found = groups_in(hand(cards), RULES, Contract(*due))
    assert [write_cards(meld.cards) for meld in found] == groups


def test_a_selection_is_split_for_the_contract_or_else_into_any_melds():
    sixes = hand("6S 6S 6H 6H 6D 6C")
    assert [len(as_melds(sixes, RULES, Contract(sets, 0))) for sets in (1, 2)] == [1, 2]
    assert len(as_melds(hand("6S 6S 6H 2D 3D 4D 5D * *"), RULES, Contract(2, 0))) == 2
    assert as_melds(hand("2D 3D 4D"), RULES, Contract(0, 2)) is None


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("final_discard", [False, True])
def test_a_computer_goes_out_by_swapping_a_joker_and_bridging_with_it(level, final_discard):
    keys = {"table": ["5H * 7H 8H", "JS JD JH"], "opened": [1], "final_discard": final_discard}
    after, _ = turn_of(contract("6H TH JC", "9D", stock="JC", **keys), level)
    assert after.result.score.winners == (0,)


@pytest.mark.parametrize("level", Level)
def test_in_the_whole_last_hand_a_computer_lays_everything_or_nothing(level):
    keys = {"number": 7, "whole_last_hand": True}
    runs = "2S 3S 4S 5S 6H 7H 8H 9H TD JD QD KD"
    assert turn_of(contract(runs, "9D", stock="6S 2C", **keys), level)[0].result
    assert turn_of(contract(runs, "9D", stock="8C 2C", **keys), level)[1] == "draw; discard 8C"


def test_hard_hides_its_contract_until_a_rival_is_nearly_out():
    mine = "4S 4D 4H 6S 6D 6H 8C 9H KS QC"
    assert "meld" not in turn_of(contract(mine, FULL_HAND), Level.HARD)[1]
    assert "meld" in turn_of(contract(mine, "9D", opened=[2]), Level.HARD)[1]


def test_hard_keeps_back_what_the_next_player_could_lay_off():
    deal = contract("4S 4D 6S 6D KC 3H", "9D 8D", table=["KS KH KD"], opened=[2], stock="2C 5C")
    assert turn_of(deal)[1] == "draw; discard KC"
    assert turn_of(deal, Level.HARD)[1] == "draw; discard 3H"


def test_normal_buys_only_what_brings_its_contract_nearer_and_suggest_says_why():
    def buys(top, **keys):
        deal = contract("9D", "4S 4D 6S 6D 7S 8S", "9H", pile=top, **keys)
        return wants_claim(deal.view(1), Level.NORMAL)

    assert (buys("4S"), buys("5S"), buys("4S", opened=[2])) == (True, False, False)
    deal, reasons = contract("4S 4D 4H 6S 6D 8C KC", "9D", pile="6H"), []
    while deal.seat_to_move == 0:
        advice = advise(deal.view(0))
        reasons.append(advice.reason)
        deal = play(deal, "; ".join(map(write_move, advice.moves)))
    why = AdviceReason
    assert reasons == [why.PILE_ENDS_CONTRACT, why.MAKES_CONTRACT, why.DEAREST_LEFT]
