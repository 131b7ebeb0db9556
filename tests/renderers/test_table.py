from dataclasses import replace

import pytest
from PIL import ImageChops

from renderers import palette
from renderers.canvas import label
from renderers.pictures import draw, render
from renderers.scenes import Goal, Portrait
from tests.renderers.gallery import FIVE_MELDS, GALLERY, GERMAN, PEOPLE, dealt, holding, table
from tests.renderers.reading import cards_seen, places, read


@pytest.mark.parametrize("name", ["run of 13", "full table"])
def test_every_card_of_every_meld_shows_in_order(name):
    scene = replace(GALLERY[name], top=None)
    shown = [card[0] if card[0] == "*" else card for card in read(scene).split()]
    assert shown == [repr(card) for meld in scene.melds for card in meld.cards]


def test_a_crowded_table_shows_a_run_as_ranks_and_a_suit_and_a_set_as_a_rank_and_suits():
    scene = holding(dealt(14), at=GALLERY["robber table of 36 melds"])
    assert read(scene).startswith("TS JS QS <> 8S <> <> <> 2H *3 4H <> ")


def test_a_joker_shows_the_rank_that_it_stands_for():
    scene = table("QH KH *, * 2C 3C, QS QD *", top=None, look=GERMAN)
    assert read(scene) == "QH KH *A *A 2C 3C QS QD *D"


def test_melds_are_numbered_from_1_and_the_changed_ones_in_gold():
    image = draw(replace(table(FIVE_MELDS, changed=[2]), seats=()))

    def numbers(ink):
        shapes = {n: label(str(n), 21, ink, room=16).indexed.image for n in range(7)}
        return [n for n, shape in shapes.items() if _shows(image, shape, ink)]

    assert (numbers(palette.MINT), numbers(palette.GOLD)) == ([1, 2, 4, 5], [3])


def _shows(image, shape, ink):
    """Compares only the pixels in the pure ink, because a mask leaves out the faintest ones."""
    index = palette.indexed(label("", 1, ink).image.convert("RGB")).getpixel((0, 0))
    pure = [255 * (value == index) for value in range(256)]
    return bool(places(image.point(pure), shape.point(pure).crop((0, 5, shape.width, 25))))


def test_the_pile_shows_its_top_card_or_an_empty_place_and_robber_has_neither():
    assert (read(table(top="8H")), read(table(top=None))) == ("8H", "")
    assert render(table(top=None)) != render(table(top=None, has_pile=False))


def test_a_draw_changes_only_the_count_on_the_stock():
    scenes = [table(FIVE_MELDS, stock) for stock in (100, 99)]
    left, _, right, _ = ImageChops.difference(*(draw(s).convert("RGB") for s in scenes)).getbbox()
    assert right - left < max(each.size.width for each in cards_seen(scenes[0]))


def test_the_table_keeps_its_height_through_the_first_melds():
    laid = FIVE_MELDS.split(",")
    assert len({draw(table(",".join(laid[:count]))).height for count in range(6)}) == 1


@pytest.mark.parametrize("people", [2, 4, 6])
def test_everything_about_the_last_seat_shows(people):
    scene = table(people=people)
    *others, last = scene.seats
    changes = [
        {},
        {"cards": 1},
        {"total": -120},
        {"laid": 45},
        {"to_move": True},
        {"opened": not last.opened},
        {"absent": True},
        {"called": "You"},
        {"who": Portrait("Zed")},
        {"who": Portrait("Zed", PEOPLE[1].avatar)},
    ]
    pictures = {render(replace(scene, seats=(*others, replace(last, **c)))) for c in changes}
    assert len(pictures) == len(changes)


@pytest.mark.parametrize("people", [4, 6])
def test_the_last_digit_of_a_seats_longest_figures_shows(people):
    scene = table(people=people)
    seats = [replace(scene.seats[0], cards=24, total=-120, laid=laid) for laid in (110, 115)]
    assert len({render(replace(scene, seats=(seat,) * people)) for seat in seats}) == 2


def test_a_goal_shows_whether_it_is_made():
    scenes = [replace(table(), goals=(Goal("Run of 4", made),)) for made in (False, True)]
    assert len({render(table()), *map(render, scenes)}) == 3
