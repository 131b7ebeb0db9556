"""Taking a tap or a typed move to the player's panel, and showing what came of it."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

import discord

from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_id
from cogs.framework.errors import as_refusal
from cogs.framework.permissions import lacking_here
from cogs.framework.wording import explain
from cogs.tables.actions import panel_buttons
from cogs.tables.actions.panel_tap import PanelTap
from cogs.tables.actions.typed import play_typed
from cogs.tables.channels.publisher import Publisher
from cogs.tables.ids import Action
from cogs.tables.panel.manager import Panel, Panels
from cogs.tables.panel.state import PanelState, read_pick
from cogs.tables.screens import phrases
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import NO_SERVER
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import timers
from rummy_bot.tables.changes.checks import require_seated
from rummy_bot.tables.player.hand_layout import Pick
from rummy_bot.tables.player.table_view import table_view

Act = Callable[[Table, PanelState], Awaitable[None]]


async def table_here(ctx: Context, table_id: int) -> Table:
    """Get the table if it may be played from this channel.

    That is its thread, for its players also the thread's parent, and for an unlisted table any
    channel of its server.
    """
    table = await ctx.services.tables.get(table_id)
    in_parent = table.parent_id == ctx.channel_id and table.player(ctx.user_id)
    on_server = table.unlisted and table.server_id == ctx.server_id != NO_SERVER
    if table.channel_id != ctx.channel_id and not in_parent and not on_server:
        raise BadCustomId
    return table


def vacate_panel(ctx: Context) -> None:
    """The tapped message is about to show something else, so stop pushing a panel to it."""
    if ctx.tap:
        ctx.part(Panels).vacate(ctx.tap.table_id, ctx.reply)


async def unknown_tapped(ctx: Context, tap: Tap) -> None:
    """Answer a button that this release doesn't know with the person's panel, if they have one."""
    table = await table_here(ctx, tap.table_id) if tap.table_id else None
    if table is None or all(player.user_id != ctx.user_id for player in table.seated):
        raise BadCustomId
    await open_panel(ctx, table.id)


async def open_panel(
    ctx: Context, table_id: int, act: Act | None = None, *, replacing: bool = False
) -> None:
    """Do something for a seated player, and answer with their panel.

    This raises for someone who has no seat. Any other refusal is shown on the panel.
    """
    panels = ctx.part(Panels)
    with panels.in_hand(table_id, ctx.reply) as panel:
        # A tap that has missed its deadline is still played, because an older token can show it.
        ctx.reply.defer_when_late()
        async with panel.queue:
            ctx.person = await ctx.services.profiles.person(ctx.user_id)
            panel.table = await table_here(ctx, table_id)
            await _act(ctx, panel, panel.table, act)
        if ctx.tap and ctx.tap.table_id != table_id:
            vacate_panel(ctx)
        await panels.answer(panel, ctx.reply, replacing=replacing)


async def panel_tapped(ctx: Context, tap: Tap) -> None:
    if not ctx.reply.in_place or (tap.action in panel_buttons.STAMPED and not tap.stamp):
        raise BadCustomId
    await open_panel(ctx, tap.table_id, partial(_handle, ctx, tap))


async def move_typed(ctx: Context, table: Table, text: str) -> None:
    # The old panel may have been dismissed or scrolled away, so the answer takes its place.
    await open_panel(ctx, table.id, partial(_type, ctx, text), replacing=True)


async def _act(ctx: Context, panel: Panel, table: Table, act: Act | None) -> None:
    state, services = panel.state, ctx.services
    player = require_seated(table, ctx.user_id)
    try:
        forbidden = ctx.part(Publisher).is_forbidden(table) and table.channel_id == ctx.channel_id
        if forbidden and not lacking_here(ctx.interaction):
            await ctx.part(Publisher).allowed_again(table.id)
        # Most taps change nothing here, and those needn't wait for the table's lock.
        if timers.tapped(table, services.tables.moment(), ctx.user_id) is not table:
            table = await services.tables.change(table.id, timers.tapped, ctx.user_id)
        if table.deal and table.deal.seat_to_move == player.seat:
            services.scheduler.note_activity(table.id)
        if ctx.reply.in_place and not panel.shows(ctx.reply):
            _adopt(ctx, state)
        state.tidy()
        if act:
            await act(table, state)
        if player.away and not state.notice:
            state.follow(table_view(await services.tables.get(table.id), ctx.user_id))
            state.notice = ctx.words("panel-back")
    except Exception as error:
        state.follow(table_view(services.tables.cached(table.id) or table, ctx.user_id))
        words = phrases.spelt(ctx.words) if ctx.person.settings.cards_as_words else ctx.words
        state.notice = "⚠️ " + explain(words, as_refusal(error, table.id))


def _panel_tap(ctx: Context, tap: Tap, table: Table, state: PanelState) -> PanelTap:
    seen = ctx.part(Panels).view_for(table, ctx.user_id)
    state.follow(seen)
    if seen.view is None or table.status is not Status.PLAYING:
        raise Refusal(TableCode.NOT_STARTED if table.status.is_open else TableCode.TABLE_CLOSED)
    return PanelTap(ctx, tap, state, seen, seen.view)


async def _handle(ctx: Context, tap: Tap, table: Table, state: PanelState) -> None:
    panel_tap = _panel_tap(ctx, tap, table, state)
    if tap.stamp and not tap.stamp.still_holds(panel_tap.seen.stamp):
        raise Refusal(TableCode.STALE)
    await panel_buttons.HANDLERS[Action(tap.action)](panel_tap)


async def _type(ctx: Context, text: str, table: Table, state: PanelState) -> None:
    panel_tap = _panel_tap(ctx, Tap(table.id, Action.PLAY), table, state)
    await play_typed(panel_tap, text)


def _adopt(ctx: Context, state: PanelState) -> None:
    """Read the selection back from the tapped panel, as is needed after a restart or on another
    device.
    """
    assert ctx.interaction.message
    state.select(list(dict.fromkeys(_selection(ctx.interaction.message.components))))
    # This makes `follow` check the selected cards against the hand.
    state.stamp = None


def _selection(components: Sequence[discord.Component]) -> Iterator[Pick]:
    for each in components:
        if isinstance(each, discord.ActionRow | discord.Container):
            yield from _selection(each.children)
        elif isinstance(each, discord.Button):
            tap = read_id(each.custom_id or "")
            if tap and tap.action == Action.CARD and tap.argument.startswith("-"):
                yield read_pick(tap.argument[1:])
        elif isinstance(each, discord.SelectMenu):
            tap = read_id(each.custom_id)
            if tap and tap.action == Action.CARDS:
                yield from (read_pick(option.value) for option in each.options if option.default)
