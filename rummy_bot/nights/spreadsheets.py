"""A night's standings and a season's table as CSV files for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from babel.dates import get_month_names
from babel.numbers import format_decimal, get_decimal_symbol

from rummy_bot.locales import LANGUAGES, Words
from rummy_bot.nights.leagues import Season
from rummy_bot.nights.model import Night
from rummy_bot.nights.standings import standings
from rummy_bot.support.local_time import zone_of


def night_csv(words: Words, night: Night) -> bytes:
    rounds = (words("csv-round", round=n) for n in range(1, len(night.rounds) + 1))
    rows = (
        (
            *(each.place, as_text(each.entrant.name or words("someone")), each.points, each.wins),
            format_decimal(float(each.opposition), "0.##", words.language),
            *each.by_round,
        )
        for each in standings(night)
    )
    return _csv(words, [*words.each("csv-night"), *rounds], rows)


def season_csv(words: Words, season: Season) -> bytes:
    rows = (
        (each.place, as_text(each.entrant.name), each.points, each.nights_won, *each.by_night)
        for each in season.table
    )
    return _csv(words, [*words.each("csv-season"), *map(day_of, season.played)], rows)


def day_of(night: Night) -> str:
    zone = zone_of(night.league.zone) if night.league else UTC
    # The organiser may have started it before its time, and `seen_at` is when it ended.
    start = min(night.plan.starts_at or night.seen_at, night.seen_at)
    return datetime.fromtimestamp(start, zone).date().isoformat()


def as_text(name: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run, or read as a number or a date."""
    name = " ".join(name.split())
    # A spreadsheet that expects the other delimiter begins a new cell in the middle of a name.
    name = re.sub(r"(?<=[,;])(?=[ \"]*[=+@-])", "'", name)
    word = re.fullmatch(r"([^\W\d]+)[\W\d]*\d", name.casefold())
    is_date = word and len(word[1]) > 2 and any(each.startswith(word[1]) for each in _months())
    is_truth = name.casefold() in ("true", "false", "wahr", "falsch")
    return name if name[:1].isalpha() and not is_date and not is_truth else f"'{name}"


def _months() -> Iterable[str]:
    return (name.casefold() for each in LANGUAGES for name in get_month_names(locale=each).values())


def _csv(words: Words, heading: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Write CSV for Excel, which expects semicolons where a comma is the decimal sign, and UTF-8
    only after a BOM.
    """
    file = io.StringIO()
    delimiter = ";" if get_decimal_symbol(words.language) == "," else ","
    csv.writer(file, delimiter=delimiter).writerows([heading, *rows])
    return file.getvalue().encode("utf-8-sig")
