import pytest
from PIL import ImageChops

from renderers import palette, sprites
from renderers.sprites import LARGE, SMALL, TINY
from tests.renderers.gallery import FIVE_MELDS, GALLERY, GERMAN, table
from tests.renderers.reading import picture, places, read


@pytest.mark.parametrize("name", ["run of 13", "full table", "robber table of 36 melds"])
def test_every_card_of_every_meld_shows_in_order(name):
    scene = GALLERY[name]
    shown = [card[0] if card[0] == "*" else card for card in read(scene, (SMALL, TINY)).split()]
    assert shown == [repr(card) for meld in scene.melds for card in meld.cards]


def test_a_joker_shows_the_rank_that_it_stands_for():
    scene = table("QH KH *, * 2C 3C, QS QD *", look=GERMAN)
    assert read(scene, (SMALL, TINY)) == "QH KH *A *A 2C 3C QS QD *D"


def test_melds_are_numbered_from_1_and_the_changed_ones_in_gold():
    image = picture(table(FIVE_MELDS, changed=[2]))

    def numbers(ink):
        labels = {n: sprites.label(str(n), 17, 21, ink, palette.WELL) for n in range(7)}
        return [n for n, label in labels.items() if places(image, label)]

    assert numbers(palette.MINT) == [1, 2, 4, 5]
    assert numbers(palette.GOLD) == [3]


def test_the_pile_shows_its_top_card_or_an_empty_place_and_robber_has_neither():
    empty = sprites.empty_place(LARGE)
    assert read(table(top="8H")) == "8H"
    assert len(places(picture(table(top=None)), empty)) == 1
    assert len(places(picture(table(top=None, stock=0)), empty)) == 1
    assert not places(picture(table(top=None, has_pile=False)), empty)


def test_a_draw_changes_only_the_count_on_the_stock():
    before, after = (picture(table(FIVE_MELDS, stock)).convert("RGB") for stock in (100, 99))
    left, _, right, _ = ImageChops.difference(before, after).getbbox()
    assert right - left < LARGE.width


def test_the_table_keeps_its_height_through_the_first_melds():
    laid = FIVE_MELDS.split(",")
    assert {picture(table(",".join(laid[:count]))).height for count in range(6)} == {160}
