import pytest

from renderers import palette
from renderers.charts import spread, ticks
from renderers.pictures import draw
from renderers.scenes import StatsScene
from renderers.stats import caption_lines
from tests.renderers.gallery import FIGURES, result, scores


@pytest.mark.parametrize(("hands", "seats"), [(1, 2), (40, 4)])
def test_each_seat_has_a_colour_of_its_own_in_the_score_chart(hands, seats):
    image = draw(result(*[0] * seats, chart=scores(hands, seats, least=-50)))
    chart = image.crop((0, image.height - 150, 420, image.height))
    counts = {colour: count for count, colour in chart.getcolors(100_000)}
    assert sum(counts.get(colour, 0) > 200 for colour in palette.PEOPLE) == seats


@pytest.mark.parametrize("scene", [StatsScene((), (), ""), StatsScene((("", ""),), (-3, -3), "")])
def test_a_card_of_nothing_is_still_a_picture(scene):
    assert draw(scene).width == 604


def test_a_stats_card_without_ratings_has_no_graph():
    heights = [draw(StatsScene(FIGURES, ratings, "Rating")).height for ratings in ((), (990,))]
    assert heights[0] < heights[1]


@pytest.mark.parametrize(
    ("low", "high", "marks"),
    [(0, 0, [0, 1]), (0, 100, [0, 50, 100]), (-30, 260, [-100, 0, 100, 200, 300])],
)
def test_an_axis_has_round_marks_that_enclose_the_values(low, high, marks):
    assert list(ticks(low, high, 4)) == marks


def test_level_seats_get_avatars_that_neither_overlap_nor_leave_the_chart():
    assert spread([290, 100, 290, 280], 30, 300) == [270, 100, 300, 240]


@pytest.mark.parametrize(
    ("caption", "lines"),
    [
        ("Siege", ["Siege"]),
        ("Durchschnittliche Restpunkte", ["Durchschnittliche", "Restpunkte"]),
        ("Hand-Rommé-Gewinnquote", ["Hand-Rommé-", "Gewinnquote"]),
    ],
)
def test_a_long_caption_is_broken_in_two(caption, lines):
    assert caption_lines(caption, 180) == lines
