from datetime import datetime, time
from functools import partial

import pytest

from cogs.tables.screens.vocabulary import time_words
from rummy_bot.support import local_time

read_time = partial(local_time.read_time, languages=time_words("en"))
zone_named = partial(local_time.zone_named, languages=time_words("en"))


@pytest.mark.parametrize(
    "typed",
    ["20:30", " 20.30 Uhr", "2030", "8:30 PM", "8.30p.m.", "20h30", "２０：３０", "20:30 pm"],
)
def test_a_time_is_read_however_it_is_typed(typed):
    assert read_time(typed) == time(20, 30)


def test_whole_hours_and_the_twelves():
    typed = ["8pm", "20", "20 Uhr", "8", "12am", "12 pm", "830"]
    assert [f"{read_time(each):%H%M}" for each in typed] == [
        *("2000", "2000", "2000", "0800", "0000", "1200", "0830")
    ]


@pytest.mark.parametrize("typed", ["", "soon", "25:00", "20:61", "20am", "8:3", "-1"])
def test_what_is_no_time_is_refused(typed):
    assert read_time(typed) is None


@pytest.mark.parametrize(
    ("typed", "hours_in_winter", "hours_in_summer"),
    [
        *((each, 1, 2) for each in ("Europe/Berlin", "berlin", "Wien", "Zürich", "zurich", "MEZ")),
        *((each, -5, -4) for each in ("New York", "America/New_York", "EST")),
        *((each, 5.5, 5.5) for each in ("UTC+5:30", "gmt +0530", "Kolkata")),
        ("UTC−3", -3, -3),
        ("+2", 2, 2),
        ("utc", 0, 0),
    ],
)
def test_a_zone_is_found_by_city_name_or_offset(typed, hours_in_winter, hours_in_summer):
    zone = zone_named(typed)
    offsets = [datetime(2027, month, 15, tzinfo=zone).utcoffset() for month in (1, 7)]
    assert [each.total_seconds() / 3600 for each in offsets] == [hours_in_winter, hours_in_summer]


@pytest.mark.parametrize("typed", ["", " ", "Atlantis", "UTC+25", "../etc", "東"])
def test_an_unknown_zone_is_refused(typed):
    assert zone_named(typed) is None
