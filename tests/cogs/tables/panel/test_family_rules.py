"""What the panel offers and says under the families' house rules."""

from tests.cogs.tables.panel.seat import seat_at

RAMI = {"clean_run": True, "opening": 51}
CLEAN_RUN = "a run of three without a joker"


def test_points_without_a_clean_run_are_never_called_an_opening():
    seat = seat_at("KS KH KD QS QH * 2C 4D 9H", **RAMI)
    assert f"you also need {CLEAN_RUN}" in seat.panel.text
    assert f"**60 / 51** and {CLEAN_RUN}" in seat.tap("Meld 60").text


def test_a_hand_that_lacks_both_hears_of_both_before_it_discards():
    text = seat_at("3S 3H 3D QS 2C 9H", **RAMI).panel.text
    assert "Only 9 of the 51 to open, and no run of three" in text


def test_the_prompt_asks_for_the_run_once_the_points_are_there():
    moves = "draw; meld KS KH KD; meld QS QH *"
    seat = seat_at("KS KH KD QS QH * 2C 3C 4C 9H", moves=moves, **RAMI)
    assert f"also **Meld** {CLEAN_RUN}" in seat.panel.text


def test_a_take_that_is_refused_names_the_clean_run():
    seat = seat_at("KS KH KD QS QH 2C 4D 9H", moves="", pile="QD", **RAMI)
    assert f"That takes {CLEAN_RUN}" in seat.tap("Take Q♦").text


def test_meld_finds_the_opening_that_has_a_clean_run():
    seat = seat_at("JS QS KS KH KD QH QC 7H 7D 7C 2C 4D", **RAMI)
    seat.tap("Meld")
    assert seat.turn.opened


def test_meld_and_lay_off_go_round_the_corner():
    seat = seat_at("KS AS 2S 2H 8C", table=["QH KH AH"], opened=[1], round_the_corner=True)
    seat.tap("Meld")
    seat.tap("Lay off")
    assert [len(meld.cards) for meld in seat.turn.table] == [4, 3]


def test_500_rum_says_what_a_joker_is_worth_and_that_it_stays():
    seat = seat_at("KS 6D * 2C", mode="rum500", jokers=2, table=["5D * 7D"], stock="5C 6S 8S 9S")
    assert "A joker scores 15" in seat.panel.text
    assert "can't be swapped" in seat.select("6♦").text
