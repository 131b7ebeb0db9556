"""Stats, past matches, and records to download."""

import discord

from cogs.framework import slots
from cogs.framework.components import lines, row, screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.framework.portraits import remember
from cogs.framework.wording import person
from cogs.stats.screens import history as screens
from cogs.stats.screens.history import MATCHES_A_PAGE
from rummy_bot.engine.rules import Mode
from rummy_bot.tables.services.choices import usual_mode

_LAST_PAGE = 100_000


async def stats(ctx: Context, player: discord.User | None = None) -> None:
    user = player or ctx.interaction.user
    remember(user, ctx.app.in_flight)
    if await _show_stats(ctx, user.id, None):
        return
    said: list[str | None] = [ctx.words("stats-none", name=person(ctx.words, user.display_name))]
    if user.id == ctx.user_id:
        # Other features may have figures for someone who hasn't finished a match yet.
        mode = usual_mode(ctx.person, await ctx.server()) or Mode.ROMME
        said += [await line for line in slots.STATS_LINES(ctx, user.id, mode)]
    await ctx.reply.tell(lines(*said))


async def stats_tapped(ctx: Context, tap: Tap) -> None:
    user_id, _, mode = tap.argument.partition(" ")
    if not await _show_stats(ctx, read_number(user_id), read_choice(mode or ctx.value, Mode)):
        raise BadCustomId


async def duels_tapped(ctx: Context, tap: Tap) -> None:
    user, mode, page = (*tap.argument.split(), "", "", "")[:3]
    user_id, history = read_number(user), ctx.services.history
    if not (
        card := await history.card(ctx.server_id, user_id, read_choice(mode, Mode), ctx.user_id)
    ):
        raise BadCustomId
    await ctx.reply.show(screens.duels(ctx.words, user_id, card, read_number(page)))


async def _show_stats(ctx: Context, user_id: int, mode: Mode | None) -> bool:
    if card := await ctx.services.history.card(ctx.server_id, user_id, mode, ctx.user_id):
        more = lines(*[await line for line in slots.STATS_LINES(ctx, user_id, card.mode)])
        await ctx.reply.show(screens.stats_card(ctx.words, user_id, card, more))
    return card is not None


async def history(ctx: Context) -> None:
    await _show_history(ctx, 0)


async def _show_history(ctx: Context, page: int) -> None:
    matches = await ctx.services.history.matches(
        ctx.server_id, ctx.user_id, page * MATCHES_A_PAGE, MATCHES_A_PAGE + 1
    )
    await ctx.reply.show(screens.history(ctx.words, matches, page))


async def history_tapped(ctx: Context, tap: Tap) -> None:
    await _show_history(ctx, min(read_number(tap.argument), _LAST_PAGE))


async def record(ctx: Context, _tap: Tap) -> None:
    table = await ctx.services.tables.get(read_number(ctx.value, 16))
    player = table.player(ctx.user_id)
    if player is None or player.seat is None or table.script:
        raise BadCustomId
    text = await ctx.services.history.record(table, ctx.services.clock.now())
    download = f"{table.rules.mode}-{table.code}.toml", text.encode()
    buttons = row(*slots.PAST_MATCH_BUTTONS(ctx.words, table.id))
    await ctx.reply.tell(screen(ctx.words("history-record"), buttons, download=download))
