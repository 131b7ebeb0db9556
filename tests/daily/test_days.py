from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from rummy_bot.daily.days import day_at, hard_lead, ranking, streak
from rummy_bot.daily.model import DailySettings, Finished, Try
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.status import Status

RULES = Rules.of(Mode.ROMME, {"opening": 30, "most_hands": 5})


def march(day, hour=0, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC).timestamp()


def day(now, hour, last=None):
    return day_at(now, DailySettings(1, hour=hour), RULES, last)


def test_the_day_turns_at_the_chosen_hour():
    before, after = day(march(10, 17, 59), 18), day(march(10, 18), 18)
    assert (before.date, before.ends_at) == (date(2027, 3, 9), march(10, 18))
    assert (after.date, after.ends_at) == (date(2027, 3, 10), march(11, 18))


def test_a_day_is_one_hand_under_the_servers_rules():
    assert day(march(10), 0).rules.differences() == {"opening": 30, "length": "hand"}


@pytest.mark.parametrize(("old", "new"), [(0, 23), (23, 0), (6, 7), (7, 6)])
def test_moving_the_hour_neither_cuts_a_day_short_nor_repeats_or_skips_one(old, new):
    begun = day(march(10, old), old)
    assert day(begun.ends_at - 1, new, begun) is begun
    following = day(begun.ends_at, new, begun)
    assert following.date == date(2027, 3, 11)
    assert following.ends_at == march(12, new)


def test_equal_results_share_a_place_and_late_or_unfinished_ones_have_none():
    won = Try(1, "Ann", 1, Status.FINISHED, 20, late=False, shared=False)
    tries = [
        replace(won, name="Bob", lead=-5),
        won,
        replace(won, name="Cy"),
        replace(won, name="Di", lead=90, late=True),
        replace(won, name="Ed", lead=None, status=Status.DESERTED),
    ]
    assert [(n, each.name) for n, each in ranking(tries)] == [(1, "Ann"), (1, "Cy"), (3, "Bob")]


@pytest.mark.parametrize(
    ("played", "days"), [([], 0), ([10], 1), ([8, 9], 2), ([6, 8, 9, 10], 3), ([7, 8], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, days):
    hands = [Finished(date(2027, 3, each), 1, overdue=60) for each in played]
    assert streak(hands, date(2027, 3, 10)) == days
    assert streak([replace(hand, overdue=7200) for hand in hands], date(2027, 3, 10)) == 0


@pytest.mark.parametrize("mode", Mode)
def test_hard_has_a_result_in_every_game(mode):
    day = day_at(0, DailySettings(1, mode), Rules.of(mode), None)
    assert hard_lead(day.rules, bytes(32)) != 0
