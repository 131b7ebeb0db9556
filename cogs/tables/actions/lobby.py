"""The host's choices in a lobby, and Start."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord

from cogs.framework.components import Screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, custom_id, read_choice
from cogs.tables.actions.panel import open_panel, table_here, vacate_panel
from cogs.tables.actions.reaching import ping_if_started
from cogs.tables.channels.departures import has_left_server
from cogs.tables.ids import Action
from cogs.tables.screens import setup
from cogs.tables.screens.lobby import confirm_start
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import Words
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes import lobby
from rummy_bot.tables.changes.checks import require_host, require_lobby
from rummy_bot.tables.changes.lengths import LENGTHS, TARGET, length_of, with_hands, with_length
from rummy_bot.tables.changes.lobby import with_preset
from rummy_bot.tables.limits import LONGEST_TROPHY
from rummy_bot.tables.player.table_view import TableView, table_view
from rummy_bot.tables.services.choices import server_rules, usual_rules

Page = Callable[[Words, TableView], Screen]


async def start(ctx: Context, tap: Tap) -> None:
    table = after = await table_here(ctx, tap.table_id)
    # A second tap, or a late one, just brings the player's hand.
    if table.status is not Status.PLAYING:
        table = await _with_present_host(ctx, table)
        lobby.require_may_start(table, ctx.services.clock.now(), ctx.user_id)
        if table.invited and tap.argument != "now":
            vacate_panel(ctx)
            return await ctx.reply.show(confirm_start(ctx.words, table_view(table)))
        after = await ctx.services.tables.change(table.id, lobby.start, ctx.user_id)
        if table.host.user_id == ctx.user_id:
            await _remember(ctx, table)
    await open_panel(ctx, table.id)
    await ping_if_started(ctx, table, after)


async def _with_present_host(ctx: Context, table: Table) -> Table:
    """Return the table, after replacing its host if they have left the server."""
    host = table.host.user_id if table.status is Status.LOBBY else None
    seated = any(player.user_id == ctx.user_id for player in table.seated)
    if seated and host and host != ctx.user_id:
        await has_left_server(ctx.app.courier, table, host)
    return await ctx.services.tables.get(table.id)


async def show_setup(ctx: Context, tap: Tap) -> None:
    table = await _own_lobby(ctx, tap)
    page = setup.rules_page if tap.argument == "rules" else setup.table_page
    vacate_panel(ctx)
    await ctx.reply.show(page(ctx.words, table_view(table, ctx.user_id)))


async def option_chosen(ctx: Context, tap: Tap) -> None:
    if tap.argument == "game" and ctx.value in (setup.STANDARD, setup.SERVERS, *PRESETS):
        return await _preset_chosen(ctx, tap, ctx.value, setup.table_page)
    server = await ctx.server()

    def change(options: Options) -> Options:
        match tap.argument:
            case "game":
                rules = usual_rules(ctx.person, server, read_choice(ctx.value, Mode))
                return replace(options, rules=_as_long_as(options.rules, rules))
            case "length":
                rules = with_length(options.rules, read_choice(ctx.value, LENGTHS))
                return replace(options, rules=rules)
            case "seats" if ctx.value == setup.GROWS:
                return replace(options, grows=True)
            case "seats":
                seats = read_choice(ctx.value, options.rules.seats)
                return replace(options, seats=seats, grows=False)
            case "level":
                return replace(options, level=read_choice(ctx.value, Level))
            case "timer":
                return replace(options, timer=read_choice(ctx.value, lobby.TIMERS))
            case setup.SWITCHES:
                on = [read_choice(value, setup.TABLE_SWITCHES) for value in ctx.values]
                return replace(options, no_help="no_help" in on, auto_start="auto_start" in on)
        raise BadCustomId

    before, after = await _configure(ctx, tap, change, setup.table_page)
    if tap.argument == "length":
        await ctx.services.profiles.choose_rules(ctx.user_id, server, before, after)


async def rule_chosen(ctx: Context, tap: Tap) -> None:
    if tap.argument in (setup.STANDARD, setup.SERVERS):
        return await _preset_chosen(ctx, tap, tap.argument, setup.rules_page)

    def change(options: Options) -> Options:
        seats = lobby.most_seats(options)
        return replace(
            options, rules=setup.with_chosen(options.rules, seats, tap.argument, ctx.values)
        )

    before, after = await _configure(ctx, tap, change, setup.rules_page)
    await ctx.services.profiles.choose_rules(ctx.user_id, await ctx.server(), before, after)


async def _preset_chosen(ctx: Context, tap: Tap, name: str, page: Page) -> None:
    server, mode = await ctx.server(), (await _own_lobby(ctx, tap)).rules.mode
    rules = {setup.STANDARD: Rules.of(mode), setup.SERVERS: server_rules(server, mode), **PRESETS}[
        name
    ]

    def change(options: Options) -> Options:
        preset = with_preset(options, name) if name in PRESETS else options
        return replace(preset, rules=_as_long_as(options.rules, rules))

    await _configure(ctx, tap, change, page)
    await ctx.services.profiles.choose_rules(ctx.user_id, server, None, rules)


def _as_long_as(before: Rules, rules: Rules) -> Rules:
    """A short match stays short under other rules, unless those have a length of their own."""
    keep = before.most_hands and length_of(rules) == TARGET
    return with_hands(rules, before.most_hands) if keep else rules


async def trophy(ctx: Context, tap: Tap) -> None:
    """The button opens a form, which must be the first response; the form comes back here too."""
    if ctx.interaction.type is discord.InteractionType.modal_submit:
        await ctx.begin()
        named = " ".join(ctx.form.get("trophy", "").split())[:LONGEST_TROPHY]
        writer = ctx.person.id if named else None
        await _configure(
            ctx, tap, lambda o: replace(o, trophy=named, trophy_by=writer), setup.table_page
        )
        return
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
    await ctx.reply.open_form(form)


async def _own_lobby(ctx: Context, tap: Tap) -> Table:
    table = await table_here(ctx, tap.table_id)
    require_lobby(table)
    table = await _with_present_host(ctx, table)
    require_host(table, ctx.user_id)
    return table


async def _configure(
    ctx: Context, tap: Tap, change: Callable[[Options], Options], page: Page
) -> tuple[Rules, Rules]:
    """Change the options and show the page again. Return the rules before and after."""
    table = before = await _own_lobby(ctx, tap)
    try:
        table = await ctx.services.tables.change(table.id, lobby.configure, ctx.user_id, change)
        await _remember(ctx, table)
    finally:
        if table.status is Status.PLAYING:
            await open_panel(ctx, table.id)
        else:
            # The page is shown after a refusal too, or its menu would keep the refused choice.
            await ctx.reply.show(page(ctx.words, table_view(table, ctx.user_id)))
    await ping_if_started(ctx, before, table)
    return before.rules, table.rules


async def _remember(ctx: Context, table: Table) -> None:
    await ctx.services.profiles.remember(ctx.user_id, table.options, solo=False)
