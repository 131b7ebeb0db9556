from dataclasses import replace

import pytest

from renderers.pictures import draw, render
from tests.renderers.gallery import GALLERY, PEOPLE, result, scores
from tests.renderers.reading import read


def test_a_showdown_has_the_melds_then_what_was_laid_off_then_the_deadwood():
    assert read(GALLERY["showdown"]) == (
        "4H 5H 6H 9S 9D 9C JC QC KC 3S 2S 2D 2C [3H] [7H] [8H] [9H] KS QD 5C"
    )


def test_every_card_that_was_held_shows():
    scene = GALLERY["result of six"]
    assert read(scene).split() == [repr(card) for row in scene.rows for card in row.loose]


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_the_end_of_a_match_leaves_a_phone_room_for_its_text_and_buttons(seats):
    scene = result(0, *[14] * (seats - 1), champions=PEOPLE[:1], chart=scores(5, seats))
    assert draw(scene).height <= 620


def test_the_end_of_a_match_shows_each_champion():
    scene = result(0, 3)
    winners = ((), PEOPLE[:1], PEOPLE[1:2], PEOPLE[:2], PEOPLE)
    assert len({render(replace(scene, champions=each)) for each in winners}) == len(winners)
