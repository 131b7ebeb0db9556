"""Setting a night up, from `/rummy event` to its announcement."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, tzinfo
from typing import Any

import discord

from cogs.framework import permissions
from cogs.framework.components import Screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice
from cogs.framework.slots import ServerSwitch
from cogs.framework.wording import explain
from cogs.nights.actions import may_run, night_here
from cogs.nights.screens import pages
from cogs.nights.screens import setup as screens
from cogs.tables.actions.places import require_allowed
from cogs.tables.screens.setup import with_chosen
from cogs.tables.screens.vocabulary import time_words
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.channels import Place
from rummy_bot.model.profiles import Server
from rummy_bot.nights import planning
from rummy_bot.nights.model import Night, NightCode, Plan
from rummy_bot.nights.service import NightService
from rummy_bot.support.local_time import read_time, read_zone, zone_of
from rummy_bot.tables.services.choices import server_rules

Page = Callable[[Words, Night, str], Screen]


# Unless this is on, only those who manage events may run a night.
OPEN_TO_ALL = ServerSwitch("nights_for_all", default=False)


async def event(
    ctx: Context, name: str | None = None, mode: Mode | None = None, rounds: int | None = None
) -> None:
    """With no options, someone who has nights to run is shown those first."""
    ctx.require_server()
    chosen = (name, mode, rounds) != (None, None, None)
    theirs = [
        each for each in await ctx.part(NightService).open_on(ctx.server_id) if may_run(ctx, each)
    ]
    if theirs and not chosen:
        return await ctx.reply.show(pages.open_nights(ctx.words, theirs))
    draft, server = await _draft(ctx), await ctx.server()

    def change(plan: Plan) -> Plan:
        rules = server_rules(server, mode) if mode and mode != plan.rules.mode else plan.rules
        count = plan.rounds if rounds is None else rounds
        return replace(plan, name=name or plan.name, rules=rules, rounds=count)

    await _configure(ctx, draft, change, screens.plan_page)


async def plan_chosen(ctx: Context, tap: Tap) -> None:
    what, _, rule = tap.argument.partition(" ")
    if what == "new":
        return await ctx.reply.show(screens.plan_page(ctx.words, await _draft(ctx)))
    night = await _own(ctx, tap)
    if what == "announce":
        return await _announce(ctx, night)
    on_rules_page = what in ("rules", "rule", "timer", "no_help")
    page = screens.rules_page if on_rules_page else screens.plan_page
    server = await ctx.server()
    await _configure(ctx, night, lambda plan: _chosen(ctx, server, plan, what, rule), page)


def _chosen(ctx: Context, server: Server, plan: Plan, what: str, rule: str) -> Plan:
    offered: dict[str, Any] = {
        "rounds": range(1, planning.MOST_ROUNDS + 1),
        "hands": planning.HANDS,
        "table_size": plan.rules.seats,
        "timer": planning.TIMERS,
        "no_help": (True, False),
    }
    match what:
        case "show" | "rules":
            return plan
        case "game":
            rules = PRESETS.get(ctx.value) or server_rules(server, read_choice(ctx.value, Mode))
            return replace(plan, rules=rules)
        case "rule":
            rules = with_chosen(plan.rules, planning.table_size(plan), rule, ctx.values)
            return replace(plan, rules=rules)
        case "starts_in":
            return replace(
                plan, starts_in=read_choice(ctx.value, planning.STARTS_IN), starts_at=None
            )
    value: Any = read_choice(ctx.value, offered[read_choice(what, offered)])
    return replace(plan, **{what: value})


async def form(ctx: Context, tap: Tap) -> None:
    """The button opens a form, which must be the first response; the form comes back here too."""
    is_name = read_choice(tap.argument, ("name", "date")) == "name"
    if ctx.interaction.type is not discord.InteractionType.modal_submit:
        night, now = await _own(ctx, tap), ctx.services.clock.now()
        planning.require_draft(night)
        if is_name:
            return await ctx.reply.open_form(screens.name_form(ctx.words, night))
        zone = await _zone(ctx, night.plan.zone)
        return await ctx.reply.open_form(screens.date_form(ctx.words, night, now, zone))
    await ctx.begin()
    night, filled = await _own(ctx, tap), ctx.form
    zone = await _zone(ctx, filled.get("zone", ""))

    def change(plan: Plan) -> Plan:
        return (
            replace(plan, name=filled.get("name", ""))
            if is_name
            else _dated(ctx, plan, filled, zone)
        )

    await _configure(ctx, night, change, screens.plan_page)


async def _zone(ctx: Context, typed: str) -> tzinfo | None:
    # The first look-up reads every zone's name, which would hold up other people's taps.
    languages = time_words(ctx.words.language)
    keys = await asyncio.to_thread(read_zone, typed, languages, ctx.services.clock.now())
    return zone_of(keys[0]) if len(keys) == 1 else None


def _dated(ctx: Context, plan: Plan, filled: dict[str, str], zone: tzinfo | None) -> Plan:
    typed_time, typed_zone = filled.get("time", ""), filled.get("zone", "")
    if len(times := read_time(typed_time, time_words(ctx.words.language))) != 1:
        raise Refusal(NightCode.UNKNOWN_TIME, typed=typed_time)
    if zone is None:
        raise Refusal(NightCode.UNKNOWN_ZONE, typed=typed_zone)
    try:
        day = date.fromisoformat(filled.get("day", ""))
    except ValueError:
        raise BadCustomId from None
    name = " ".join("".join(filter(str.isprintable, typed_zone)).split())
    return replace(
        plan,
        starts_at=(datetime.combine(day, datetime.min.time(), zone) + times[0]).timestamp(),
        zone=name,
    )


async def _configure(
    ctx: Context, night: Night, change: Callable[[Plan], Plan], page: Page
) -> None:
    planning.require_draft(night)
    warning = ""
    try:
        night = await ctx.part(NightService).change(night.id, planning.configure, change)
    except Refusal as refusal:
        warning = explain(ctx.words, refusal)
    await ctx.reply.show(page(ctx.words, night, warning))


async def _announce(ctx: Context, night: Night) -> None:
    await _require_may_begin(ctx)
    night = await ctx.part(NightService).announce(night, ctx.channel_id)
    await ctx.reply.show(pages.organise(ctx.words, night, screens.announced(ctx.words, night)))


async def _own(ctx: Context, tap: Tap) -> Night:
    night = await night_here(ctx, tap)
    if not night.organiser or night.organiser.user_id != ctx.user_id:
        raise Refusal(NightCode.NOT_ORGANISER)
    return night


async def _draft(ctx: Context) -> Night:
    await _require_may_begin(ctx)
    server, organiser = await ctx.server(), await ctx.guest()
    usual = Plan(server_rules(server, Mode(ctx.words("usual-game"))))
    return await ctx.part(NightService).draft(
        Place(ctx.server_id, ctx.channel_id), organiser, usual
    )


async def _require_may_begin(ctx: Context) -> None:
    has, channel = ctx.interaction.permissions, ctx.interaction.channel
    if not (permissions.manages_events(has) or OPEN_TO_ALL.is_on(await ctx.server())):
        raise Refusal(NightCode.MAY_NOT_ORGANISE)
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refusal(NightCode.NIGHT_NEEDS_CHANNEL)
    await require_allowed(ctx)
    permissions.require(ctx.interaction.app_permissions, permissions.FOR_MESSAGE_THREADS)
