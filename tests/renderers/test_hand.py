from itertools import product

import pytest

from renderers import palette, sprites
from renderers.panel import HEIGHT, draw_panel
from tests.renderers.gallery import FULL_TABLE, GALLERY, dealt, hand, holding, spread, table
from tests.renderers.reading import picture, places, read


@pytest.mark.parametrize("count", [0, 1, 6, 7, 14, 17, 33, 55])
def test_every_card_of_a_hand_shows_in_order(count):
    held = dealt(count)
    assert read(holding(held)) == read(holding(held).hand) == " ".join(map(repr, held))


def test_the_tray_comes_first_then_the_groups_then_the_loose_cards():
    scene = hand("2S KC", "7S 7H 7D, TD JD *", tray="5C 9H")
    assert read(scene) == "5C 9H 7S 7H 7D TD JD * 2S KC"
    assert palette.index_of(palette.TRAY) in picture(scene).tobytes()


def test_the_most_cramped_hand_shows_every_card():
    assert read(GALLERY["hand in four groups"]) == "TD JD QD 7S 7H * AC 2C 3C QS [QH] QC 2S KC"


def test_only_the_last_copy_of_the_new_card_is_marked():
    assert read(hand("7H 7H 9C", "7S 7H 7D", new="7H")) == "7S 7H 7D 7H [7H] 9C"


def test_a_new_joker_is_marked():
    gold = palette.index_of(palette.GOLD)
    assert gold in picture(hand("2S * KC", new="*")).tobytes()
    assert gold not in picture(hand("2S * KC")).tobytes()


def test_a_new_card_that_has_left_the_hand_marks_nothing():
    assert read(hand("2S KC", new="7H")) == "2S KC"


def test_only_the_cards_that_fit_have_a_pointer():
    image = picture(hand("2S 8H 8H 9H KC", fitting="8H 9H"))
    assert len(places(image, sprites.pointer(27, palette.PAPER))) == 2


def test_the_picture_keeps_its_height_however_14_cards_are_grouped_and_as_the_table_fills():
    heights, laid = set(), FULL_TABLE.split(",")
    for count, length, number in product((1, 7, 11, 14), (3, 4, 7), range(5)):
        if length * number <= count:
            held = dealt(count)
            groups = tuple(held[length * n : length * (n + 1)] for n in range(number))
            at = table(",".join(laid[: length + 2 * number]))
            heights.add(draw_panel(holding(held[length * number :], groups, at)).height)
    assert heights == {HEIGHT}


@pytest.mark.parametrize("count", [1, 12, 19, 30])
def test_a_spread_pile_shows_every_card_above_the_melds_and_the_hand(count):
    scene = holding(dealt(14), at=spread(count, "4H 5H 6H 7H"))
    shown = (*scene.table.spread, *scene.table.melds[0].cards, *scene.hand.loose)
    assert (read(scene), picture(scene).height) == (" ".join(map(repr, shown)), HEIGHT)


def test_an_example_meld_shows_what_its_joker_stands_for():
    assert read(GALLERY["examples"]) == "7S 7H 7C 9D TD *J QD QS KS AS"
