"""The panel says what to do next, and what the others did."""

from hashlib import sha256

import pytest

from rummy_bot.locales import LANGUAGES
from rummy_bot.model.profiles import Settings, Sort
from tests.cogs.tables.panel.seat import Seat, seat_at, table_at
from tests.positions import at, play, table_of

OPENED = {"opened": [1]}
GIN_OTHER = "QS QC QD 9S TS JS 6S 6C AD 3D"


def gin(cards, drawn):
    return seat_at(cards, GIN_OTHER, mode="gin", stock=f"{drawn} 8D 9D 2H")


def test_in_gin_only_a_discard_that_leaves_the_least_deadwood_is_green():
    seat = gin("QH 2S 4S 7S 8H 5H 9C 7C 3C 6D", "4D")
    assert (seat.panel.green, "without Q♥: **55**" in seat.panel.text) == (["Discard Q♥"], True)
    panel = seat.select("4♦")
    assert (panel.green, "Q♥ would leave only 55." in panel.text) == ([], True)
    seat.tap("Discard 4♦")
    assert (seat.refusal, seat.turn) == (None, None)


def test_gin_promises_a_knock_only_with_a_card_that_allows_it():
    seat = gin("7H 8H 9H KS KC KD 2C 3C 4C 5D", "JC")
    assert (seat.panel.green, "You may **Knock**" in seat.panel.text) == (["Knock"], True)
    for card in ("7♥", "J♣"):
        panel = seat.select(card)
        assert (panel.green, "Knock" in panel.text) == ([], False)


def test_when_only_a_discard_is_left_the_text_says_so():
    assert "Choose a card to discard." in seat_at("3C 4C 2S KD", **OPENED).tap("Meld").text


def test_the_only_card_that_may_be_discarded_is_green():
    assert seat_at("2S", moves="take", pile="KD", must_use_pile=False).panel.green == ["Discard 2♠"]


def test_an_ace_that_fits_round_the_corner_can_be_taken():
    rules = {"mode": "basic", "round_the_corner": True, "must_use_pile": True, **OPENED}
    seat = seat_at("2S 4H 9C", moves="", pile="AS", table=["TS JS QS KS"], stock="5C 6C", **rules)
    assert seat.panel.green == ["Draw", "Take A♠"]


def test_a_joker_that_must_be_played_is_green_and_asks_for_its_place():
    seat = seat_at("5S 2D KH", table=["4S * 6S"], **OPENED)
    assert seat.tap("Swap").green == ["Lay off ★"]
    assert "Where should ★ go?" in seat.tap("Lay off").text


def test_where_swap_and_lay_off_are_both_green_the_text_says_which_wins_a_joker():
    seat = seat_at("5S 2D KH", table=["4S * 6S", "5H 5D 5C"], stock="9D 3H", **OPENED)
    for panel in (seat.panel, seat.select("5♠")):
        assert sorted(panel.green) == ["Lay off 5♠", "Swap 5♠"]
        assert "**Swap** wins a joker; **Lay off** doesn't." in panel.text


@pytest.mark.parametrize(
    "position",
    [
        {"mode": "robber", "moves": "", "table": ["4H 5H 6H", "9S 9H 9D"]},
        {"moves": "draw; meld 4H 5H 6H; meld 9S 9H 9D"},
    ],
)
def test_meld_with_a_lone_joker_asks_for_its_place(position):
    cards = "* 2D KC" if "table" in position else "* 2D KC 4H 5H 6H 9S 9H 9D"
    seat = seat_at(cards, "3S QD", **position, **OPENED)
    seat.select("★")
    assert "Where should ★ go?" in seat.tap("Meld").text
    seat.tap("1: ★(3♥) 4♥ 5♥ 6♥")
    assert table_of(seat.table.deal)[0] == "* 4H 5H 6H"


def test_in_an_order_without_groups_the_text_names_what_meld_lays():
    seat = seat_at("TS JS QS KS KH KD 2D", settings=Settings(sort=Sort.RANK))
    assert "**Meld** lays 10♠ J♠ Q♠; K♠ K♥ K♦." in seat.panel.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_taken_from_the_pile_is_named(language):
    deal = at("2S", "KS KH 3D", "4S 9D", mode="rum500", pile="2C 8S 4H JC 7D KD", turn=2)
    deal = play(deal, "take 6; meld KS KH KD; discard 3D; draw; discard 9D")
    text = Seat(table_at(deal), 0, language).panel.text
    assert all(card in text for card in ("2♣ 8♠ 4♥", "7♦ K♦", "9♦"))


def test_at_six_seats_the_story_keeps_who_opened_what_was_taken_and_the_last_discard():
    hands = "2S", "KS KH KD 3D 2D", "4S 9D", "QS QH 5D 6H", "7C 8C", "7H 8H"
    deal = at(*hands, stock="AS AH AD AC 2H", opening=30, turn=2)
    moves = "draw; meld KS KH KD; discard 3D; draw; discard 9D; draw; discard 5D"
    deal = play(deal, f"{moves}; draw; discard 7C; draw; discard 7H")
    assert "Maximilian opened. Fred discarded 7♥." in Seat(table_at(deal), 0).panel.text
    deal = at(*hands[:2], "QD 9D", *hands[3:], stock="AS AH AD AC 2H", opening=30, turn=2)
    moves = "draw; meld KS KH KD; discard 3D; draw; discard QD; take; meld QS QH QD; discard 5D"
    deal = play(deal, f"{moves}; draw; discard 7C; draw; discard 7H")
    told = "Maximilian and Dan opened. Dan took Q♦. Fred discarded 7♥."
    assert told in Seat(table_at(deal), 0).panel.text


def after(seat, moves):
    seat.table = table_at(play(seat.table.deal, moves))
    return seat.panel


def test_arranging_and_its_selection_outlast_the_other_players_move():
    seat = seat_at("2S 9S KH 4D", moves="", turn=2)
    for label in ("More", "Arrange my cards", "2♠"):
        seat.tap(label)
    text = after(seat, "draw; discard QD").text
    assert ("Your turn" in text, "the place for 2♠" in text) == (True, True)
    assert seat.tap("4♦").cards == ["9♠", "K♥", "4♦", "2♠"]


@pytest.mark.parametrize("page", ["Moves", "Pile", "Scores", "Rules", "Shuffle"])
def test_a_page_stays_open_when_the_turn_comes_or_the_hand_ends(page):
    for moves, news in (("discard 5C", "Your turn"), ("layoff 5C 1; discard QD", "is over")):
        seat = seat_at("2S 9S", "QD", moves="draw", table=["6C 7C 8C"], opened=[2], turn=2)
        seat.tap("More")
        seat.tap(page)
        panel = after(seat, moves)
        assert (seat.state.page != "hand", news in panel.text) == (True, True)
        assert panel.button("Back")


def test_the_shuffle_page_has_the_hash_and_only_afterwards_the_seed():
    seat = seat_at("5S 5H", **OPENED)
    seed = seat.table.deal.seed
    seat.tap("More")
    text = seat.tap("Shuffle").text
    assert (sha256(seed).hexdigest() in text, seed.hex() in text) == (True, False)
    deal = play(seat.table.deal, "meld 5S 5H 5C")
    seat.table = table_at(deal)
    assert f"Seed of hand 1: `{seed.hex()}`" in seat.panel.text


def test_cards_as_words_reads_each_meld_apart():
    seat = seat_at("7S 7H 7D 3C 4C KH", settings=Settings(cards_as_words=True))
    sentences = next(line for line in seat.panel.text.splitlines() if "Your hand" in line)
    assert [each.count(" of ") for each in sentences.split(". ")] == [4, 4, 1]
