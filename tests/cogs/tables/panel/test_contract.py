"""Contract Rummy on the panel."""

import pytest

from cogs.tables.screens.vocabulary import vocabulary
from rummy_bot.engine.moves import Claim
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.tables.player.typed.reading import read_typed
from tests.cogs.tables.panel.seat import Seat, seat_at, table_at
from tests.engine.modes.test_contract import contract
from tests.positions import play, table_of

SECOND = {"mode": "contract", "hands_won": [1, 0]}


def goals(seat):
    (scene,) = seat.screen.scenes
    return [(goal.label, goal.made) for goal in scene.table.goals]


def test_the_panel_ticks_the_parts_that_the_cards_make_and_says_what_is_missing():
    seat = seat_at("9S 9S 9D 4H 5H 6H KD", **SECOND)
    assert goals(seat) == [("Set of 3", True), ("Run of 4", False)]
    assert "You still need 1 run." in seat.panel.text
    assert not any(label.startswith("Meld") for label in seat.panel.green)


@pytest.mark.parametrize(("drawn", "green"), [("9C", []), ("2C", ["Discard 2♣"])])
def test_the_card_just_drawn_is_no_obvious_discard_if_the_contract_can_use_it(drawn, green):
    assert seat_at("3H 3H 3C 9H AC AD 7D", mode="contract", stock=drawn).panel.green == green


def test_meld_lays_the_whole_contract_in_one_tap_and_no_more_after_it():
    seat = seat_at("9S 9S 9D 9H 4H 5H * 7H KD KS KC", **SECOND)
    seat.tap("Meld")
    assert table_of(seat.table.deal) == ["9S 9S 9H 9D", "4H 5H * 7H"]
    assert goals(seat) == [("Set of 3", True), ("Run of 4", True)]
    seat.select("K♦", "K♠", "K♣")
    seat.tap("Meld")
    assert seat.refusal is RuleCode.CONTRACT_LAID


def test_a_hand_of_nineteen_cards_lays_its_three_runs_in_one_tap():
    cards = "2S 3S 4S 5S 6H 7H 8H 9H TD JD QD KD 2C 2C 7C 7C QC QC"
    seat = seat_at(cards, mode="contract", hands_won=[3, 3])
    assert len(seat.panel.menus[0]["options"]) == 19
    seat.tap("Meld")
    assert len(table_of(seat.table.deal)) == 3


def test_may_i_is_one_tap_and_says_its_cost_and_the_buys_left():
    deal = contract("JC 2D", "KS 5H", "7D", pile="9S", bought=[0, 1, 0])
    seat = Seat(table_at(deal), 1)
    assert "one extra card. 2 buys left." in seat.panel.text
    assert "You asked for" in seat.tap("May I?").text
    other = Seat(table_at(play(seat.table.deal, "draw; discard JC")), 2)
    assert "Maximilian bought 9♠. Ann discarded J♣." in other.panel.text


def test_the_panel_doesnt_ask_which_of_two_equal_sets_gets_a_card():
    seat = seat_at("9D KD 2C", mode="contract", table=["9S 9H 9C", "9S 9C *"], opened=[1])
    seat.select("9♦")
    seat.tap("Lay off")
    assert table_of(seat.table.deal) == ["9S 9H 9C", "9S 9D 9C *"]


@pytest.mark.parametrize("typed", ["May I?", "may i have the 9s", "buy", "Darf ich?", "kaufe 9♠"])
def test_may_i_can_be_typed(typed):
    view = contract("JC 2D", "KS 5H", "7D", pile="9S").view(1)
    assert read_typed(typed, view, vocabulary("en")).moves == (Claim(1),)
