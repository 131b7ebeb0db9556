"""The largest nights, with the most awkward names, fit Discord's limits in each language."""

from dataclasses import replace
from functools import cache

import pytest

from cogs.nights.screens import pages, setup, tables
from cogs.nights.screens.board import board
from renderers.pictures import draw
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.nights import course, entries
from rummy_bot.nights.model import Trouble
from tests.cogs.people import walk
from tests.nights.nights import draft, guest, in_next_round, played, renamed, signed_up, when

SNOWFLAKE = 10**18


@cache
def every_stage(name):
    night = renamed(signed_up(199, mode=Mode.GIN, name="*" * 60, rounds=2), [name] * 199)
    playing = entries.join(in_next_round(night), when(), guest(200))
    for sitting in playing.sittings:
        playing = playing.with_sitting(sitting.table_id, thread_id=SNOWFLAKE)
    paused = played(playing)
    troubled = course.hindered(playing, when(), Trouble.PERMISSION)
    return night, playing, troubled, paused, course.end(paused, when()), course.end(night, when())


def assert_fits(shown):
    parts = list(walk(shown.parts))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(each) <= 100 for each in ids)
    assert not shown.pings


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["*_" * 16, "山*" * 16], ids=["markup", "not in the font"])
def test_a_full_night_fits(language, name):
    words, stages = words_in(language), every_stage(name)
    for night in stages:
        assert_fits(board(words, night))
        assert_fits(pages.standings_page(words, night, 150, None))
        assert_fits(pages.organise(words, night))
    assert_fits(pages.open_nights(words, [replace(stages[2], id=n) for n in range(5)]))
    assert_fits(tables.report(words, stages[3], 1, stages[3].sittings[0]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_every_games_set_up_fits(language, mode):
    night = draft(mode, table_size=6)
    switches = [name for name, value in night.plan.rules.spelt_out().items() if value is False]
    rules = night.plan.rules.changed(dict.fromkeys(switches, True))
    night = replace(night, plan=replace(night.plan, rules=rules))
    assert_fits(setup.plan_page(words_in(language), night, "A warning."))
    assert_fits(setup.rules_page(words_in(language), night, rules))


def test_the_standings_open_at_the_readers_page():
    night = played(in_next_round(signed_up(40)))
    for user_id in (1, 20, 40):
        shown = pages.standings_page(words_in("en"), night, user_id, None)
        assert f"Player {user_id} ·" in shown.parts[0]["content"]


def test_the_picture_of_any_night_fits_a_phones_screen():
    for night in every_stage("W" * 32)[3:5]:
        picture = draw(board(words_in("en"), night).scenes[0])
        assert picture.height <= 1.5 * picture.width
