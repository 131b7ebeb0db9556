"""The obvious moves, what is green, and Undo."""

from dataclasses import replace

import pytest

from rummy_bot.engine.notation import read_cards
from rummy_bot.model.errors import TableCode
from tests.cogs.tables.panel.seat import seat_at
from tests.positions import table_of

OPENED = {"opened": [1]}
GIN = "7H 8H 9H KS KC KD 2C 3C 4C 5D", "QS QC QD 9S TS JS 6S 6C AD 2D"


def table(seat):
    return table_of(seat.table.deal)


@pytest.mark.parametrize(
    ("cards", "position", "green"),
    [
        ("TD JD QD 7S 7H * 2S", {}, ["Meld 51"]),
        ("7S 7H 7D 2S", OPENED, ["Meld 7♠♥♦"]),
        ("3C 4C 2S KD", OPENED, ["Meld 3♣ 4♣ 5♣"]),
        ("7S 7H 7D 2S 9H", {"opened": [2]}, ["Discard 5♣"]),
        ("9H 2S", {"table": ["6H 7H 8H"], **OPENED}, ["Lay off 9♥"]),
        ("5S 2S 9H", {"table": ["4S * 6S"], **OPENED}, ["Swap 5♠", "Discard 5♣"]),
        ("2S 9H", {}, ["Discard 5♣"]),
        ("2S 9H", {"stock": "* 2D"}, []),
        ("5S 5H 9H KD", {"opened": [2]}, []),
        ("2S 9H", {"table": ["6C 7C 8C"], "opened": [2]}, []),
    ],
)
def test_with_nothing_selected_the_obvious_move_is_green(cards, position, green):
    assert seat_at(cards, **position).panel.green == green


def test_lay_off_plays_chains_where_most_cards_fit_and_keeps_the_joker():
    seat = seat_at("9H TH JH * 2S", table=["9S 9D 9C", "6H 7H 8H"], **OPENED)
    seat.tap("Lay off")
    assert table(seat) == ["9S 9D 9C", "6H 7H 8H 9H TH JH"]


def test_the_picture_marks_what_lay_off_plays_and_ignores_the_selection():
    seat = seat_at("9H TH 2S *", table=["6H 7H 8H"], **OPENED)
    (scene,) = seat.screen.scenes
    assert scene.hand.fitting == read_cards("9H TH")
    seat.select("2♠")
    assert seat.screen.scenes == (scene,)


def test_meld_plays_the_best_melds_in_any_order_and_those_that_open():
    seat = seat_at("TS JS QS KS KH KD 2D", moves="draw")
    seat.tap("Sort")
    seat.tap("Meld 60")
    assert sorted(table(seat)) == ["KS KH KD", "TS JS QS"]


def test_the_picture_groups_the_melds_that_use_the_taken_card():
    seat = seat_at("4H 5H 6H 7H 5S 2D KC", moves="take", pile="5D", **OPENED)
    seat.tap(*seat.panel.green)
    assert table(seat) == ["5S 5H 5D"]


def test_meld_lengthens_a_meld_of_this_turn():
    seat = seat_at("9C TC JC QC KC 2S", opened=[2])
    seat.select("9♣", "10♣", "J♣")
    seat.tap("Meld 29")
    assert "Meld 20" in seat.select("Q♣", "K♣").green
    assert "Opened with **49**" in seat.tap("Meld").text


@pytest.mark.parametrize(
    ("card", "green"), [("7♠", ["Lay off 7♠"]), ("5♠", ["Swap 5♠"]), ("2♦", ["Discard 2♦"])]
)
def test_a_selected_card_makes_the_button_green_that_plays_it_best(card, green):
    panel = seat_at("5S 7S 2D", table=["4S * 6S"], **OPENED).select(card)
    assert (panel.green, f"Selected: {card}." in panel.text) == (green, True)
    assert f"✓{card}" in panel.labels


def test_swap_appears_only_when_there_is_one_to_make():
    assert not seat_at("7S 2D", table=["4S * 6S"], **OPENED).panel.button("Swap")
    assert not seat_at("5S 2D", table=["4S * 6S"], opened=[2]).panel.button("Swap")


def test_a_take_that_leads_nowhere_is_grey_says_why_and_takes_nothing():
    seat = seat_at("KS KH 2D 9C", moves="", pile="KD", opened=[2])
    assert seat.panel.green == ["Draw"]
    assert "can't open with 40" in seat.tap("Take").text
    assert (seat.refusal, seat.table.moves_made) == (TableCode.TAKE_LEADS_NOWHERE, 0)
    assert seat_at("KS KH 2D", moves="", pile="KD", **OPENED).panel.green == ["Draw", "Take K♦"]


def test_when_the_only_way_on_is_undo_it_is_green():
    panel = seat_at("7S 7H 7D 2S 9H", opened=[2]).tap("Meld 21")
    assert (panel.green, "**Undo**" in panel.text) == (["Undo"], True)


def test_a_button_that_named_the_drawn_card_never_discards_it_after_a_quick_selection():
    seat = seat_at("2S 9H")
    named = seat.panel.button("Discard 5♣")["custom_id"]
    seat.select("2♠")
    seat.click(named)
    assert (seat.refusal, len(seat.turn.hand)) == (TableCode.STALE, 3)


def test_one_undo_takes_back_one_tap_even_after_a_restart():
    seat = seat_at("TD JD QD 7S 7H 7D 9H TH 2S", table=["6H 7H 8H"], opened=[2])
    seat.tap("Meld")
    seat.tap("Lay off")
    seat.tap("Undo")
    assert (len(table(seat)), table(seat)[0]) == (3, "6H 7H 8H")
    undo = seat.panel.button("Undo")["custom_id"]
    seat.state = type(seat.state)()
    seat.click(undo)
    assert table(seat) == ["6H 7H 8H"]


def test_lay_off_asks_only_about_places_from_which_the_turn_can_end():
    position = {"table": ["4S * 6S", "9S 9H 9D"], "swap_into_new_meld": True, **OPENED}
    seat = seat_at("5S KS KH KD 2H", moves="draw; meld KS KH KD; swap 5S 1", **position)
    seat.select("★")
    seat.tap("Lay off")
    assert table(seat)[-1] == "KS KH KD *"


def test_undo_after_moving_a_joker_only_moves_it_back():
    seat = seat_at("7D 8D * 2S KH", **OPENED)
    for label in ("Meld", "Move ★", "★(6♦) 7♦ 8♦", "Undo"):
        seat.tap(label)
    assert table(seat) == ["7D 8D *"]
    seat.tap("Undo")
    assert table(seat) == []


def test_after_suggest_each_step_is_shown_until_the_turn_ends():
    seat = seat_at("TD JD QD 7S 7H 7D 2S 9H", moves="", pile="4C")
    panel = seat.tap("Suggest")
    for name in ("Draw", "Meld", "Discard"):
        assert ("💡" in panel.text, panel.green) == (True, [panel.button(name)["label"]])
        panel = seat.tap(name)
    assert (seat.turn, seat.state.guided) == (None, False)


def test_no_help_takes_away_suggest_the_marks_and_the_pile():
    position = {"table": ["6H 7H 8H"], "pile": "2C 7D", **OPENED}
    suggest = seat_at("9H 2S", **position).panel.button("Suggest")["custom_id"]
    seat = seat_at("9H 2S", options={"no_help": True}, **position)
    assert (seat.panel.button("Suggest"), seat.screen.scenes[0].hand.fitting) == (None, ())
    assert (seat.panel.button("Lay off")["label"], seat.panel.green) == ("Lay off", ["Discard 5♣"])
    assert not seat.tap("More").button("Pile")
    for old in (suggest, suggest.replace("suggest::", "page::pile")):
        seat.click(old)
        assert seat.refusal is TableCode.NO_HELP


class TestRegroup:
    @pytest.fixture
    def seat(self):
        melds = ["4D 5D 6D", "7D 7S 7H 7C"]
        seat = seat_at("8D 4S 9H", moves="", mode="robber", table=melds, **OPENED)
        seat.tap("Regroup")
        seat.choose("2: 7♠ 7♥ 7♦ 7♣")
        return seat

    def test_two_cards_that_extend_one_meld_are_laid_off_together(self, seat):
        assert seat.select("8♦", "7♦").green == ["Lay off"]
        assert "4♦ 5♦ 6♦ 7♦ 8♦." in seat.tap("Lay off").alts[0]

    def test_meld_with_a_lone_joker_from_the_tray_asks_for_its_place(self):
        melds = ["4D 5D 6D", "7S 7H 7C *"]
        seat = seat_at("8D 4S", moves="", mode="robber", table=melds, **OPENED)
        seat.tap("Regroup")
        seat.choose("2: 7♠ 7♥ 7♣ ★")
        seat.select("★")
        assert "Where should ★ go?" in seat.tap("Meld").text

    def test_undo_goes_back_one_step_at_a_time(self, seat):
        steps = [seat.panel.alts]
        for *cards, button in (("7♦", "Lay off"), ("8♦", "Lay off"), ("7♠", "7♥", "7♣", "Meld")):
            seat.select(*cards)
            steps.append(seat.tap(button).alts)
        assert seat.panel.green == ["Done"]
        assert [seat.tap("Undo").alts for _ in range(3)] == steps[-2::-1]
        assert "Tray" not in seat.tap("Undo").alts[0]


class Test500Rum:
    @pytest.fixture
    def seat(self):
        position = {"table": ["5S 6S 7S"], "laid": [0, 18], "totals": [-20, 35]}
        return seat_at("KS KH 9C", moves="", mode="rum500", pile="2C 8S KD 4H", **position)

    def test_the_menu_says_what_each_depth_brings_and_marks_the_playable(self, seat):
        (menu,) = seat.panel.menus
        assert [(each["label"], each["description"]) for each in menu["options"]] == [
            ("2♣ alone", "2♣"),
            ("8♠ and 1 card above it ✓ playable", "8♠ 2♣"),
            ("K♦ and 2 cards above it ✓ playable", "K♦ 8♠ 2♣"),
            ("4♥ and 3 cards above it", "4♥ K♦ 8♠ 2♣"),
        ]
        seat.choose("4♥ and 3 cards above it")
        assert seat.refusal is TableCode.TAKE_LEADS_NOWHERE

    def test_a_deep_take_is_one_choice_and_the_points_on_the_table_are_in_view(self, seat):
        assert "Now play K♦" in seat.choose("K♦ and 2 cards above it ✓ playable").text
        seat.tap("Meld")
        assert [each.laid for each in seat.screen.scenes[0].table.seats] == [30, 18]
        assert seat.screen.scenes[0].table.spread == read_cards("4H")

    def test_without_help_no_depth_is_marked(self, seat):
        seat.table = replace(seat.table, options=replace(seat.table.options, no_help=True))
        assert "✓" not in str(seat.panel.menus)


@pytest.mark.parametrize(
    ("upcard", "said"),
    [
        ("4S", "Knock limit **4**, counts **double**."),
        ("KH", "Knock limit **10**."),
        ("AH", "Only gin ends this hand."),
    ],
)
def test_oklahoma_shows_the_limit_and_the_double_all_through_the_turn(upcard, said):
    rules = {"oklahoma": True, "spades_double": True, "stock": "JC 8C 9D 4D"}
    seat = seat_at(*GIN, moves="", mode="gin", upcard=upcard, pile="3H", **rules)
    for panel in (seat.panel, seat.tap("Draw"), seat.select("J♣"), seat.tap("Discard")):
        assert said in panel.text
