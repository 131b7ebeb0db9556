from io import BytesIO
from typing import get_args

import pytest
from PIL import Image, ImageChops

from renderers import palette
from renderers.avatars import thumbnail
from renderers.canvas import indexed_label, label
from renderers.lettering import legible
from renderers.pictures import PAINTERS, emoji, render
from renderers.scenes import Look, Scene
from rummy_bot.engine.cards import DECK, JOKER
from tests.renderers.gallery import GALLERY, PLAIN, hand, photo
from tests.renderers.reading import picture


def test_every_kind_of_scene_has_a_painter_and_is_in_the_gallery():
    assert {type(scene) for scene in GALLERY.values()} == set(get_args(Scene)) == set(PAINTERS)


@pytest.mark.parametrize("name", GALLERY)
def test_a_picture_is_a_small_png_in_a_shape_that_suits_a_phone(name):
    image = picture(GALLERY[name])
    assert (image.format, image.width) == ("PNG", 604)
    assert 152 <= image.height <= 620
    assert len(image.fp.getvalue()) <= (60_000 if image.mode == "P" else 150_000)


@pytest.mark.parametrize("ink", [palette.PAPER, palette.GOLD, palette.MINT])
def test_a_label_that_is_looked_up_equals_one_that_is_quantised(ink):
    quick, slow = indexed_label("Jörg 17", 22, ink), label("Jörg 17", 22, ink).indexed
    assert quick.image.tobytes() == slow.image.tobytes()
    assert quick.mask.tobytes() == slow.mask.tobytes()


@pytest.mark.parametrize(
    ("look", "changed", "same"),
    [(Look("BDK"), "JS QH", "KS AH TD"), (Look(four_colours=True), "5D 5C", "5S 5H *")],
)
def test_a_look_changes_only_the_cards_that_it_concerns(look, changed, same):
    for card in changed.split():
        assert render(hand(card)) != render(hand(card, look=look))
    assert render(hand(same)) == render(hand(same, look=look))


def test_the_palette_fits_a_png():
    assert len(palette.COLOURS) <= 256


@pytest.mark.parametrize("card", [DECK[9], DECK[20], JOKER])
def test_a_selected_emoji_differs_in_shape_at_a_buttons_size(card):
    images = [Image.open(BytesIO(emoji(card, PLAIN, selected))) for selected in (False, True)]
    assert [image.size for image in images] == [(128, 128)] * 2
    dark = [
        image.resize((22, 22)).convert("L").point(lambda v: 255 * (v < 140)) for image in images
    ]
    assert ImageChops.difference(*dark).histogram()[255] > 30


def test_a_name_keeps_what_the_font_can_draw_or_else_is_lost():
    names = ["Zoë 🎉", "𝔉𝔞𝔫𝔠𝔶", "Z̷a̷l̷g̷o̷", "Дмитрий", "Nguyễn", "さくら", "محمد", "🎉"]
    assert [*map(legible, names)] == ["Zoë", "Fancy", "Zalgo", "Дмитрий", "Nguyễn", "", "", ""]


def test_an_avatar_is_kept_small_and_a_damaged_one_is_refused():
    assert len(thumbnail(photo())) < 10_000
    for damaged in (b"<html>", photo()[:200]):
        with pytest.raises(OSError, match="image"):
            thumbnail(damaged)
