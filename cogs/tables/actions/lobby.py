"""The host's choices in a lobby, and Start."""

from collections.abc import Callable
from dataclasses import replace

from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice
from cogs.tables.actions import house_rules
from cogs.tables.actions.panel import open_panel, table_here, vacate_panel
from cogs.tables.actions.reaching import ping_if_started
from cogs.tables.channels.departures import has_left_server
from cogs.tables.screens import setup
from cogs.tables.screens.house_rules import PRESET
from cogs.tables.screens.lobby import confirm_start
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes import lobby
from rummy_bot.tables.changes.checks import require_host, require_lobby
from rummy_bot.tables.limits import LONGEST_TROPHY
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.services.choices import server_rules, usual_rules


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
    vacate_panel(ctx)
    await _show_setup(ctx, table)


async def option_chosen(ctx: Context, tap: Tap) -> None:
    """Answer a menu of Set up, or open one of its forms, or take that form back."""
    table = await _own_lobby(ctx, tap)
    if tap.argument == setup.GAME:
        await ctx.begin()
        rules = usual_rules(ctx.person, await ctx.server(), read_choice(ctx.value, Mode))
        await _configure(ctx, table, lambda options: replace(options, rules=rules))
    elif tap.argument != setup.TABLE:
        seats = lobby.most_seats(table.options)
        if chosen := await house_rules.answer(ctx, tap, tap.argument, table.rules, seats):
            await _rules_chosen(ctx, table, chosen, whole=tap.argument == PRESET)
    elif ctx.submitted:
        await ctx.begin()
        await _configure(ctx, table, lambda options: _with_table_form(ctx, options))
    else:
        await ctx.reply.open_form(setup.table_form(ctx.words, table_view(table, ctx.user_id)))


async def _rules_chosen(ctx: Context, table: Table, rules: Rules, *, whole: bool) -> None:
    before = None if whole else table.rules
    await ctx.services.profiles.choose_rules(ctx.user_id, await ctx.server(), before, rules)
    await _configure(ctx, table, lambda options: replace(options, rules=rules))


def _with_table_form(ctx: Context, options: Options) -> Options:
    filled, on = ctx.form, ctx.ticked("switches")
    if (seats := filled.get("seats")) == setup.GROWS:
        options = replace(options, grows=True)
    elif seats:
        options = replace(options, seats=read_choice(seats, options.rules.seats), grows=False)
    trophy = " ".join(filled.get("trophy", "").split())[:LONGEST_TROPHY]
    if trophy != options.trophy:
        options = replace(options, trophy=trophy, trophy_by=ctx.person.id if trophy else None)
    return replace(
        options,
        level=read_choice(filled.get("level", ""), Level),
        timer=read_choice(filled.get("timer", ""), lobby.TIMERS),
        no_help="no_help" in on,
        auto_start="auto_start" in on,
    )


async def _own_lobby(ctx: Context, tap: Tap) -> Table:
    table = await table_here(ctx, tap.table_id)
    require_lobby(table)
    table = await _with_present_host(ctx, table)
    require_host(table, ctx.user_id)
    return table


async def _configure(ctx: Context, before: Table, change: Callable[[Options], Options]) -> None:
    table = before
    try:
        table = await ctx.services.tables.change(table.id, lobby.configure, ctx.user_id, change)
        await _remember(ctx, table)
    finally:
        if table.status is Status.PLAYING:
            await open_panel(ctx, table.id)
        else:
            # The page is shown after a refusal too, or its menu would keep the refused choice.
            await _show_setup(ctx, table)
    await ping_if_started(ctx, before, table)


async def _show_setup(ctx: Context, table: Table) -> None:
    servers = server_rules(await ctx.server(), table.rules.mode)
    await ctx.reply.show(setup.setup_page(ctx.words, table_view(table, ctx.user_id), servers))


async def _remember(ctx: Context, table: Table) -> None:
    await ctx.services.profiles.remember(ctx.user_id, await ctx.server(), table.options, solo=False)
