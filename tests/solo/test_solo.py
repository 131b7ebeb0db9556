from dataclasses import replace
from math import inf

import pytest

from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.model.status import Status
from rummy_bot.solo.counting import lead_in
from rummy_bot.solo.levels import SoloRating, figures, nearest_level, rated
from rummy_bot.tables.changes import endings, seats
from tests.tables.sitting import ANN, BOB, GOING_OUT, HANDS, under_way, went_out, when


def won(*people, rules=(), **options):
    position = GOING_OUT | dict(rules)
    return went_out(under_way(*people, hands=HANDS[:2], position=position, **options))


@pytest.mark.parametrize("mode", Mode)
def test_every_game_has_rising_ratings_for_its_levels(mode):
    assert mode in figures(), f"run python -m benchmarks.strength.levels --write {mode}"
    easy, normal, hard = (figures()[mode][level] for level in Level)
    assert easy < normal < hard
    assert [nearest_level(SoloRating(r), mode) for r in (0, normal, 3000)] == list(Level)


def test_a_hand_moves_the_rating_by_its_points_and_the_level():
    def after(level, lead):
        return rated(SoloRating(), Mode.ROMME, level, lead).rating

    assert after(Level.NORMAL, -inf) < after(Level.NORMAL, -20) < 1000 < after(Level.NORMAL, 20)
    assert after(Level.EASY, 20) < after(Level.NORMAL, 20) < after(Level.HARD, 20)
    assert after(Level.NORMAL, -inf) == after(Level.NORMAL, -500) == 970


def test_only_a_hand_alone_under_the_standard_rules_counts():
    assert lead_in(won(ANN), 1) == lead_in(won(ANN, rules={"most_hands": 3}), 1) == 22
    assert lead_in(won(ANN, BOB), 1) is None
    assert lead_in(won(ANN, rules={"opening": 30}), 1) is None
    assert lead_in(won(ANN, counted=False), 1) is None


def test_a_dropped_hand_is_lost_unless_somebody_else_ended_it():
    table = under_way(ANN)
    assert lead_in(endings.end(table, when(), ANN, moderator=False), 1) == -inf
    assert lead_in(seats.leave(table, when(), ANN), 1) == -inf
    assert lead_in(replace(table, status=Status.EXPIRED), 1) == -inf
    assert lead_in(endings.end(table, when(), BOB, moderator=True), 1) is None
    assert lead_in(replace(table, status=Status.UNREACHABLE), 1) is None
