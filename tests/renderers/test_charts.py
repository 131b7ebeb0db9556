import pytest

from renderers import palette
from renderers.charts import fitted, spread, ticks
from renderers.drawing import text_width
from renderers.scenes import ScoreScene, StatsScene
from tests.renderers.gallery import FIGURES, scores
from tests.renderers.reading import picture


@pytest.mark.parametrize(("hands", "seats"), [(1, 2), (12, 4), (40, 6)])
def test_each_seat_has_its_colour_in_the_score_chart(hands, seats):
    pixels = picture(scores(hands, seats, least=-50)).tobytes()
    shown = [pixels.count(palette.index_of(colour)) > 500 for colour in palette.SEATS]
    assert shown == [seat < seats for seat in range(6)]


@pytest.mark.parametrize(
    "scene",
    [ScoreScene((), 100), StatsScene((), (), ""), StatsScene((("", ""),), (-3, -3), "")],
)
def test_a_chart_of_nothing_is_still_a_picture(scene):
    assert picture(scene).width == 680


def test_a_stats_card_without_ratings_has_no_graph():
    heights = [picture(StatsScene(FIGURES, ratings, "Rating")).height for ratings in ((), (990,))]
    assert heights[0] < heights[1]


@pytest.mark.parametrize(
    ("low", "high", "marks"),
    [(0, 0, [0, 1]), (0, 100, [0, 50, 100]), (-30, 260, [-100, 0, 100, 200, 300])],
)
def test_an_axis_has_round_marks_that_enclose_the_values(low, high, marks):
    assert list(ticks(low, high, 4)) == marks


def test_level_seats_get_badges_that_neither_overlap_nor_leave_the_chart():
    assert spread([290, 100, 290, 280], 30, 300) == [270, 100, 300, 240]


@pytest.mark.parametrize(
    ("caption", "lines"),
    [
        ("Siege", ["Siege"]),
        ("Durchschnittliche Restpunkte", ["Durchschnittliche", "Restpunkte"]),
        ("Hand-Rommé-Gewinnquote", ["Hand-Rommé-", "Gewinnquote"]),
        ("Durchschnittspunktzahl", ["Durchschnittspunktzahl"]),
    ],
)
def test_a_long_caption_is_broken_and_shrunk_to_fit(caption, lines):
    found, size = fitted(caption, 195, 20)
    assert found == lines
    assert all(text_width(line, size) <= 195 for line in lines)
