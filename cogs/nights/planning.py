"""Setting a night up, from `/rummy event` to its announcement, and editing it afterwards."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord

from cogs.framework import permissions
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice
from cogs.framework.slots import ServerSwitch
from cogs.framework.wording import explain
from cogs.nights.actions import may_run, night_here
from cogs.nights.screens import pages
from cogs.nights.screens import setup as screens
from cogs.tables.actions import house_rules
from cogs.tables.actions.places import require_allowed
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.channels import Place
from rummy_bot.nights import planning
from rummy_bot.nights.model import Night, NightCode, Organiser, Plan, Stage
from rummy_bot.nights.service import NightService
from rummy_bot.tables.services.choices import server_rules

Change = Callable[[Plan], Plan]


# Unless this is on, only those who manage events may run a night.
OPEN_TO_ALL = ServerSwitch("nights_for_all", default=False)


async def event(
    ctx: Context, name: str | None = None, mode: Mode | None = None, rounds: int | None = None
) -> None:
    """Set up a night.

    If no option is given, an organiser first sees the nights that they already have.
    """
    ctx.require_server()
    chosen = (name, mode, rounds) != (None, None, None)
    theirs = [
        each for each in await ctx.part(NightService).open_on(ctx.server_id) if may_run(ctx, each)
    ]
    if theirs and not chosen:
        return await ctx.reply.show(pages.open_nights(ctx.words, theirs))
    draft, server = await _draft(ctx), await ctx.server()

    changes: list[Change] = []
    if name:
        changes.append(lambda plan: replace(plan, name=name))
    if mode and mode != draft.plan.rules.mode:
        changes.append(lambda plan: replace(plan, rules=server_rules(server, mode)))
    if rounds is not None:
        changes.append(lambda plan: replace(plan, rounds=rounds))
    await _configure(ctx, draft, *changes)


async def plan_chosen(ctx: Context, tap: Tap) -> None:
    if tap.argument == "new":
        return await ctx.reply.show(screens.plan_page(ctx.words, await _draft(ctx)))
    night, chosen = await night_to_edit(ctx, tap), dict[str, Any]()
    match tap.argument:
        case "announce":
            return await _announce(ctx, night)
        case "rules":
            return await _show_rules(ctx, night)
        case "game":
            chosen["rules"] = server_rules(await ctx.server(), read_choice(ctx.value, Mode))
        case "starts_in" if night.stage is Stage.DRAFT and not night.league:
            chosen = {"starts_in": read_choice(ctx.value, planning.STARTS_IN), "starts_at": None}
    await _configure(ctx, night, lambda plan: replace(plan, **chosen))


async def rule_chosen(ctx: Context, tap: Tap) -> None:
    night = await night_to_edit(ctx, tap)
    seats = planning.table_size(night.plan)
    if rules := await house_rules.answer(ctx, tap, tap.argument, night.plan.rules, seats):
        night = await ctx.part(NightService).change(
            night.id, planning.configure, lambda plan: replace(plan, rules=rules)
        )
        await _show_rules(ctx, night)


async def _show_rules(ctx: Context, night: Night) -> None:
    servers = server_rules(await ctx.server(), night.plan.rules.mode)
    await ctx.reply.show(screens.rules_page(ctx.words, night, servers))


async def form(ctx: Context, tap: Tap) -> None:
    is_name = read_choice(tap.argument, ("name", "format")) == "name"
    if not ctx.submitted:
        made = screens.name_form if is_name else screens.format_form
        return await ctx.reply.open_form(made(ctx.words, await night_to_edit(ctx, tap)))
    await ctx.begin()
    night, filled = await night_to_edit(ctx, tap), ctx.form
    offered = screens.format_choices(night.plan)
    chosen: dict[str, Any] = {
        name: read_choice(filled[name], offered[name]) for name in offered.keys() & filled
    }
    if is_name:
        chosen = {"name": filled.get("name", "")}
    await _configure(ctx, night, lambda plan: replace(plan, **chosen))


async def _configure(ctx: Context, night: Night, *changes: Change) -> None:
    """Make each change by itself, so that one that is refused doesn't take the others with it."""
    warnings = []
    for change in changes:
        try:
            night = await ctx.part(NightService).change(night.id, planning.configure, change)
        except Refusal as refusal:
            warnings.append(explain(ctx.words, refusal))
    await ctx.reply.show(screens.plan_page(ctx.words, night, " ".join(warnings)))


async def _announce(ctx: Context, night: Night) -> None:
    await _require_may_begin(ctx)
    night = await ctx.part(NightService).announce(night, ctx.channel_id)
    await ctx.reply.show(pages.organise(ctx.words, night, screens.announced(ctx.words, night)))


async def night_to_edit(ctx: Context, tap: Tap) -> Night:
    """The night that this person may edit.

    Only its organiser may edit a draft, and whoever edits a night with no organiser becomes its
    organiser.
    """
    night = await night_here(ctx, tap)
    is_own = night.organiser is not None and night.organiser.user_id == ctx.user_id
    if not (is_own if night.stage is Stage.DRAFT else may_run(ctx, night)):
        raise Refusal(NightCode.NOT_ORGANISER)
    planning.require_editable(night)
    if night.organiser:
        return night
    organiser = Organiser((await ctx.guest()).person_id, ctx.user_id)
    return await ctx.part(NightService).change(
        night.id, lambda now, _: replace(now, organiser=organiser)
    )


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
