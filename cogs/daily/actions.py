"""`/rummy daily`: today's deal, one's result, posting it, and what an admin can choose."""

from cogs.daily import screens
from cogs.daily.ids import DailyAction
from cogs.framework import permissions
from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.framework.router import once
from cogs.review.actions import reading_words
from cogs.review.screens.replay import Place
from cogs.tables.actions.panel import open_panel, vacate_panel
from cogs.tables.actions.places import here, require_allowed
from rummy_bot.daily.days import SEAT
from rummy_bot.daily.model import Day
from rummy_bot.daily.service import DailyCode, DailyDeals
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.review.replay import frame_of
from rummy_bot.review.turns import turns_of
from rummy_bot.tables.player.table_view import table_view


async def daily(ctx: Context) -> None:
    ctx.require_server()
    await _show(ctx, await ctx.part(DailyDeals).today(ctx.server_id, ctx.words.language))


async def daily_tapped(ctx: Context, tap: Tap) -> None:
    """Show the day on which the button's table was played, or today if it names no table."""
    vacate_panel(ctx)
    await (_show(ctx, await _day_of(ctx, tap)) if tap.table_id else daily(ctx))


async def play_tapped(ctx: Context, _tap: Tap) -> None:
    ctx.require_server()
    await require_allowed(ctx)
    table = await ctx.part(DailyDeals).play(here(ctx), await ctx.guest(), DailyAction.DAILY.value)
    await open_panel(ctx, table.id)


@once
async def share_tapped(ctx: Context, tap: Tap) -> None:
    day, deals = await _day_of(ctx, tap), ctx.part(DailyDeals)
    standing = await deals.standing(day, ctx.person.id)
    if standing.mine is None or not standing.mine.is_ranked:
        raise Refusal(DailyCode.DAILY_NO_RESULT)
    await require_allowed(ctx)
    words = await ctx.server_words()
    await deals.set_shared(day, standing.mine.person_id, True)
    try:
        await ctx.reply.announce(screens.shared(words, standing))
    except Exception:
        await deals.set_shared(day, standing.mine.person_id, False)
        raise
    await _show(ctx, day)


async def record_tapped(ctx: Context, tap: Tap) -> None:
    day = await _day_of(ctx, tap)
    table = await ctx.services.tables.get(tap.table_id)
    text = await ctx.services.history.record(table, ctx.services.clock.now())
    download = f"daily-{day.date}.toml", text.encode()
    await ctx.reply.tell(screen(ctx.words("history-record"), download=download))


async def hard_tapped(ctx: Context, tap: Tap) -> None:
    day, place = await _day_of(ctx, tap), Place.read(tap.argument)
    turns = list(turns_of(*await ctx.part(DailyDeals).hard_hand(day)))
    if place.step >= len(turns):
        raise BadCustomId
    table = table_view(await ctx.services.tables.get(tap.table_id))
    frame = frame_of(turns[place.step], SEAT)
    await ctx.reply.show(
        screens.hards_turn(reading_words(ctx), ctx.look, table, frame, place, len(turns))
    )


async def admin_tapped(ctx: Context, tap: Tap) -> None:
    ctx.require_admin()
    deals, server_id, language = ctx.part(DailyDeals), ctx.server_id, ctx.words.language
    match tap.argument:
        case "mode":
            await deals.change_settings(server_id, language, mode=read_choice(ctx.value, Mode))
        case "hour":
            await deals.change_settings(
                server_id, language, hour=read_choice(ctx.value, screens.HOURS)
            )
        case "channel":
            await deals.change_settings(
                server_id, language, channel_id=_channel(ctx) if ctx.values else None
            )
    settings = await deals.settings(server_id, language)
    await ctx.reply.show(screens.admin(ctx.words, settings, await deals.today(server_id, language)))


def _channel(ctx: Context) -> int:
    """Return the chosen channel. Raises `Refusal` if the bot may not post there."""
    server = ctx.interaction.guild
    if server is None or (channel := server.get_channel(read_number(ctx.value))) is None:
        raise BadCustomId
    permissions.require(channel.permissions_for(server.me), ("view_channel", "send_messages"))
    return channel.id


async def _day_of(ctx: Context, tap: Tap) -> Day:
    day = await ctx.part(DailyDeals).day_of(tap.table_id, ctx.person.id)
    if day is None or day.server_id != ctx.server_id:
        raise Refusal(DailyCode.DAILY_NO_RESULT)
    return day


async def _show(ctx: Context, day: Day) -> None:
    standing = await ctx.part(DailyDeals).standing(day, ctx.person.id)
    earlier = await ctx.part(DailyDeals).earlier_table(day, ctx.person.id)
    await ctx.reply.show(screens.page(ctx.words, standing, earlier))
