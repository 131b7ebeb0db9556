from typing import get_args

import pytest
from PIL import Image

from renderers import palette
from renderers.pictures import render, warm_up
from renderers.scenes import SEAT_MARKS, Look, Scene
from tests.renderers.gallery import GALLERY, hand
from tests.renderers.reading import picture


def test_the_gallery_has_every_kind_of_scene():
    assert {type(scene) for scene in GALLERY.values()} == set(get_args(Scene))


@pytest.mark.parametrize("name", GALLERY)
def test_a_picture_is_a_small_png_in_a_shape_that_suits_a_phone(name):
    image = picture(GALLERY[name])
    assert (image.format, image.mode, image.width) == ("PNG", "P", 680)
    assert 160 <= image.height <= 680
    assert len(render(GALLERY[name])) <= 60_000


def test_drawing_other_pictures_does_not_change_a_picture():
    scene = GALLERY["hand in groups"]
    first = render(scene)
    for other in GALLERY.values():
        render(other)
    assert render(scene) == first


@pytest.mark.parametrize(
    ("look", "changed", "same"),
    [(Look("BDK"), "JS QH", "KS AH TD"), (Look(four_colours=True), "5D 5C", "5S 5H *")],
)
def test_a_look_changes_only_the_cards_that_it_concerns(look, changed, same):
    for card in changed.split():
        assert render(hand(card)) != render(hand(card, look=look))
    assert render(hand(same)) == render(hand(same, look=look))


def test_after_warming_up_usual_pictures_need_no_new_sprite(monkeypatch):
    warm_up()
    monkeypatch.setattr(Image.Image, "quantize", lambda *_, **__: pytest.fail("drew a sprite"))
    for name in ("hand of 11", "hand of 14", "empty table", "table of 5 melds", "full table"):
        assert render(GALLERY[name])


def test_the_palette_fits_a_png_and_has_a_colour_for_each_seat():
    assert len(palette.COLOURS) <= 256
    assert len({palette.index_of(colour) for colour in palette.SEATS}) == len(SEAT_MARKS)
