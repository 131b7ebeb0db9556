"""`/rummy play`, the one command that a newcomer needs."""

from dataclasses import replace

import discord

from cogs.framework import permissions, slots
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice
from cogs.tables.actions import places, starting
from cogs.tables.actions.panel import open_panel
from cogs.tables.screens.play_page import PlayPageInputs, play_page
from rummy_bot.engine.rules import Mode
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes.lengths import LENGTHS, with_length
from rummy_bot.tables.changes.lobby import fitted
from rummy_bot.tables.changes.timing import waits_for
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.services.choices import usual_options

FIRST_LENGTH = "5"


async def play(ctx: Context) -> None:
    choices = ctx.person.choices
    mode = Mode(choices.get("mode") or ctx.words("usual-game"))
    await _show(ctx, mode, choices.get("length", FIRST_LENGTH))


async def tapped(ctx: Context, tap: Tap) -> None:
    """Each button carries the chosen mode and length, so the page works after a restart."""
    if not tap.argument:
        return await play(ctx)
    if tap.argument == "unwatch":
        await _watch(ctx, on=False)
        return await ctx.reply.tell(ctx.words("play-unwatched"))
    what, _, state = tap.argument.partition(" ")
    named, _, length = state.partition(" ")
    mode, length = read_choice(named, Mode), read_choice(length, LENGTHS)
    match what:
        case "game":
            await _show(ctx, read_choice(ctx.value, Mode), length)
        case "length":
            await _show(ctx, mode, read_choice(ctx.value, LENGTHS))
        case "watch" | "unwatch":
            await _watch(ctx, on=what == "watch")
            await _show(ctx, mode, length)
        case "solo":
            options = await _options(ctx, mode, length, solo=True)
            table = await places.open_table(ctx, options, deal=True)
            await _remember(ctx, mode, length, solo=True)
            await open_panel(ctx, table.id)
        case "friends":
            await starting.new(ctx, mode, length=length)
            await _remember(ctx, mode, length, solo=False)
        case "learn":
            await starting.learn(ctx)
        case _:
            raise BadCustomId


async def _options(ctx: Context, mode: Mode, length: str, *, solo: bool) -> Options:
    options = usual_options(ctx.person, await ctx.server(), mode, solo=solo)
    return fitted(replace(options, rules=with_length(options.rules, length)), 1)


async def _remember(ctx: Context, mode: Mode, length: str, *, solo: bool) -> None:
    options = usual_options(ctx.person, await ctx.server(), mode, solo=solo)
    await ctx.services.profiles.remember(ctx.user_id, options, solo=solo, length=length)


async def _watch(ctx: Context, *, on: bool) -> None:
    ctx.require_server()
    if on:
        await ctx.services.profiles.note_language(ctx.user_id, ctx.words.language)
    ctx.person = await ctx.services.alerts.switch(ctx.server_id, ctx.user_id, on=on)


async def _show(ctx: Context, mode: Mode, length: str) -> None:
    services, server_id = ctx.services, ctx.server_id
    mine = await services.directory.games_of(ctx.user_id)
    lobbies = await services.directory.public_lobbies(server_id) if server_id else []
    solo = await _options(ctx, mode, length, solo=True)
    friends = await _options(ctx, mode, length, solo=False)
    offer = PlayPageInputs(
        length,
        solo.rules,
        solo.seats,
        friends.seats if server_id else None,
        waiting=[table_view(table) for table in mine if waits_for(table, ctx.user_id)],
        open_tables=[table_view(table) for table in lobbies if _may_join(ctx, table)],
        alerts=await services.alerts.are_on(server_id, ctx.person),
        more_buttons=slots.PLAY_PAGE_BUTTONS(ctx),
    )
    await ctx.reply.show(play_page(ctx.words, offer))


def _may_join(ctx: Context, table: Table) -> bool:
    member = ctx.interaction.user
    if not isinstance(member, discord.Member) or any(p.user_id == member.id for p in table.seated):
        return False
    return permissions.can_see(member, table.parent_id or table.channel_id)
