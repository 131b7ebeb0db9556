from dataclasses import replace

import pytest

from rummy_bot.computer import players
from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.romme.hard.features import Outlook
from rummy_bot.computer.romme.hard.memory import Memory
from rummy_bot.computer.romme.hard.network import OUTCOMES, Network, trained
from rummy_bot.computer.romme.hard.shape import Openings, shape_of
from rummy_bot.computer.romme.hard.stakes import stakes
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Discard
from rummy_bot.engine.rules import Mode, Rules
from tests.positions import at, hand, play

OTHER = "2S 4S 6S 8C TC QC 3D"


def test_a_card_picked_up_is_remembered_until_it_is_played():
    deal = at("KS 9D 2H", OTHER, mode="basic", pile="JH", stock="5C 6C 2D 7D")
    deal = play(deal, "draw; discard KS; take; discard 3D")
    assert Memory(deal.view(0)).next_holds == Held.of(hand("KS"))
    deal = play(deal, "draw; discard 9D; draw; discard KS")
    assert Memory(deal.view(0)).next_holds == Held.of(())


def test_a_pick_up_makes_its_partners_dangerous_and_a_pass_makes_them_safe():
    def danger(answer):
        deal = at("KS KH 2H", OTHER, mode="basic", pile="JD")
        view = play(deal, f"draw; discard KS; {answer}; discard 3D").view(0)
        return Memory(view).danger(*hand("KH"))[0]

    assert danger("take") > 3 * danger("draw")


def test_a_card_stays_unseen_until_its_twin_is_seen_too():
    unseen = Memory(at("KS KH", OTHER, pile="KS").view(0)).unseen
    assert [unseen.once >> card & 1 for card in hand("KS KH")] == [0, 1]
    assert [unseen.twice >> card & 1 for card in hand("KH KD")] == [0, 1]


def test_after_a_reshuffle_only_the_old_pile_can_be_drawn():
    deal = at("KS 9D", OTHER, mode="basic", pile="JH 7H", stock="5C")
    memory = Memory(play(deal, "draw; discard KS").view(0))
    assert tuple(each_card(memory.drawable.once)) == hand("7H JH")


def test_a_shape_follows_a_run_on_the_table_as_far_as_the_hand_goes():
    table = Openings.of(at("2C", "3C", table=["5H 6H 7H"]).table)
    shape = shape_of(Held.of(hand("8H 9H JH 2S 2D 2C KD")), table, ace_high=True)
    assert shape.loose == Held.of(hand("JH KD"))
    assert tuple(each_card(shape.bridges)) == hand("TH")
    assert shape.meld_value == 6


@pytest.mark.parametrize(("mode", "seats"), [(Mode.ROMME, 2), (Mode.ROMME, 4), (Mode.BASIC, 2)])
def test_the_weights_fit_the_features(mode, seats):
    outlook = Outlook(at("KS 9D", OTHER, mode=mode.value, pile="JH").view(0))
    position = outlook.position(Held.of(hand("KS 9D")), Openings(), opened=False)
    network = trained(mode, seats)
    assert {len(row) for row in network.setting} == {len(outlook.setting())}
    assert {len(row) for row in network.position} == {len(position)}
    assert {len(row) for row in network.outcomes} == {len(OUTCOMES)}


def test_the_network_sums_its_active_units():
    network = Network([1, -50], [[2], [0]], [[3, -1], [1, 1]], [[1, 2], [5, 5]])
    worth = network.judge(setting=(0.5,), stakes=(1, 10))
    assert worth((2, 4)) == pytest.approx((1 + 1 + 6 - 4) * 21)


def test_a_big_win_is_worth_little_more_when_a_small_one_ends_the_match():
    def extra(totals):
        match = replace(Match.begin(Rules.of(Mode.BASIC), 2), totals=totals)
        worth = dict(zip(OUTCOMES, stakes(match, 0), strict=True))
        return worth[60] - worth[20]

    assert extra((90, 50)) < extra((40, 50)) / 4


def test_hard_keeps_its_pair_with_live_cards_and_breaks_the_dead_one():
    deal = at(
        "8S 8H 9D 9C 5H",
        "2S 4S TC QC 3D",
        mode="basic",
        pile="KH 8D 8C",
        stock="4H 2D",
        opened=[1, 2],
    )
    moves = players.choose(play(deal, "draw").view(0), Level.HARD)
    assert moves[-1] in map(Discard, hand("8S 8H"))
