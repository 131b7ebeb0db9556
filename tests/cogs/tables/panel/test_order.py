"""A player's own order of their cards."""

from dataclasses import replace

import pytest

from rummy_bot.engine.notation import read_cards
from tests.cogs.tables.panel.seat import seat_at
from tests.cogs.tables.panel.test_moves import GIN
from tests.positions import play


def in_order(cards, **position):
    seat = seat_at(cards, **{"moves": "", "stock": "5C 6C 2D 3D 8D"} | position)
    seat.table = seat.table.with_player(seat.table.player(1), hand_order=read_cards(cards))
    return seat


def shown(panel):
    return " ".join(panel.cards)


@pytest.mark.parametrize(("copy", "left"), [(0, "5♠ 9♠ K♦ 7♠ 5♣"), (1, "5♠ 7♠ 9♠ K♦ 5♣")])
def test_the_twin_that_is_selected_is_the_one_that_leaves(copy, left):
    seat = in_order("5S 7S 9S KD 7S")
    seat.tap("Draw")
    seat.select("7♠", copy=copy)
    assert shown(seat.tap("Discard")) == left


def test_a_new_card_stays_where_it_arrived():
    seat = in_order("KD 2H 9S", stock="8C 6C 2S 3D")
    seat.tap("Draw")
    seat.select("2♥")
    seat.tap("Discard")
    seat.table = replace(seat.table, deal=play(seat.table.deal, "draw; discard QD"))
    assert shown(seat.tap("Draw")) == "K♦ 9♠ 8♣ 2♠"


def test_undo_puts_cards_back_in_their_places():
    seat = in_order("7S KD 7H 2S 7D", opened=[1])
    before = shown(seat.tap("Draw"))
    assert shown(seat.tap("Meld")) == "K♦ 2♠ 5♣"
    assert shown(seat.tap("Undo")) == before


def test_sort_comes_round_to_the_own_order_again():
    seat = in_order("9S 2H KD 5S")
    orders = [shown(seat.tap("Sort")) for _ in range(8)]
    assert orders[1:4] == ["5♠ 9♠ 2♥ K♦", "2♥ 5♠ 9♠ K♦", "9♠ 2♥ K♦ 5♠"]
    assert orders[4:] == orders[:4]


def test_arranging_is_a_card_and_its_place_as_often_as_wanted():
    seat = seat_at("2S 9S KH 4D", moves="")
    seat.tap("More")
    seat.tap("Arrange my cards")
    for card, place, order in [("2♠", "4♦", "9♠ K♥ 4♦ 2♠"), ("4♦", "9♠", "4♦ 9♠ K♥ 2♠")]:
        assert f"the place for {card}" in seat.tap(card).text
        assert shown(seat.tap(place)) == order
    assert shown(seat.tap("Done")) == "4♦ 9♠ K♥ 2♠"


def test_in_gin_only_the_deadwood_is_arranged_and_the_page_says_why():
    seat = seat_at(*GIN, mode="gin", stock="JC 8C 9D 4D")
    seat.select("7♥")
    seat.tap("More")
    page = seat.tap("Arrange my cards")
    assert ("Melds arrange themselves" in page.text, page.labels) == (True, ["J♣", "5♦", "Done"])
    seat.tap("5♦")
    assert seat.tap("J♣").cards[-2:] == ["5♦", "J♣"]
