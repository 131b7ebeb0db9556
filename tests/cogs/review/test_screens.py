import pytest

from cogs.review.screens.review import first_look, stats_line
from rummy_bot.locales import words_in
from rummy_bot.review.judgement import Grade, Judgement
from tests.cogs.review.pages import outline_of, turn_page
from tests.positions import at, hand

WORDS = words_in("en")
ROBBER = at("7S 7C 2D", "KS", mode="robber", table=["4H 5H 6H 7H"], opened=[1], stock="9D 3C")
RUM = at("KS KH 3D 5C", "3S 9C", mode="rum500", pile="4S KD", stock="9D 3C 8H")


def text(page):
    return written(page).replace("\xa0", " ")


def written(page):
    return "\n".join(part.get("content", "") for part in page.parts).replace("\ufe0e", "")


@pytest.mark.parametrize(
    ("deal", "played", "better", "said"),
    [
        (ROBBER, "draw; done", "table 4H 5H 6H / 7S 7H 7C; done", "draw"),
        (ROBBER, "draw; table 4H 5H 6H 7H; done", None, "draw 9♦, end the turn"),
        (
            at("KS 3D", "3S", mode="basic", pile="4S"),
            "take; discard KS",
            None,
            "take 4♠, discard K♠",
        ),
        (
            at("KH * 2D", "3S", mode="robber", table=["KS KH KD KC"], opened=[1]),
            "table KS KH KD / KH KC *; done",
            None,
            "regroup to make K♥ K♣ ★",
        ),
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


def test_a_turn_that_goes_out_says_so_and_names_its_melds_unbroken():
    deal = at("KS 3D", "2S 3S 4S 7H 8H 9H JC QC KC", mode="basic", stock="9D 5D 6C")
    moves = "draw; discard 9D; draw; meld 2S 3S 4S; meld 7H 8H 9H; meld JC QC KC; discard 5D"
    said = written(turn_page(WORDS, deal, moves, step=1)).replace("\xa0", "_")
    assert "meld 2♠_3♠_4♠ · 7♥_8♥_9♥ · J♣_Q♣_K♣, discard 5♦, go out" in said


def test_a_contracts_sets_stand_together():
    deal = at("3S 9S KS 3D KD 3C 9C", "4S", mode="contract", stock="AH 2D")
    [scene] = turn_page(WORDS, deal, "draw; discard 3D", "draw; discard AH").scenes
    assert [sorted(group) for group in scene.hand.groups] == [list(hand("3S 3D 3C"))]
    assert [card.rank for card in scene.hand.loose] == [9, 9, 13, 13, 1]


def test_the_first_look_ticks_no_turn_that_is_still_in_doubt():
    judgement = Judgement((Grade.BEST, Grade.GOOD, None), (), None)
    [scene] = first_look(WORDS, outline_of(RUM, judgement), 0).scenes
    assert scene.grades == (Grade.BEST, None, None)


def test_stats_compare_the_last_reviews_with_those_before():
    assert stats_line(WORDS, []) is None
    line = stats_line(WORDS, [40, 50, 61, 72, 70, 80, 91])
    assert line.endswith("61 → 72 → 70 → 80 → 91%. Before them: 45%.")
