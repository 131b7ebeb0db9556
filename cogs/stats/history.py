"""Stats, a person's games, and records to download."""

import discord

from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.stats.screens import history as screens
from cogs.tables.screens.games import games_page
from cogs.tables.screens.phrases import person
from rummy_bot.engine.rules import Mode
from rummy_bot.tables.changes.timing import waits_for
from rummy_bot.tables.player.table_view import table_view

_PAGE = 10
_LAST_PAGE = 100_000


async def stats(ctx: Context, user: discord.abc.User | None) -> None:
    user = user or ctx.interaction.user
    if not await _show_stats(ctx, user.id, None):
        await ctx.reply.tell(ctx.words("stats-none", name=person(ctx.words, user.display_name)))


async def stats_tapped(ctx: Context, tap: Tap) -> None:
    user_id, _, mode = tap.argument.partition(" ")
    if not await _show_stats(ctx, read_number(user_id), read_choice(mode, Mode)):
        raise BadCustomId


async def _show_stats(ctx: Context, user_id: int, mode: Mode | None) -> bool:
    if card := await ctx.services.history.card(ctx.server_id, user_id, mode):
        won, played = await ctx.app.nights.won_and_played(ctx.server_id, user_id)
        nights = ctx.words("night-stats", won=won, played=played) if played else None
        await ctx.reply.show(screens.stats_card(ctx.words, user_id, card, nights))
    return card is not None


async def history(ctx: Context, page: int = 0) -> None:
    matches = await ctx.services.history.matches(
        ctx.server_id, ctx.user_id, page * _PAGE, _PAGE + 1
    )
    await ctx.reply.show(screens.history(ctx.words, matches, page, _PAGE))


async def history_tapped(ctx: Context, tap: Tap) -> None:
    await history(ctx, min(read_number(tap.argument), _LAST_PAGE))


async def record(ctx: Context, _tap: Tap) -> None:
    table = await ctx.services.tables.get(read_number(ctx.value, 16))
    player = table.player(ctx.user_id)
    if player is None or player.seat is None or table.lesson:
        raise BadCustomId
    text = await ctx.services.history.record(table, ctx.services.clock.now())
    download = f"{table.rules.mode}-{table.code}.toml", text.encode()
    await ctx.reply.tell(screen(ctx.words("history-record"), download=download))


async def games(ctx: Context) -> None:
    tables = await ctx.services.directory.games_of(ctx.user_id)
    if unlisted := await ctx.services.directory.unlisted_on(ctx.server_id, ctx.user_id):
        tables.append(unlisted)
    views = [(table_view(table, ctx.user_id), waits_for(table, ctx.user_id)) for table in tables]
    await ctx.reply.show(games_page(ctx.words, views))
