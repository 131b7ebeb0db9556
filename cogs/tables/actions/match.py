"""Pausing a match, changing its timer, finishing it early, and leaving it."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVarTuple

from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.framework.errors import REQUEST_ERRORS, DiscordCode
from cogs.framework.posting import post
from cogs.framework.wording import Markup
from cogs.tables.actions.finding import table_meant
from cogs.tables.actions.panel import open_panel, table_here, vacate_panel
from cogs.tables.actions.reaching import keep, tell_of_answer
from cogs.tables.channels.departures import has_left_server
from cogs.tables.screens import match as screens
from cogs.tables.screens.endings import closed
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.notices import Notice, NoticeKind
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import endings, seats, timers
from rummy_bot.tables.changes.checks import require_open, require_seated
from rummy_bot.tables.changes.lobby import TIMERS
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.play import live_deal
from rummy_bot.tables.player.table_view import table_view

Arguments = TypeVarTuple("Arguments")


async def show_page(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    require_seated(table, ctx.user_id)
    live_deal(table)
    await _show_page(ctx, table)


async def pause(ctx: Context, tap: Tap) -> None:
    await open_panel(ctx, (await _change(ctx, tap, timers.pause)).id)


async def resume(ctx: Context, tap: Tap) -> None:
    await open_panel(ctx, (await _change(ctx, tap, timers.resume)).id)


async def timer_chosen(ctx: Context, tap: Tap) -> None:
    await _show_page(ctx, await _change(ctx, tap, timers.set_timer, read_choice(ctx.value, TIMERS)))


async def hand_over(ctx: Context, tap: Tap) -> None:
    table = await _change(ctx, tap, timers.hand_over, read_number(tap.argument))
    await open_panel(ctx, table.id)


async def end(ctx: Context) -> None:
    await _end(ctx, await table_meant(ctx))


async def _end(ctx: Context, before: Table) -> None:
    has = ctx.interaction.permissions
    here = before.channel_id == ctx.channel_id
    if not here and before.status is Status.PLAYING and not ctx.tap:
        raise Refusal(DiscordCode.GAME_ELSEWHERE, threads=Markup(f"<#{before.channel_id}>"))
    moderator = here and (
        has.administrator or has.manage_guild or has.manage_threads or has.manage_messages
    )
    await _notice_departures(ctx, before)
    table = await ctx.services.tables.change(before.id, endings.end, ctx.user_id, moderator)
    await _offered(ctx, before, table)


async def end_tapped(ctx: Context, tap: Tap) -> None:
    await _end(ctx, await table_here(ctx, tap.table_id))


async def offer_answered(ctx: Context, tap: Tap) -> None:
    agreed = read_choice(tap.argument, ("yes", "no")) == "yes"
    await open_panel(ctx, (await _change(ctx, tap, endings.answer, agreed)).id)


async def leave(ctx: Context) -> None:
    await _leave(ctx, await table_meant(ctx), sure=False)


async def leave_tapped(ctx: Context, tap: Tap) -> None:
    if tap.argument == "decline":
        before = await ctx.services.tables.get(tap.table_id)
        table = await ctx.services.tables.change(before.id, seats.decline, ctx.user_id)
        await ctx.reply.tell(ctx.words("invite-declined"))
        return await tell_of_answer(ctx, before, table)
    if tap.argument == "stay":
        return await _stay(ctx, tap)
    await _leave(ctx, await ctx.services.tables.get(tap.table_id), sure=tap.argument == "now")


async def _stay(ctx: Context, tap: Tap) -> None:
    try:
        table = await table_here(ctx, tap.table_id)
    except BadCustomId:
        # `/rummy leave` works from any channel, but the panel opens only at the table.
        return await ctx.reply.show(screen(ctx.words("leave-stayed")))
    await open_panel(ctx, table.id)


async def _leave(ctx: Context, table: Table, *, sure: bool) -> None:
    require_seated(table, ctx.user_id)
    require_open(table)
    words = ctx.words
    if table.status is Status.PLAYING and not sure:
        return await ctx.reply.tell(screens.confirm_leaving(words, table_view(table, ctx.user_id)))
    vacate_panel(ctx)
    table = await ctx.services.tables.change(table.id, seats.leave, ctx.user_id)
    await ctx.reply.show(
        screen(words("left-game" if table.status is Status.PLAYING else "left-table"))
    )


async def _change(
    ctx: Context,
    tap: Tap,
    how: Callable[[Table, Moment, int, *Arguments], Table],
    *arguments: *Arguments,
) -> Table:
    table = await table_here(ctx, tap.table_id)
    return await ctx.services.tables.change(table.id, how, ctx.user_id, *arguments)


async def _show_page(ctx: Context, table: Table) -> None:
    vacate_panel(ctx)
    await ctx.reply.show(screens.match_page(ctx.words, table_view(table, ctx.user_id)))


async def _notice_departures(ctx: Context, table: Table) -> None:
    """Check who has left the server, so that nobody waits for their answer."""
    if any(player.user_id == ctx.user_id for player in table.seated):
        for other in table.present:
            if other.user_id and other.user_id != ctx.user_id:
                await has_left_server(ctx.app.courier, table, other.user_id)


async def _offered(ctx: Context, before: Table, table: Table) -> None:
    """Answer whoever offered to finish, and ask the others if the offer is new."""
    if not table.status.is_open:
        vacate_panel(ctx)
        return await ctx.reply.show(closed(ctx.words, table_view(table)))
    await open_panel(ctx, table.id)
    if before.offered_by:
        return None
    others = [each.user_id for each in table.present if each.user_id and not each.wants_end]
    asked = screens.offer(
        await ctx.app.courier.words(table), table_view(table, ctx.user_id), others
    )
    # The panels show the offer too, so it stands even if Discord refuses this message.
    with suppress(*REQUEST_ERRORS):
        sent = await post(ctx.app.client, table.channel_id, asked, f"{ctx.interaction.id} offer")
        await keep(ctx, table, Notice(table.channel_id, sent.id, NoticeKind.OFFER))
