"""Pausing a match, changing its timer, cutting it short, ending it, and leaving it."""

from collections.abc import Callable
from typing import TypeVarTuple

from cogs.framework.components import screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_choice, read_number
from cogs.framework.errors import DiscordCode
from cogs.framework.wording import Markup
from cogs.tables.actions.panel import open_panel, table_here, vacate_panel
from cogs.tables.actions.reaching import directions, ping
from cogs.tables.channels.departures import has_left_server
from cogs.tables.channels.proposals import ProposalPosts
from cogs.tables.screens import match as screens
from cogs.tables.screens.endings import closed
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.status import Proposal, Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import endings, seats, timers
from rummy_bot.tables.changes.checks import require_open, require_seated
from rummy_bot.tables.changes.lobby import TIMERS
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.play import live_deal
from rummy_bot.tables.changes.timing import voters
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


async def last_hand(ctx: Context, tap: Tap) -> None:
    before = await table_here(ctx, tap.table_id)
    await _notice_departures(ctx, before)
    await _proposed(ctx, before, await _change(ctx, tap, endings.propose, Proposal.LAST_HAND))


async def end(ctx: Context, before: Table) -> None:
    has = ctx.interaction.permissions
    here = before.channel_id == ctx.channel_id
    if not here and before.status is Status.PLAYING and not ctx.tap:
        raise Refusal(DiscordCode.GAME_ELSEWHERE, threads=Markup(f"<#{before.channel_id}>"))
    moderator = here and (
        has.administrator or has.manage_guild or has.manage_threads or has.manage_messages
    )
    await _notice_departures(ctx, before)
    table = await ctx.services.tables.change(before.id, endings.end, ctx.user_id, moderator)
    await _proposed(ctx, before, table)


async def end_tapped(ctx: Context, tap: Tap) -> None:
    await end(ctx, await table_here(ctx, tap.table_id))


async def vote(ctx: Context, tap: Tap) -> None:
    proposal, _, answer = tap.argument.partition(" ")
    agreed = read_choice(answer, ("yes", "no")) == "yes"
    before = await table_here(ctx, tap.table_id)
    table = await _change(ctx, tap, endings.vote, read_choice(proposal, Proposal), agreed)
    await open_panel(ctx, table.id)
    if not agreed and ctx.services.invitations.allows(ctx.user_id):
        name = require_seated(table, ctx.user_id).name
        outvoted = [p for p in before.seated if p.wants_end and p.user_id != ctx.user_id]
        await ping(ctx, table, outvoted, lambda words, ids: screens.defeated(words, name, ids))


async def leave(ctx: Context, table: Table) -> None:
    """Ask first if it can't be taken back, or if the person may have meant a different game."""
    harmless = len(table.seated) > 1 and not table.options.arranged
    await _leave(ctx, table, sure=harmless and table.channel_id == ctx.channel_id)


async def leave_tapped(ctx: Context, tap: Tap) -> None:
    if tap.argument == "decline":
        await ctx.services.tables.change(tap.table_id, seats.decline, ctx.user_id)
        return await ctx.reply.tell(ctx.words("invite-declined"))
    await _leave(ctx, await ctx.services.tables.get(tap.table_id), sure=tap.argument == "now")


async def _leave(ctx: Context, table: Table, *, sure: bool) -> None:
    require_seated(table, ctx.user_id)
    require_open(table)
    words = ctx.words
    if table.status is Status.PLAYING and not sure:
        return await ctx.reply.tell(screens.confirm_leaving(words, table_view(table, ctx.user_id)))
    vacate_panel(ctx)
    table = await ctx.services.tables.change(table.id, seats.leave, ctx.user_id)
    may_return = table.status is Status.PLAYING and not table.options.arranged
    key = "left-game" if may_return else "left-table"
    await ctx.reply.show(screen(await directions(ctx, table, key)))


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
    """Nobody should wait for the answer of someone who has left the server."""
    if any(player.user_id == ctx.user_id for player in table.seated):
        for other in voters(table):
            if other.user_id and other.user_id != ctx.user_id:
                await has_left_server(ctx.app.courier, table, other.user_id)


async def _proposed(ctx: Context, before: Table, table: Table) -> None:
    """Answer whoever proposed, and ask the others if the proposal is new."""
    seen = table_view(table)
    if not table.status.is_open:
        vacate_panel(ctx)
        return await ctx.reply.show(
            closed(ctx.words, seen) if ctx.tap else screen(ctx.words("end-done"))
        )
    if ctx.tap:
        await open_panel(ctx, table.id)
    else:
        await ctx.reply.show(screens.proposed(ctx.words, table_view(table, ctx.user_id)))
    asked = seen.controls.vote
    if not asked or before.proposal is table.proposal:
        return None
    # The board and the panels show the proposal too, so a ping that is lost or withheld is no harm.
    if ctx.services.invitations.allows(ctx.user_id):
        others = [player for player in voters(table) if not player.wants_end]
        posted = await ping(
            ctx, table, others, lambda words, ids: screens.proposal(words, seen, asked, ids)
        )
        await ctx.part(ProposalPosts).keep(table, posted or [])
