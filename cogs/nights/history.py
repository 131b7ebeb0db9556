"""Looking results up: `/rummy nights`, a league's table, and downloads."""

import discord

from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_number
from cogs.nights.screens import league, pages
from cogs.nights.screens.common import Step
from rummy_bot.engine.refusal import Refusal
from rummy_bot.nights import spreadsheets
from rummy_bot.nights.leagues import Season
from rummy_bot.nights.model import Night, NightCode, Stage
from rummy_bot.nights.service import NightService


async def nights(ctx: Context) -> None:
    ctx.require_server()
    await _show_past(ctx, 0)


async def past_tapped(ctx: Context, tap: Tap) -> None:
    if tap.argument not in (Step.LEAGUE, Step.STANDINGS):
        return await _show_past(ctx, read_number(tap.argument))
    night = await ctx.part(NightService).get(read_number(ctx.value))
    is_theirs = night.server_id == ctx.server_id and _may_see(ctx, night.channel_id)
    if not is_theirs or night.stage is Stage.DRAFT:
        raise Refusal(NightCode.NO_NIGHT)
    await (league_table if tap.argument == Step.LEAGUE else standings)(ctx, night, "")


async def _show_past(ctx: Context, page: int) -> None:
    service = ctx.part(NightService)
    past = await service.stored.finished_on(ctx.server_id)
    visible = {each for each in {night.channel_id for night in past} if _may_see(ctx, each)}
    coming = [e for e in await service.open_on(ctx.server_id) if _may_see(ctx, e.channel_id)]
    past = [each for each in past if each.channel_id in visible]
    await ctx.reply.show(league.past_page(ctx.words, past, coming, page))


def _may_see(ctx: Context, channel_id: int) -> bool:
    """Whether the reader may see this night.

    One in a private channel is listed only for those who can see that channel.
    """
    server, member = ctx.interaction.guild, ctx.interaction.user
    channel = server.get_channel(channel_id) if server else None
    if channel is None or not isinstance(member, discord.Member):
        return True
    return channel.permissions_for(member).view_channel


async def standings(ctx: Context, night: Night, rest: str) -> None:
    page, shown = read_number(rest) if rest else None, await ctx.part(NightService).as_shown(night)
    await ctx.reply.show(pages.standings_page(ctx.words, shown, ctx.user_id, page))


async def league_table(ctx: Context, night: Night, rest: str) -> None:
    page = read_number(rest) if rest else None
    await ctx.reply.show(league.table_page(ctx.words, await _season(ctx, night), ctx.user_id, page))


async def download(ctx: Context, night: Night, rest: str) -> None:
    if rest == league.SEASON:
        season = await _season(ctx, night)
        file = f"season-{season.number}.csv", spreadsheets.season_csv(ctx.words, season)
    else:
        shown = await ctx.part(NightService).as_shown(night)
        file = f"night-{spreadsheets.day_of(night)}.csv", spreadsheets.night_csv(ctx.words, shown)
    await ctx.reply.tell(screen(ctx.words("night-download"), download=file), last=True)


async def _season(ctx: Context, night: Night) -> Season:
    if night.league is None:
        raise Refusal(NightCode.NO_NIGHT)
    return await ctx.part(NightService).season_of(night)
