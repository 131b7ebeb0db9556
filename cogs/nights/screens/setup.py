"""The organiser's private pages and forms for a night that hasn't begun."""

from collections.abc import Sequence
from functools import partial

import discord
from babel.dates import format_date, format_time

from cogs.framework import forms
from cogs.framework.components import (
    Part,
    Screen,
    Style,
    button,
    lines,
    menu,
    option,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import key, mode_name
from cogs.nights.ids import NightAction
from cogs.nights.screens import common
from cogs.tables.screens import house_rules
from cogs.tables.screens.match import timer_name
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import Words
from rummy_bot.nights import planning
from rummy_bot.nights.model import League, Night, Plan, Stage
from rummy_bot.support.local_time import city_of


def plan_id(night: Night, what: str) -> str:
    return custom_id(night.id, NightAction.NIGHT_PLAN, what)


def plan_page(words: Words, night: Night, warning: str = "") -> Screen:
    plan, is_draft = night.plan, night.stage is Stage.DRAFT

    def start(seconds: int) -> Part:
        kind = "now" if seconds == planning.STARTS_IN[0] else "later"
        said = words("night-start", kind=kind, duration=common.duration(words, seconds))
        return option(said, seconds, not plan.starts_at and seconds == plan.starts_in)

    def opens(action: NightAction, what: str, label: str = "") -> Part:
        return button(words(f"button-night-{label or what}"), custom_id(night.id, action, what))

    starts = map(start, planning.STARTS_IN) if is_draft and not night.league else ()
    announce = button(words("button-night-announce"), plan_id(night, "announce"), Style.GREEN)
    done = button(words("button-done"), common.step_id(night, common.Step.ORGANISE), Style.GREEN)
    format_lines = common.format_of(words, plan), f"**{common.length_of(words, plan)}**"
    return screen(
        lines(
            f"### {common.name(words, night)}",
            common.start_of(words, plan) if plan.starts_at else None,
            _schedule(words, night.league) if night.league else None,
            *([f"⚠️ {warning}"] if warning else format_lines),
            None if warning else small(common.rules_of(words, plan)),
        ),
        menu(plan_id(night, "game"), house_rules.mode_options(words, plan.rules.mode)),
        menu(plan_id(night, "starts_in"), starts, words("night-start-fixed")),
        row(
            opens(NightAction.NIGHT_FORM, "name"),
            opens(NightAction.NIGHT_DATE, "date"),
            opens(NightAction.NIGHT_DATE, "league", "repeat"),
        ),
        row(
            opens(NightAction.NIGHT_FORM, "format"),
            button(words("button-rules"), plan_id(night, "rules")),
        ),
        row(announce if is_draft else done),
        accent=None,
    )


def _schedule(words: Words, league: League) -> str:
    return words(
        "league-schedule",
        weeks=league.weeks,
        day=format_date(league.slot, "EEEE", locale=words.language),
        time=format_time(league.slot.time(), "short", locale=words.language),
        zone=city_of(league.zone, words.language),
        fixed=str(league.zone.startswith("UTC")),
        length=league.length,
    )


def rules_page(words: Words, night: Night, servers: Rules) -> Screen:
    """The page of a night's house rules. `servers` are the server's own rules for its game."""
    rules, id_of = night.plan.rules, partial(custom_id, night.id, NightAction.NIGHT_RULE)
    return screen(
        lines(f"### {mode_name(words, rules.mode)}", common.rules_of(words, night.plan)),
        house_rules.preset_menu(words, rules, id_of, servers),
        row(*house_rules.form_buttons(words, rules, id_of)),
        row(button(words("button-back"), plan_id(night, "show"))),
        accent=None,
    )


def announced(words: Words, night: Night) -> str:
    return words("night-announced", channel=f"<#{night.channel_id}>")


def name_form(words: Words, night: Night) -> discord.ui.Modal:
    field = forms.text_field(
        "name",
        words("night-name-label"),
        night.plan.name,
        example=words("night-unnamed"),
        longest=planning.LONGEST_NAME,
    )
    form_id = custom_id(night.id, NightAction.NIGHT_FORM, "name")
    return forms.form(words("night-name-title"), form_id, field)


def format_choices(plan: Plan) -> dict[str, Sequence[int]]:
    """Map each field of the plan that the format's form sets to the values that it offers."""
    return {
        "rounds": range(1, planning.MOST_ROUNDS + 1),
        "hands": planning.HANDS,
        "table_size": plan.rules.seats,
        "timer": planning.TIMERS,
        "no_help": (True, False),
    }


def format_form(words: Words, night: Night) -> discord.ui.Modal:
    plan = night.plan

    def entry(name: str, value: int) -> Part:
        now = planning.table_size(plan) if name == "table_size" else getattr(plan, name)
        if name == "no_help":
            about = words("night-help-about") if value else ""
            return option(words("night-help", off=str(value)), value, value == now, about)
        said = (
            timer_name(words, value)
            if name == "timer"
            else words(f"night-{key(name)}", count=value)
        )
        return option(said, value, value == now)

    fields = (
        forms.one_of(name, words(f"night-{key(name)}-label"), (entry(name, v) for v in values))
        for name, values in format_choices(plan).items()
    )
    form_id = custom_id(night.id, NightAction.NIGHT_FORM, "format")
    return forms.form(words("button-night-format"), form_id, *fields)
