"""The leaderboard: choosing its game and its season, and posting it."""

import re

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.framework.permissions import may_write
from cogs.framework.router import once
from cogs.stats.screens import leaderboard as screens
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.seasons import LeaderboardCode, Month, Period
from rummy_bot.tables.services.leaderboards import POSTS_A_MINUTE


async def leaderboard(ctx: Context, mode: Mode | None = None) -> None:
    """Show the all-time ranking of `mode`, or of the first mode in which anyone here is rated."""
    ctx.require_server()
    boards = ctx.services.leaderboards
    for each in () if mode else Mode:
        if await boards.leaders(ctx.server_id, each, None):
            return await _show(ctx, each, None)
    for each in () if mode else Mode:
        if await boards.old_ratings(ctx.server_id, each):
            return await _show(ctx, each, None)
    await _show(ctx, mode or Mode.ROMME, None)


async def season_tapped(ctx: Context, tap: Tap) -> None:
    number = 0
    match tap.argument.split():
        case "mode", _, season:
            chosen = ctx.value
        case "season", chosen, _:
            season = ctx.value
        case "post", chosen, season:
            mode = read_choice(chosen, Mode)
            return await _post(ctx, mode, await _period(ctx, mode, season))
        case page, chosen, season:
            number = read_number(page)
        case _:
            raise BadCustomId
    mode = read_choice(chosen, Mode)
    await _show(ctx, mode, await _period(ctx, mode, season), number)


async def _period(ctx: Context, mode: Mode, text: str) -> Period | None:
    """The period to show.

    It is all time if the old ratings that were asked for don't exist in this game.
    """
    if found := re.fullmatch(r"(2\d\d\d)-(0[1-9]|1[0-2])", text):
        return Month(int(found[1]), int(found[2]))
    old = await ctx.services.leaderboards.old_ratings(ctx.server_id, mode)
    return next((each for each in old if str(each) == text), None)


async def _show(
    ctx: Context, mode: Mode, period: Period | None, number: int = 0, *, posted: bool = False
) -> None:
    boards = ctx.services.leaderboards
    leaders = await boards.leaders(ctx.server_id, mode, period)
    periods = await boards.periods(ctx.server_id, mode)
    await ctx.reply.show(
        screens.page(ctx.words, mode, period, leaders, periods, number=number, posted=posted)
    )


@once
async def _post(ctx: Context, mode: Mode, period: Period | None) -> None:
    boards = ctx.services.leaderboards
    if not may_write(ctx.interaction.permissions, ctx.interaction.channel):
        raise Refusal(LeaderboardCode.MAY_NOT_POST)
    if not boards.posts.allows(ctx.user_id):
        raise Refusal(LeaderboardCode.POSTED_JUST_NOW, most=POSTS_A_MINUTE)
    words = await ctx.server_words()
    leaders = await boards.leaders(ctx.server_id, mode, period)
    await ctx.reply.defer()
    poster = ctx.interaction.user.display_name
    await ctx.reply.announce(screens.post(words, mode, period, leaders, poster))
    await _show(ctx, mode, period, posted=True)
