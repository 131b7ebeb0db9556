"""What the panel says, and how it is laid out."""

import pytest

from cogs.framework.fitting import line_count, row_fits
from cogs.tables.panel.screen import Viewer, panel_screen
from cogs.tables.screens import stories
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.model.profiles import Settings
from tests.cogs.tables.panel.seat import Seat, seat_at, table_at
from tests.positions import at, play

FOURTEEN = "TD JD QD KD 3C * 5C 2S 4S 7S 7H 9H KC"


def test_the_panel_is_one_picture_text_cards_actions_and_tools_with_no_container():
    seat = seat_at(FOURTEEN, stock="6C 2D")
    assert [part["type"] for part in seat.screen.parts] == [12, 10, 1, 1, 1, 1, 1]
    assert "You drew 6♣. You can open with 58: tap **Meld**." in seat.panel.text
    assert seat.panel.labels[14:] == [
        *("Meld 58", "Lay off", "Discard"),
        *("Undo", "Suggest", "Sort", "More"),
    ]


def test_cards_have_buttons_only_while_one_can_be_played():
    panel = seat_at("KS 4H", moves="", pile="AH").panel
    assert panel.labels == ["Draw", "Take A♥", "Undo", "Suggest", "Sort", "More"]
    assert panel.alts[0].startswith("Your hand: K♠ 4♥.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_row_wraps_and_the_text_keeps_to_three_lines(language):
    seat = seat_at(FOURTEEN, stock="6C 2D", language=language)
    for tap in (None, "10♦", "K♦", "3♣", seat.words("button-suggest")):
        if tap:
            seat.tap(tap)
        _, text, *rows = seat.screen.parts
        assert line_count(text["content"]) <= 3
        assert all(row_fits(button["label"] for button in row["components"]) for row in rows)


def test_a_row_of_tens_passes_a_card_on_whatever_is_selected():
    seat = seat_at("TS TH TD TC 2S 4H 9D KC")
    for _ in range(2):
        rows = [[card["label"] for card in row["components"]] for row in seat.screen.parts[2:4]]
        assert ([len(row) for row in rows], all(map(row_fits, rows))) == ([4, 5], True)
        seat.state.select(seat.state.layout(seat.seen, Settings()).picks)


def test_no_button_has_a_suit_that_a_phone_could_draw_as_an_emoji():
    seat = seat_at("7S 7H 7D 9C 2S", table=["6C 7C 8C"], opened=[1])
    assert not set(str(seat.screen.parts[2:])) & set("♠♥♦♣")


def test_german_labels_put_the_verb_last():
    assert "B♠ nehmen" in seat_at("KS 4H", moves="", pile="JS", language="de").panel.labels


def test_the_story_names_the_meld_that_a_card_went_on():
    deal = at("KS 4H", "8S 9S 5H 2D 3C", table=["5S 6S 7S", "4H * 6H"], opened=[2], turn=2)
    deal = play(deal, "draw; layoff 8S 1; layoff 9S 1; swap 5H 2; layoff * 1; discard 2D")
    seat = Seat(table_at(deal, ("Ann", "Bob")), 0)
    assert seat.panel.text.splitlines()[0].endswith("and discarded 2♦.")
    seat.tap("More")
    told = "laid off 8♠ 9♠ on 5♠ 6♠ 7♠, swapped 5♥ for the joker in 4♥ ★ 6♥, laid off ★ on 5♠…9♠"
    assert f"Bob drew, {told} and discarded 2♦." in seat.tap("Moves").text


@pytest.mark.parametrize(("top", "invited"), [("7S", True), ("JD", False)])
def test_take_is_named_only_if_its_card_can_be_played(top, invited):
    position = {"table": ["4S 5S 6S"], "opened": [1], "pile": top}
    assert ("**Take**" in seat_at("KS 4H", moves="", **position).panel.text) is invited


def test_a_short_story_is_told_whole():
    deal = at("KS 4H", "8S 2D 3C", table=["5S 6S 7S"], opened=[2], turn=2)
    seat = Seat(table_at(play(deal, "draw; layoff 8S 1; discard 2D"), ("Ann", "Bob")), 0)
    assert "Bob laid off 8♠ on 5♠ 6♠ 7♠ and discarded 2♦.\n**Your turn.**" in seat.panel.text


def test_regroup_takes_no_row_of_its_own_beside_14_cards_and_is_under_more_too():
    cards = "TD JD QD KD 3C 5C 2S 4S 7S 7H 9H KC 8D"
    seat = seat_at(cards, mode="robber", table=["4H 5H 6H"], opened=[1], language="de")
    assert len(seat.screen.parts[2:]) == 5
    assert seat.tap("Mehr").button("Umbauen")


@pytest.mark.parametrize(("pictures", "spelt"), [(False, False), (True, True)])
def test_the_seats_are_text_for_whoever_sees_no_picture(pictures, spelt):
    deal = at("KS", "KH 9D", "KD", mode="rum500", totals=[-20, 35, 48], laid=[0, 18, 0])
    seat = Seat(table_at(deal, ("Ann", "שרה", "Bob")), 0)
    viewer = Viewer(seat.words, Settings(cards_as_words=spelt), pictures)
    heading = panel_screen(viewer, seat.seen, seat.state).parts[0]["content"]
    assert "**You** −20+0 · **\u2068שרה\u2069** 35+18, 2 cards · **Bob** 48+0, 1 card" in heading


@pytest.mark.parametrize(
    ("language", "hand", "joker"),
    [("en", "king of hearts", "joker as the ten of clubs"), ("de", "Herz-König", "Kreuz-Zehn")],
)
def test_cards_as_words_puts_the_hand_and_the_table_into_the_text(language, hand, joker):
    spelt = Settings(cards_as_words=True)
    panel = seat_at("KH 2S", table=["9C * JC"], language=language, settings=spelt).panel
    assert (hand in panel.text, joker in panel.text, hand in panel.labels) == (True, True, True)


def test_between_hands_the_panel_leaves_the_result_and_next_hand_to_the_summary():
    panel = seat_at("5S 5H", opened=[1]).tap("Meld")
    assert (panel.labels, panel.alts) == (["Result", "Pause or stop"], [])


def test_a_turn_that_was_regrouped_afterwards_names_no_meld_that_it_cannot_know():
    deal = at("8S 9S TS 2D", "KH", mode="robber", table=["5S 6S 7S"], opened=[1])
    deal = play(deal, "layoff 8S 1; table 5S 6S 7S / 8S 9S TS; done")
    (told,) = stories.of_turns(words_in("en"), ["Ann"], deal.history, deal.table)
    assert told.replace("\ufe0e", "") == "Ann laid off 8♠ and rearranged the table with 9♠ 10♠."
