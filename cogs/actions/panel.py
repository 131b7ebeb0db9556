"""Taking a tap or a typed move to the player's panel, and showing what came of it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import Any

import discord

from cogs.actions import panel_buttons
from cogs.actions.panel_buttons import Press
from cogs.context import Visit
from cogs.panel.manager import Panel
from cogs.panel.state import Desk, read_pick
from cogs.screens.phrases import explain
from cogs.transport.custom_ids import Do, Garbled, Tap, read_id
from cogs.transport.errors import as_refusal
from cogs.transport.permissions import lacking_here
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import No
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import seats
from rummy_bot.tables.changes.checks import require_seated
from rummy_bot.tables.player.hand_layout import Pick
from rummy_bot.tables.player.table_view import sight_of
from rummy_bot.tables.player.typed_moves import Tool, read_typed

Act = Callable[[Table, Desk], Awaitable[None]]

_TOOLS = {
    Tool.SORT: panel_buttons.sort,
    Tool.SUGGEST: panel_buttons.suggest,
    Tool.CLEAR: panel_buttons.clear,
}


async def table_here(visit: Visit, table_id: int) -> Table:
    table = await visit.club.tables.get(table_id)
    if table.channel_id != visit.channel_id:
        raise Garbled
    return table


async def open_panel(visit: Visit, table_id: int, act: Act | None = None) -> None:
    """Do something for a seated player, and answer with their panel."""
    panels = visit.bot.panels
    panel = panels.of(table_id, visit.user_id)
    await _served(visit, panel, act)
    if visit.tap and visit.tap.table_id != table_id:
        panels.vacate(visit)
    await panels.answer(panel, visit)


async def panel_tapped(visit: Visit, tap: Tap) -> None:
    if not visit.in_place or (tap.action in panel_buttons.STAMPED and not tap.stamp):
        raise Garbled
    panels = visit.bot.panels
    panel = panels.of(tap.table_id, visit.user_id)
    at_once = tap.action in panel_buttons.LIGHT and _is_at_hand(visit, panel)
    await _served(visit, panel, partial(_press, visit, tap), at_once=at_once)
    await panels.answer(panel, visit)


async def move_typed(visit: Visit, table: Table, text: str) -> None:
    panels = visit.bot.panels
    panel = panels.of(table.id, visit.user_id)
    await _served(visit, panel, partial(_type, visit, text))
    if panels.is_in_view(panel, table):
        if await panels.show(panel):
            return await visit.withdraw()
        # A panel whose token has died is forgotten, but what the move came to is on its desk.
        lost, panel = panel, panels.of(table.id, visit.user_id)
        panel.desk, panel.table = lost.desk, panel.table or lost.table
    await panels.answer(panel, visit)


def _is_at_hand(visit: Visit, panel: Panel) -> bool:
    """Whether a light tap can be answered without waiting for anything."""
    table = visit.club.tables.cached(panel.table_id)
    player = table.player(visit.user_id) if table else None
    idle = panel.outlet is not None and not panel.outlet.sending and not panel.taps
    idle = idle and panel.shows(visit)
    idle = idle and table is not None and not visit.bot.publisher.is_forbidden(table)
    return idle and player is not None and not player.away and visit.person.id is not None


async def _served(visit: Visit, panel: Panel, act: Act | None, *, at_once: bool = False) -> None:
    """Raises for someone who has no seat. Any other refusal is shown on the panel."""
    # The acknowledgement must not wait for the player's earlier taps.
    begun = None if at_once else asyncio.ensure_future(visit.begin())
    panel.taps += 1
    if panel.outlet:
        panel.outlet.resurface = False
    try:
        async with panel.queue:
            if begun:
                await begun
            table = panel.table = await table_here(visit, panel.table_id)
            require_seated(table, visit.user_id)
            await _act(visit, panel, table, act)
    except BaseException:
        panel.taps -= 1
        visit.bot.panels.abandoned(panel)
        raise
    panel.taps -= 1


async def _act(visit: Visit, panel: Panel, table: Table, act: Act | None) -> None:
    desk, club = panel.desk, visit.club
    try:
        player = require_seated(table, visit.user_id)
        if visit.bot.publisher.is_forbidden(table) and not lacking_here(visit.interaction):
            await visit.bot.publisher.allowed_again(table.id)
        if player.away:
            table = await club.tables.change(table.id, seats.come_back, visit.user_id)
        if table.deal and table.deal.turn == player.seat:
            club.scheduler.stir(table.id)
        if visit.in_place and not panel.shows(visit):
            _adopt(visit, desk)
        desk.tidy()
        if act:
            await act(table, desk)
        if player.away and not desk.notice:
            desk.follow(sight_of(await club.tables.get(table.id), visit.user_id))
            desk.notice = visit.words("panel-back")
    except Exception as error:
        desk.follow(sight_of(club.tables.cached(table.id) or table, visit.user_id))
        desk.notice = "⚠️ " + explain(visit.words, as_refusal(error, table.id))


def _pressing(visit: Visit, tap: Tap, table: Table, desk: Desk) -> Press:
    sight = sight_of(table, visit.user_id)
    desk.follow(sight)
    if sight.view is None or table.status is not Status.PLAYING:
        raise Refusal(No.NOT_STARTED if table.status.is_open else No.TABLE_CLOSED)
    return Press(visit, tap, desk, sight, sight.view)


async def _press(visit: Visit, tap: Tap, table: Table, desk: Desk) -> None:
    press = _pressing(visit, tap, table, desk)
    if tap.stamp and not tap.stamp.still_holds(press.sight.stamp):
        raise Refusal(No.STALE)
    await panel_buttons.HANDLERS[tap.action](press)


async def _type(visit: Visit, text: str, table: Table, desk: Desk) -> None:
    press = _pressing(visit, Tap(table.id, Do.PLAY), table, desk)
    typed = read_typed(text, press.view.seat or 0)
    if typed.moves:
        await press.play(*typed.moves)
    for tool in typed.tools:
        await _TOOLS[tool](press)
    if typed.cut_short:
        desk.notice = visit.words("panel-cut-short")


def _adopt(visit: Visit, desk: Desk) -> None:
    """After a restart, or on another device, the selection is what the tapped panel shows."""
    message = visit.interaction.message
    desk.select(list(dict.fromkeys(_selection(message.components if message else []))))
    # Make `follow` check these cards against the hand.
    desk.stamp = None


def _selection(components: Sequence[Any]) -> Iterator[Pick]:
    for part in components:
        yield from _selection(getattr(part, "children", ()))
        tap = read_id(getattr(part, "custom_id", None) or "")
        if tap and tap.action is Do.CARD and tap.argument.startswith("-"):
            yield read_pick(tap.argument[1:])
        elif tap and tap.action is Do.CARDS and isinstance(part, discord.SelectMenu):
            yield from (read_pick(option.value) for option in part.options if option.default)
