"""The host's choices in a lobby, and Start."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord

from cogs.actions.panel import open_panel, table_here
from cogs.context import Context
from cogs.screens import setup
from cogs.transport.components import Screen
from cogs.transport.custom_ids import Action, BadCustomId, Tap, custom_id, read_choice
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import PRESETS, Mode
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes import lobby
from rummy_bot.tables.changes.checks import require_host, require_lobby
from rummy_bot.tables.changes.lobby import with_preset
from rummy_bot.tables.limits import LONGEST_TROPHY
from rummy_bot.tables.player.table_view import TableView, table_view
from rummy_bot.tables.services.profiles import usual_rules


async def start(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    # A second tap, or a late one, just brings the player's hand.
    if table.status is not Status.PLAYING:
        await ctx.services.tables.change(table.id, lobby.start, ctx.user_id)
        await _remember(ctx, table)
    await open_panel(ctx, table.id)


async def show_setup(ctx: Context, tap: Tap) -> None:
    table = await _own_lobby(ctx, tap)
    page = setup.rules_page if tap.argument == "rules" else setup.table_page
    ctx.vacate_panel()
    await ctx.reply.show(page(ctx.words, table_view(table, ctx.user_id)))


async def option_chosen(ctx: Context, tap: Tap) -> None:
    value, server = ctx.value, await ctx.server()

    def change(options: Options) -> Options:
        match tap.argument:
            case "game" if value in PRESETS:
                return with_preset(options, value)
            case "game":
                rules = usual_rules(ctx.person, server, read_choice(value, Mode))
                return replace(options, rules=rules)
            case "seats" if value == setup.GROWS:
                return replace(options, grows=True)
            case "seats":
                return replace(options, seats=read_choice(value, options.rules.seats), grows=False)
            case "level":
                return replace(options, level=read_choice(value, Level))
            case "timer":
                return replace(options, timer=read_choice(value, lobby.TIMERS))
        raise BadCustomId

    await _configure(ctx, tap, change, setup.table_page)


async def rule_chosen(ctx: Context, tap: Tap) -> None:
    def change(options: Options) -> Options:
        seats = lobby.most_seats(options)
        return replace(
            options, rules=setup.with_chosen(options.rules, seats, tap.argument, ctx.values)
        )

    await _configure(ctx, tap, change, setup.rules_page)


async def trophy(ctx: Context, tap: Tap) -> None:
    """The button opens a form, which must be the first response; the form comes back here too."""
    if ctx.interaction.type is discord.InteractionType.modal_submit:
        await ctx.begin()
        named = " ".join("".join(_typed(ctx.interaction.data)).split())[:LONGEST_TROPHY]
        return await _configure(ctx, tap, lambda o: replace(o, trophy=named), setup.table_page)
    table, words = await _own_lobby(ctx, tap), ctx.words
    form = discord.ui.Modal(
        title=words("trophy-title"), custom_id=custom_id(table.id, Action.TROPHY)
    )
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="trophy",
        default=table.options.trophy or None,
        placeholder=words("trophy-example"),
        required=False,
        max_length=LONGEST_TROPHY,
    )
    form.add_item(discord.ui.Label(text=words("trophy-label"), component=field))
    form.stop()
    await ctx.interaction.response.send_modal(form)


def _typed(part: Any) -> list[str]:
    inner = [*part.get("components", ()), *([part["component"]] if "component" in part else ())]
    return [str(part.get("value") or ""), *(text for each in inner for text in _typed(each))]


async def _own_lobby(ctx: Context, tap: Tap) -> Table:
    table = await table_here(ctx, tap.table_id)
    require_lobby(table)
    require_host(table, ctx.user_id)
    return table


async def _configure(
    ctx: Context,
    tap: Tap,
    change: Callable[[Options], Options],
    page: Callable[[Words, TableView], Screen],
) -> None:
    table = await _own_lobby(ctx, tap)
    try:
        table = await ctx.services.tables.change(table.id, lobby.configure, ctx.user_id, change)
        await _remember(ctx, table)
    finally:
        # After a refusal too, or the menu would go on showing what was refused.
        await ctx.reply.show(page(ctx.words, table_view(table, ctx.user_id)))


async def _remember(ctx: Context, table: Table) -> None:
    await ctx.services.profiles.remember(ctx.user_id, await ctx.server(), table.options, solo=False)
