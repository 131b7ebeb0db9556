from dataclasses import replace
from itertools import pairwise, product

import pytest

from renderers.panel import HEIGHT
from renderers.pictures import draw, render
from renderers.scenes import Goal, HandScene, PanelScene
from tests.renderers.gallery import (
    FULL_TABLE,
    GALLERY,
    LARGE,
    PLAIN,
    cards,
    dealt,
    hand,
    holding,
    spread,
    table,
)
from tests.renderers.reading import cards_seen, read


@pytest.mark.parametrize("count", [0, 1, 6, 14, 15, 33, 55])
def test_every_card_of_a_hand_shows_in_order(count):
    held = dealt(count)
    assert read(holding(held)) == read(holding(held).hand) == " ".join(map(repr, held))


@pytest.mark.parametrize(("look", "least"), [(PLAIN, 40), (LARGE, 68)])
@pytest.mark.parametrize(("count", "melds"), [(14, 4), (16, 5), (20, 0), (20, 6)])
def test_at_a_full_table_the_hand_has_the_widest_cards_and_none_overlap(look, least, count, melds):
    held = dealt(count)
    groups = tuple(held[3 * n : 3 * n + 3] for n in range(melds))
    scene = PanelScene(table(FULL_TABLE, people=6), HandScene(look, groups, held[3 * melds :]))
    seen = cards_seen(scene)
    others, mine = seen[:-count], seen[-count:]
    assert [each.name for each in mine] == [*map(repr, held)]
    assert all(b.x - a.x >= least for a, b in pairwise(mine) if a.y == b.y)
    assert min(each.size.width for each in mine) >= least
    assert min(each.size.height for each in mine) > max(each.size.height for each in others)


def test_large_cards_lie_in_two_rows_in_a_taller_picture():
    scene = GALLERY["large cards"]
    assert len({each.y for each in cards_seen(scene)[-14:] if "[" not in each.name}) == 2
    assert draw(scene).height > HEIGHT


def test_the_tray_comes_first_with_shorter_cards_then_the_groups_then_the_loose_cards():
    scene = hand("2S KC", "7S 7H 7D, TD JD *", tray="5C 9H")
    assert read(scene) == "5C 9H 7S 7H 7D TD JD * 2S KC"
    in_tray, *_, in_hand = cards_seen(scene)
    assert in_tray.size.height < in_hand.size.height


def test_only_the_last_copy_of_the_new_card_is_marked_and_it_is_raised():
    scene = hand("7H 7H *", "7S 7H 7D", new="7H")
    assert read(scene) == "7S 7H 7D 7H [7H] *"
    *_, new, old = cards_seen(scene)
    assert new.y < old.y


def test_a_new_card_that_has_left_the_hand_marks_nothing():
    assert read(hand("2S KC", new="7H")) == "2S KC"


def test_each_kind_of_mark_looks_different():
    plain, one = HandScene(PLAIN, (), cards("2S 8H KC")), cards("8H")
    marks = ({}, {"fitting": one}, {"played": one}, {"better": one}, {"melded": ((1,),)})
    scenes = [replace(plain, **mark) for mark in (*marks, {"melded": ((), (1,))})]
    assert len(set(map(render, scenes))) == len(scenes)
    assert set(map(read, scenes)) == {"2S 8H KC"}


def test_the_picture_keeps_its_height_with_14_cards_at_any_table_of_up_to_15_melds():
    heights, laid = set(), FULL_TABLE.split(",")
    for count, number, people in product((1, 11, 14), range(5), (2, 4, 6)):
        if 3 * number <= count:
            held = dealt(count)
            groups = tuple(held[3 * n : 3 * n + 3] for n in range(number))
            at = table(",".join(laid[: 3 + 3 * number]), people=people)
            heights.add(draw(holding(held[3 * number :], groups, at)).height)
    assert heights == {HEIGHT}


def test_a_contract_at_a_table_of_six_adds_no_height():
    at = replace(table("4H 5H 6H 7H", people=6), goals=(Goal("Run of 4"),))
    assert draw(holding(dealt(13), at=at)).height == HEIGHT


@pytest.mark.parametrize("count", [1, 19, 30])
def test_a_spread_pile_shows_every_card_above_the_melds_and_the_hand(count):
    scene = holding(dealt(14), at=spread(count, "4H 5H 6H 7H"))
    shown = (*scene.table.spread, *scene.table.melds[0].cards, *scene.hand.loose)
    assert (read(scene), draw(scene).height) == (" ".join(map(repr, shown)), HEIGHT)


def test_an_example_meld_shows_what_its_joker_stands_for():
    assert read(GALLERY["examples"]) == "7S 7H 7C 9D TD *J QD QS KS AS"


def test_with_all_hands_face_up_every_card_shows():
    scene = GALLERY["all hands"]
    assert read(scene).endswith(" ".join(repr(c) for each in scene.hands for c in each.loose))
