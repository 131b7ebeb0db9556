"""The leaderboard: choosing its game and its season, and posting it."""

import re

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice
from cogs.framework.permissions import may_write
from cogs.stats.screens import leaderboard as screens
from cogs.stats.screens.leaderboard import ALL_TIME
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.seasons import LeaderboardCode, Month
from rummy_bot.tables.services.leaderboards import POSTS_A_MINUTE


async def leaderboard(ctx: Context, mode: Mode | None = None) -> None:
    """Show the all-time ranking of `mode`, or of the first mode in which anyone here is rated."""
    ctx.require_server()
    for each in () if mode else Mode:
        if await ctx.services.leaderboards.leaders(ctx.server_id, each, None):
            return await _show(ctx, each, None)
    await _show(ctx, mode or Mode.ROMME, None)


async def season_tapped(ctx: Context, tap: Tap) -> None:
    match tap.argument.split():
        case "mode", _, season:
            await _show(ctx, read_choice(ctx.value, Mode), _month(season))
        case "season", mode, _:
            await _show(ctx, read_choice(mode, Mode), _month(ctx.value))
        case "post", mode, season:
            await _post(ctx, read_choice(mode, Mode), _month(season))
        case _:
            raise BadCustomId


def _month(text: str) -> Month | None:
    if found := re.fullmatch(r"(2\d\d\d)-(0[1-9]|1[0-2])", text):
        return Month(int(found[1]), int(found[2]))
    if text != ALL_TIME:
        raise BadCustomId
    return None


async def _show(ctx: Context, mode: Mode, month: Month | None, *, posted: bool = False) -> None:
    boards = ctx.services.leaderboards
    leaders = await boards.leaders(ctx.server_id, mode, month)
    months = await boards.months(ctx.server_id, mode)
    await ctx.reply.show(screens.page(ctx.words, mode, month, leaders, months, posted=posted))


async def _post(ctx: Context, mode: Mode, month: Month | None) -> None:
    boards = ctx.services.leaderboards
    if not may_write(ctx.interaction.permissions, ctx.interaction.channel):
        raise Refusal(LeaderboardCode.MAY_NOT_POST)
    if not boards.posts.allows(ctx.user_id):
        raise Refusal(LeaderboardCode.POSTED_JUST_NOW, most=POSTS_A_MINUTE)
    words = await ctx.server_words()
    leaders = await boards.leaders(ctx.server_id, mode, month)
    await ctx.reply.defer()
    poster = ctx.interaction.user.display_name
    await ctx.reply.announce(screens.post(words, mode, month, leaders, poster))
    await _show(ctx, mode, month, posted=True)
