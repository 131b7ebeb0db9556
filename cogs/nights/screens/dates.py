"""The form for a start or a schedule, and the questions about what was typed into it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta, timezone

import discord
from babel.dates import format_skeleton, format_time

from cogs.framework import forms
from cogs.framework.components import (
    MENU_OPTIONS,
    Part,
    Screen,
    Style,
    button,
    menu,
    option,
    row,
    screen,
)
from cogs.framework.custom_ids import custom_id
from cogs.nights.ids import NightAction
from cogs.nights.screens.setup import plan_id
from rummy_bot.locales import Words
from rummy_bot.nights import planning
from rummy_bot.nights.leagues import results_counted
from rummy_bot.nights.model import Night, Stage
from rummy_bot.support.local_time import city_of, zone_of

# Until the organiser names a zone, the days offered begin with today in the world's last zone.
_LAST_ZONE = timezone(timedelta(hours=-11))
_LONGEST_TYPED = 50
_USUAL = {"weeks": "1", "length": "8"}


def date_form(
    words: Words,
    night: Night,
    fields: Mapping[str, str],
    now: float,
    zone: str | None,
    *,
    is_league: bool,
) -> discord.ui.Modal:
    """The form for a night's date. `fields` are the values that it opens with."""
    filled = _USUAL | dict(fields)
    today = datetime.fromtimestamp(now, zone_of(zone) if zone else _LAST_ZONE).date()
    days = [today + timedelta(days=ahead) for ahead in range(MENU_OPTIONS)]
    if "day" in filled and (chosen := date.fromisoformat(filled["day"])) not in days:
        days = sorted([*days[:-1], chosen])

    def choice(name: str, labels: Mapping[object, str]) -> forms.Field | None:
        options = (option(said, v, str(v) == filled.get(name)) for v, said in labels.items())
        return forms.one_of(name, words(f"night-{name}-label"), options)

    def typed(name: str, *, required: bool) -> forms.Field:
        label, example = words(f"night-{name}-label"), words(f"night-{name}-example")
        text = filled.get(name, "")
        return forms.text_field(
            name, label, text, example=example, longest=_LONGEST_TYPED, required=required
        )

    weeks = (*planning.WEEKS_APART, 0) if night.stage is Stage.DRAFT else planning.WEEKS_APART
    lengths = planning.SEASON_LENGTHS
    schedule = (
        choice("weeks", {n: words("league-weeks", weeks=n) for n in weeks}),
        choice(
            "length",
            {n: words("league-length", length=n, best=results_counted(n)) for n in lengths},
        ),
    )
    kind = "league" if is_league else "date"
    is_exception = not is_league and night.league and night.stage is not Stage.DRAFT
    return forms.form(
        words("night-move-title" if is_exception else f"night-{kind}-title"),
        custom_id(night.id, NightAction.NIGHT_DATE, kind),
        choice("day", {day: format_skeleton("MMMEd", day, locale=words.language) for day in days}),
        typed("time", required=True),
        typed("zone", required=False),
        *(schedule if is_league else ()),
    )


def which_time(words: Words, night: Night, times: Sequence[timedelta]) -> Screen:
    clocks = [datetime.fromtimestamp(each.total_seconds(), UTC) for each in times]
    answers = (
        button(_clock(words, each), _answer_id(night, f"time {each:%H:%M}"), Style.BLUE)
        for each in clocks
    )
    return screen(words("night-which-time"), row(*answers), _back(words, night))


def which_zone(words: Words, night: Night, zones: Sequence[str], now: float) -> Screen:
    """Ask which time zone was meant. Each shows its time of day, by which people know their own."""

    def entry(key: str) -> Part:
        there = _clock(words, datetime.fromtimestamp(now, zone_of(key)))
        return option(city_of(key, words.language), key, False, words("night-zone-now", time=there))

    answers = menu(_answer_id(night, "zone"), map(entry, zones[:MENU_OPTIONS]))
    return screen(words("night-which-zone"), answers, _back(words, night))


def _clock(words: Words, moment: datetime) -> str:
    return format_time(moment.time(), "short", locale=words.language)


def _answer_id(night: Night, answer: str) -> str:
    return custom_id(night.id, NightAction.NIGHT_ANSWER, answer)


def _back(words: Words, night: Night) -> Part | None:
    return row(button(words("button-back"), plan_id(night, "show")))
