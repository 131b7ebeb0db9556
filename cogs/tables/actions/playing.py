"""Reaching one's hand from outside the panel, by button or by keyboard."""

from typing import Any

import discord
from discord.app_commands import Choice, autocomplete

from cogs.framework.components import MENU_OPTIONS
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap, read_number
from cogs.tables.actions.finding import table_meant
from cogs.tables.actions.panel import move_typed, open_panel, table_here, vacate_panel
from cogs.tables.panel.state import PanelState
from cogs.tables.screens.board import SHUFFLE, details, shuffle_page, spectator_page
from cogs.tables.screens.games import games_page
from cogs.tables.screens.vocabulary import vocabulary
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.timing import waits_for
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.player.typed.reading import completions

_LONGEST_CHOICE = 100


async def hand(ctx: Context) -> None:
    await open_panel(ctx, (await table_meant(ctx, here=True)).id)


async def hand_tapped(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    if not table.status.is_open and not table.lesson:
        # Under a finished match, the My hand button opens the rematch if the person sits at it.
        later = await ctx.services.directory.latest_in(ctx.channel_id)
        if later and any(player.user_id == ctx.user_id for player in later.seated):
            table = later
    await open_panel(ctx, table.id)


async def next_hand(ctx: Context, tap: Tap) -> None:
    ended = read_number(tap.argument)

    async def ready(table: Table, _state: PanelState) -> None:
        await ctx.services.tables.change(table.id, play.ready, ctx.user_id, ended)

    await open_panel(ctx, tap.table_id, ready)


async def _complete_move(interaction: discord.Interaction[Any], text: str) -> list[Choice[str]]:
    ctx = Context(interaction.client.app, interaction)
    try:
        table = await table_meant(ctx, here=True)
    except (Refusal, Unavailable):
        return []
    view = table_view(table, ctx.user_id).view if table.status.is_open else None
    words = vocabulary(ctx.words.language)
    found = completions(view, text, words, MENU_OPTIONS) if view else []
    return [Choice(name=each, value=each) for each in found if len(each) <= _LONGEST_CHOICE]


@autocomplete(text=_complete_move)
async def move(ctx: Context, text: str) -> None:
    await move_typed(ctx, await table_meant(ctx, here=True), text)


async def details_tapped(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    seen, seated = table_view(table), any(each.user_id == ctx.user_id for each in table.seated)
    vacate_panel(ctx)
    if tap.argument == SHUFFLE and table.deal:
        return await ctx.reply.show(shuffle_page(ctx.words, seen))
    await ctx.reply.show(details(ctx.words, seen, seated=seated))


async def spectate(ctx: Context, tap: Tap) -> None:
    table = await table_here(ctx, tap.table_id)
    await ctx.reply.show(spectator_page(ctx.words, table_view(table)))


async def games(ctx: Context) -> None:
    await _show_games(ctx, 0)


async def games_tapped(ctx: Context, tap: Tap) -> None:
    await _show_games(ctx, read_number(tap.argument))


async def _show_games(ctx: Context, page: int) -> None:
    tables = await ctx.services.directory.games_of(ctx.user_id)
    if unlisted := await ctx.services.directory.unlisted_on(ctx.server_id, ctx.user_id):
        tables.append(unlisted)
    views = [(table_view(table, ctx.user_id), waits_for(table, ctx.user_id)) for table in tables]
    await ctx.reply.show(games_page(ctx.words, views, page))
