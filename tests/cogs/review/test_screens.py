import pytest

from cogs.review.screens.review import stats_line
from rummy_bot.locales import words_in
from tests.cogs.review.pages import turn_page
from tests.positions import at, hand

WORDS = words_in("en")
ROBBER = at("7S 7C 2D", "KS", mode="robber", table=["4H 5H 6H 7H"], opened=[1], stock="9D 3C")
RUM = at("KS KH 3D 5C", "3S 9C", mode="rum500", pile="4S KD", stock="9D 3C 8H")


def text(page):
    return "\n".join(part.get("content", "") for part in page.parts).replace("\ufe0e", "")


@pytest.mark.parametrize(
    ("deal", "played", "better", "said"),
    [
        (ROBBER, "draw; done", "table 4H 5H 6H / 7S 7H 7C; done", "draw"),
        (ROBBER, "draw; table 4H 5H 6H 7H; done", None, "end the turn"),
        (ROBBER, "table 4H 5H 6H / 7S 7H 7C; done", None, "regroup to make 7♠ 7♥ 7♣"),
        (
            RUM,
            "take 2; meld KS KH KD; discard 4S",
            "draw",
            "take 2 cards, down to K♦, meld K♠ K♥ K♦, discard 4♠",
        ),
    ],
)
def test_moves_are_told_from_the_pictured_point_on(deal, played, better, said):
    assert f"**You:** {said}\n" in text(turn_page(WORDS, deal, played, better))


def test_a_discard_is_marked_in_the_position_in_which_it_was_chosen():
    dig = "take 2; meld KS KH KD"
    page = turn_page(WORDS, RUM, f"{dig}; discard 3D", f"{dig}; discard 5C")
    [scene] = page.scenes
    assert (scene.hand.played, scene.hand.better) == (hand("3D"), hand("5C"))
    assert sorted(scene.hand.loose) == list(hand("4S 3D 5C"))
    assert "about" not in text(page)  # 500 Rum shows no cost.


def test_the_stock_and_the_pile_are_marked_where_the_choice_was_between_them():
    [scene] = turn_page(WORDS, RUM, "draw; discard 9D", "take 2; meld KS KH KD; discard 4S").scenes
    assert (scene.table.played, scene.table.better) == (0, 2)


def test_an_unjudged_turn_says_so():
    assert "Not judged" in text(turn_page(WORDS, RUM, "draw; discard 9D"))


def test_the_card_that_another_seat_drew_shows_only_face_up():
    moves = "draw; discard 9D; draw; discard 9C"
    assert "**Bob:** draw, discard 9♣" in text(turn_page(WORDS, RUM, moves, step=1))
    assert "draw 3♣, discard" in text(turn_page(WORDS, RUM, moves, step=1, face_up=True))


def test_stats_compare_the_last_reviews_with_those_before():
    assert stats_line(WORDS, []) is None
    line = stats_line(WORDS, [40, 50, 61, 72, 70, 80, 91])
    assert line.endswith("61 → 72 → 70 → 80 → 91%. Before them: 45%.")
