from itertools import product

import pytest

from renderers import palette
from renderers.hand import draw_hand
from renderers.scenes import HandScene
from tests.renderers.gallery import GALLERY, PLAIN, dealt, hand
from tests.renderers.reading import picture, read


@pytest.mark.parametrize("count", [0, 1, 6, 7, 14, 17, 33, 55])
def test_every_card_of_a_hand_shows_in_order(count):
    held = dealt(count)
    assert read(HandScene(PLAIN, (), held)) == " ".join(map(repr, held))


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


def test_hands_of_up_to_14_cards_have_one_height_however_they_are_grouped():
    heights = set()
    for count, length, number in product(range(15), (3, 4, 7), range(5)):
        if length * number <= count:
            held = dealt(count)
            groups = tuple(held[length * n : length * (n + 1)] for n in range(number))
            heights.add(draw_hand(HandScene(PLAIN, groups, held[length * number :])).height)
    assert heights == {160}


def test_an_example_meld_shows_what_its_joker_stands_for():
    assert read(GALLERY["examples"]) == "7S 7H 7C 9D TD *J QD QS KS AS"
