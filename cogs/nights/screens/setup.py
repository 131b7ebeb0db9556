"""The organiser's private pages and forms for a night that hasn't been announced."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any

import discord
from babel.dates import format_skeleton

from cogs.framework.components import (
    MENU_OPTIONS,
    Part,
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    row,
    screen,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import mode_name
from cogs.nights.ids import NightAction
from cogs.nights.screens import common
from cogs.tables.screens import setup
from cogs.tables.screens.match import timer_name
from rummy_bot.engine.presets import PRESETS
from rummy_bot.locales import Words
from rummy_bot.nights import planning
from rummy_bot.nights.model import Night

# Until the organiser names a zone, the days offered begin with today in the world's last zone.
_LAST_ZONE = timezone(timedelta(hours=-11))
_LONGEST_TYPED = 40


def _plan_id(night: Night, what: str) -> str:
    return custom_id(night.id, NightAction.NIGHT_PLAN, what)


def plan_page(words: Words, night: Night, warning: str = "") -> Screen:
    plan = night.plan

    def choice(
        name: str, values: Iterable[Any], now: object, said: Callable[[Any], str]
    ) -> Part | None:
        options = [option(said(value), value, value == now) for value in values]
        return menu(_plan_id(night, name), options, words("night-start-fixed") * (now is None))

    def start(seconds: int) -> str:
        kind = "now" if seconds == planning.STARTS_IN[0] else "later"
        return words("night-start", kind=kind, duration=common.duration(words, seconds))

    presets = [
        option(words(f"preset-{name}"), name)
        for name, rules in PRESETS.items()
        if rules.differences()
    ]
    sizes, rounds = plan.rules.seats, range(1, planning.MOST_ROUNDS + 1)
    size, starts_in = planning.table_size(plan), None if plan.starts_at else plan.starts_in
    return screen(
        lines(
            f"### {common.name(words, night)}",
            common.start_of(words, plan),
            f"**{common.length_of(words, plan)}**",
            common.terms(words, plan),
        ),
        menu(_plan_id(night, "game"), setup.mode_options(words, plan.rules.mode) + presets),
        choice("rounds", rounds, plan.rounds, lambda n: words("night-rounds", rounds=n)),
        choice("hands", planning.HANDS, plan.hands, lambda n: words("night-hands", hands=n)),
        choice("table_size", sizes, size, lambda n: words("night-size", size=n))
        if sizes[1:]
        else None,
        choice("starts_in", planning.STARTS_IN, starts_in, start),
        f"⚠️ {warning}" if warning else None,
        row(
            button(words("button-night-name"), custom_id(night.id, NightAction.NIGHT_FORM, "name")),
            button(words("button-night-date"), custom_id(night.id, NightAction.NIGHT_FORM, "date")),
            button(words("button-rules"), _plan_id(night, "rules")),
        ),
        row(button(words("button-night-announce"), _plan_id(night, "announce"), Style.GREEN)),
    )


def rules_page(words: Words, night: Night, warning: str = "") -> Screen:
    plan = night.plan
    timers = (
        option(timer_name(words, timer), timer, timer == plan.timer) for timer in planning.TIMERS
    )
    helps = (
        option(words("night-help", off=str(off)), off, off == plan.no_help, about)
        for off, about in ((True, words("night-help-about")), (False, ""))
    )
    return screen(
        lines(f"### {mode_name(words, plan.rules.mode)}", common.terms(words, plan)),
        menu(_plan_id(night, "timer"), timers),
        menu(_plan_id(night, "no_help"), helps),
        *setup.rule_menus(
            words,
            plan.rules,
            planning.table_size(plan),
            lambda name: _plan_id(night, f"rule {name}"),
            but=planning.FIXED_RULES,
        ),
        f"⚠️ {warning}" if warning else None,
        row(button(words("button-back"), _plan_id(night, "show"))),
    )


def announced(words: Words, night: Night) -> str:
    return words("night-announced", channel=f"<#{night.channel_id}>")


def name_form(words: Words, night: Night) -> discord.ui.Modal:
    form = _form(night, "name", words("night-name-title"))
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="name",
        default=night.plan.name or None,
        placeholder=words("night-unnamed"),
        required=False,
        max_length=planning.LONGEST_NAME,
    )
    return form.add_item(discord.ui.Label(text=words("night-name-label"), component=field))


def date_form(words: Words, night: Night, now: float, zone: tzinfo | None) -> discord.ui.Modal:
    plan, form = night.plan, _form(night, "date", words("night-date-title"))
    today = datetime.fromtimestamp(now, zone or _LAST_ZONE).date()
    chosen = datetime.fromtimestamp(plan.starts_at, zone) if plan.starts_at and zone else None
    days = [
        discord.SelectOption(
            label=format_skeleton("MMMEd", day, locale=words.language),
            value=day.isoformat(),
            default=chosen is not None and day == chosen.date(),
        )
        for day in (today + timedelta(days=ahead) for ahead in range(MENU_OPTIONS))
    ]

    def typed(name: str, default: str | None) -> discord.ui.TextInput[Any]:
        example = words(f"night-{name}-example")
        return discord.ui.TextInput(
            custom_id=name, default=default, placeholder=example, max_length=_LONGEST_TYPED
        )

    fields: dict[str, discord.ui.Item[Any]] = {
        "day": discord.ui.Select(custom_id="day", options=days),
        "time": typed("time", f"{chosen:%H:%M}" if chosen else None),
        "zone": typed("zone", plan.zone or None),
    }
    for name, field in fields.items():
        form.add_item(discord.ui.Label(text=words(f"night-{name}-label"), component=field))
    return form


def _form(night: Night, what: str, title: str) -> discord.ui.Modal:
    return discord.ui.Modal(
        title=title, custom_id=custom_id(night.id, NightAction.NIGHT_FORM, what)
    )
