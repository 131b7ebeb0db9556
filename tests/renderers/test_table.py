from dataclasses import replace

import pytest
from PIL import ImageChops

from renderers import palette, sprites
from renderers.faces import face_of
from renderers.sprites import LARGE, MEDIUM, SMALL, STRIP, TINY
from tests.renderers.gallery import FIVE_MELDS, GALLERY, GERMAN, PLAIN, cards, table
from tests.renderers.reading import picture, places, read


@pytest.mark.parametrize("name", ["run of 13", "full table"])
def test_every_card_of_every_meld_shows_in_order(name):
    scene = replace(GALLERY[name], top=None)
    shown = [card[0] if card[0] == "*" else card for card in read(scene, (SMALL, TINY)).split()]
    assert shown == [repr(card) for meld in scene.melds for card in meld.cards]


def test_a_crowded_table_shows_a_run_as_ranks_and_a_suit_and_a_set_as_a_rank_and_suits():
    image = picture(GALLERY["robber table of 36 melds"])
    ten, eight, heart = (face_of(card, PLAIN) for card in cards("TS 8S 2H"))
    faces = ten, eight, heart._replace(rank="")
    assert [len(places(image, sprites.index(STRIP, face))) for face in faces] == [9, 9, 18]


def test_a_joker_shows_the_rank_that_it_stands_for():
    scene = table("QH KH *, * 2C 3C, QS QD *", look=GERMAN)
    assert read(scene, (MEDIUM, SMALL, TINY)) == "QH KH *A *A 2C 3C QS QD *D"


def test_melds_are_numbered_from_1_and_the_changed_ones_in_gold():
    image = picture(table(FIVE_MELDS, changed=[2]))

    def numbers(ink):
        labels = {n: sprites.label(str(n), 19, TINY.rank, ink, palette.WELL) for n in range(7)}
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
