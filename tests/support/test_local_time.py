from datetime import UTC, datetime

import pytest

from cogs.tables.screens.vocabulary import time_words
from rummy_bot.support.local_time import read_time, read_zone, split_zone, zone_of

NOW = datetime(2027, 1, 1, tzinfo=UTC).timestamp()


def times(typed, language="en"):
    minutes = (int(each.total_seconds()) // 60 for each in read_time(typed, time_words(language)))
    return " ".join(f"{each // 60:02}{each % 60:02}" for each in minutes)


def zones(typed, language="en"):
    return read_zone(typed, time_words(language), NOW)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("2030", "20:30| 20.30 Uhr|2030|8:30 PM|8.30p.m.|20h30|２０：３０|20:30 pm|20:30:00"),
        ("2000", "8pm|at 8pm|20|um 20 Uhr|8 Uhr abends|abends um 8|8 o'clock in the evening"),
        ("2100", "9 in the evening|9 at night|at 9 tonight|ab 21h"),
        ("1200", "noon|at noon|12 noon|12 pm|Mittag|12 Uhr mittags|12:00"),
        ("0730", "07:30|0730|7:30 am|7:30 in the morning|7.30 Uhr morgens"),
        ("1500", "3 in the afternoon|3 Uhr nachmittags"),
        ("0000", "12am|0:00"),
        ("2400", "midnight|um Mitternacht|24:00"),
        ("", "|soon|25:00|24:30|20:61|20am|8:3|-1|at|pm|8 bananas"),
    ],
)
def test_a_time_is_read_however_it_is_typed(expected, spellings, language):
    read = {each: times(each, language) for each in spellings.split("|")}
    assert read == dict.fromkeys(read, expected)


def test_a_time_that_may_be_in_the_evening_has_two_meanings():
    assert [times(each) for each in ("7:30", "730", "8")] == ["0730 1930", "0730 1930", "0800 2000"]
    assert [times(each, "de") for each in ("7:30", "um 8")] == ["0730", "0800 2000"]


def test_a_zone_may_follow_the_time():
    typed = ["8pm EST", "at 8 pm Berlin time", "20 Uhr", "20:00 UTC+2", "soon"]
    assert [split_zone(each, time_words("en")) for each in typed] == [
        *(("8pm", "EST"), ("at 8 pm", "Berlin time"), ("20 Uhr", "")),
        *(("20:00", "UTC+2"), ("soon", "")),
    ]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("hours_in_winter", "hours_in_summer", "spellings"),
    [
        (1, 2, "Europe/Berlin|berlin|Berlin time|Wien|Zürich|zurich|MEZ|Munich|Muenchen"),
        (1, 2, "Österreich|Oesterreich|Germany|Central European Time|Berliner Zeit|Italy"),
        (-5, -4, "New York|America/New_York|EST|Eastern Time|Eastern Standard Time|US/Eastern"),
        (-8, -7, "Pacific Time|Pacific Daylight Time|PST|Seattle"),
        (5.5, 5.5, "UTC+5:30|gmt +0530|Kolkata|Calcutta|India|India Standard Time|Indien"),
        (0, 1, "London|UK|United Kingdom|British Summer Time|WET"),
        (11, 10, "AEST|Sydney time"),
        (1, 2, "Ulm, Germany|Barcelona, Spain"),
        (9, 9, "JST|Japan"),
        (-3, -3, "UTC−3|UTC-03:00"),
        (0, 0, "utc|GMT"),
    ],
)
def test_a_zone_is_found_by_any_name(hours_in_winter, hours_in_summer, spellings, language):
    def hours(key):
        days = (datetime(2027, month, 15, tzinfo=zone_of(key)) for month in (1, 7))
        return [day.utcoffset().total_seconds() / 3600 for day in days]

    read = {each: [*map(hours, zones(each, language))] for each in spellings.split("|")}
    assert read == {each: [[hours_in_winter, hours_in_summer]] for each in read}


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("WEST", {"Europe/Lisbon", "America/Los_Angeles"}),
        ("East", {"America/New_York", "Australia/Sydney"}),
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("Paris, Texas", {"Europe/Paris", "America/Chicago"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("USA", {"America/New_York", "America/Chicago", "America/Los_Angeles"}),
        ("Australia", {"Australia/Sydney", "Australia/Perth"}),
    ],
)
def test_a_name_with_several_meanings_gives_them_all(typed, among):
    assert among <= set(zones(typed))
    assert all(zones(key) == [key] for key in zones(typed))


@pytest.mark.parametrize("typed", ["", " ", "Atlantis", "UTC+25", "../etc", "東", "North", "time"])
def test_an_unknown_zone_has_no_meaning(typed):
    assert zones(typed) == []
