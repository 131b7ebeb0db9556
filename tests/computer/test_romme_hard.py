from dataclasses import replace

import pytest

from rummy_bot.computer import players
from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.network import evaluate
from rummy_bot.computer.romme import hard
from rummy_bot.computer.romme.hard.features import Outlook
from rummy_bot.computer.romme.hard.memory import Memory
from rummy_bot.computer.romme.hard.shape import Places, shape_of
from rummy_bot.computer.romme.hard.stakes import OUTCOMES, stakes
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Discard
from rummy_bot.engine.rules import Aces, Mode, Rules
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
    table = Places.of(at("2C", "3C", table=["5H 6H 7H"]).table)
    shape = shape_of(Held.of(hand("8H 9H JH 2S 2D 2C KD")), table, Aces.HIGH)
    assert shape.loose == Held.of(hand("JH KD"))
    assert tuple(each_card(shape.bridges)) == hand("TH")
    assert shape.meld_value == 6


@pytest.mark.parametrize("mode", [Mode.ROMME, Mode.BASIC])
@pytest.mark.parametrize("seats", [2, 4])
def test_the_weights_fit_the_features(mode, seats):
    outlook = Outlook(at("KS 9D", OTHER, mode=mode.value, pile="JH").view(0))
    position = outlook.position(Held.of(hand("KS 9D")), Places(), opened=False)
    outputs = evaluate(hard.network_for(mode, seats), outlook.setting() + position)
    assert len(outputs) == len(OUTCOMES)


def test_a_big_win_is_worth_little_more_when_a_small_one_ends_the_match():
    def extra(totals):
        match = replace(Match.begin(Rules.of(Mode.BASIC), 2), totals=totals)
        worth = dict(zip(OUTCOMES, stakes(match, 0), strict=True))
        return worth[60] - worth[20]

    assert extra((90, 50)) < extra((40, 50)) / 4


def test_the_last_hand_that_most_hands_allows_is_played_as_the_last():
    def worth(**house_rules):
        match = Match(Rules.of(Mode.ROMME, house_rules), (90, 60), (1, 1), hands_scored=2)
        return stakes(match, 0)

    assert worth(most_hands=99) == worth()
    behind, ahead = (OUTCOMES.index(lead) for lead in (20, 60))
    gains = [worth(most_hands=n)[ahead] - worth(most_hands=n)[behind] for n in (3, 4, 0)]
    assert gains[0] > 1 > gains[1] > gains[2]


def test_among_four_a_loss_counts_as_all_that_one_opponent_collects():
    worth = dict(zip(OUTCOMES, stakes(Match.begin(Rules.of(Mode.BASIC), 4), 0), strict=True))
    assert worth[-60] < 0 < worth[-20]  # 180 points end the match, and 60 don't


@pytest.mark.parametrize("mode", ["romme", "basic"])
def test_a_joker_in_the_hand_weighs_as_much_as_it_would_cost(mode):
    def worth(penalty):
        keys = {"scoring": "penalty", "jokers": 2, "joker_penalty": penalty, "opened": [1, 2]}
        view = at("KS 9D 2H *", "3D", mode=mode, pile="JH", **keys).view(0)
        outlook = Outlook(view)
        inputs = outlook.setting() + outlook.position(Held.of(view.hand), Places(), opened=True)
        return hard.worth(hard.network_for(view.rules.mode, 2), inputs, OUTCOMES)

    assert worth(50) < worth(20) - 1


def test_low_discards_are_remembered_as_a_sign_of_a_ready_hand():
    deal = at("KS KH 2H", OTHER, mode="basic", pile="JD")
    memory = Memory(play(deal, "draw; discard KS; draw; discard 4S").view(0))
    assert (memory.recent_discard_value(1, 1), memory.recent_discard_value(1, 3)) == (4, 8)


def test_only_a_meld_of_four_or_more_can_lend_a_card():
    shape = shape_of(Held.of(hand("5H 6H 7H 8H 2S 2D 2C KD")), Places(), Aces.HIGH)
    assert tuple(each_card(shape.own.lendable)) == hand("5H 8H")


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
