"""`/rummy play`, the one command that a newcomer needs."""

from dataclasses import replace

import discord

from cogs.framework import permissions, slots
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_choice, read_number
from cogs.tables.actions import starting
from cogs.tables.screens.play_page import PlayPageInputs, play_page, tables_page
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.lengths import is_length
from rummy_bot.tables.changes.timing import waits_for
from rummy_bot.tables.player.table_view import TableView, table_view
from rummy_bot.tables.services.choices import Wishes, new_options, usual_mode


async def play(ctx: Context) -> None:
    mode = usual_mode(ctx.person, await ctx.server()) or Mode(ctx.words("usual-game"))
    await _show(ctx, Wishes(mode))


async def tapped(ctx: Context, tap: Tap) -> None:
    """Handle a tap on the play page.

    Each button carries the choices that its page shows, so it deals just those, even after a
    restart.
    """
    match tap.argument.split():
        case []:
            await play(ctx)
        case ["unwatch"]:
            await _watch(ctx, on=False)
            await ctx.reply.tell(ctx.words("play-unwatched"))
        case ["tables", page]:
            await _show_tables(ctx, read_number(page))
        case ["watch" | "unwatch" as switch, page]:
            await _watch(ctx, on=switch == "watch")
            await _show_tables(ctx, read_number(page))
        case [what, mode, length, level]:
            shown = Wishes(
                read_choice(mode, Mode), None, _length(length), read_choice(level, Level)
            )
            await _chosen(ctx, what, shown)
        case _:
            await play(ctx)


async def _chosen(ctx: Context, what: str, shown: Wishes) -> None:
    match what:
        case "game":
            # Another game has its own length, unless this person has chosen one.
            wishes = Wishes(read_choice(ctx.value, Mode), level=shown.level)
        case "length":
            wishes = replace(shown, length=_length(ctx.value))
        case "level":
            wishes = replace(shown, level=read_choice(ctx.value, Level))
        case "solo":
            return await starting.deal_alone(ctx, shown)
        case "friends":
            return await starting.open_lobby(ctx, shown)
        case "learn":
            return await starting.learn(ctx)
        case _:
            raise BadCustomId
    await starting.remember(ctx, wishes, solo=True)
    await _show(ctx, wishes)


def _length(text: str) -> str:
    if not is_length(text):
        raise BadCustomId
    return text


async def _watch(ctx: Context, *, on: bool) -> None:
    ctx.require_server()
    if on:
        await ctx.services.profiles.note_language(ctx.user_id, ctx.words.language)
    ctx.person = await ctx.services.alerts.switch(ctx.server_id, ctx.user_id, on=on)


async def _show(ctx: Context, wishes: Wishes) -> None:
    server = await ctx.server()
    solo = new_options(ctx.person, server, wishes, solo=True)
    proposed = [await level for level in slots.FITTING_LEVEL(ctx, solo.rules.mode)]
    friends = new_options(ctx.person, server, wishes, solo=False)
    inputs = PlayPageInputs(
        friends.rules if ctx.server_id else solo.rules,
        solo.level,
        solo.seats,
        friends.seats if ctx.server_id else None,
        tables=sum(map(len, await _tables(ctx))),
        fitting_level=next(filter(None, proposed), None),
        more_buttons=slots.PLAY_PAGE_BUTTONS(ctx),
    )
    await ctx.reply.show(play_page(ctx.words, inputs))


async def _show_tables(ctx: Context, page: int) -> None:
    alerts = await ctx.services.alerts.are_on(ctx.server_id, ctx.person) if ctx.server_id else None
    waiting, lobbies = await _tables(ctx)
    await ctx.reply.show(tables_page(ctx.words, waiting, lobbies, page, alerts))


async def _tables(ctx: Context) -> tuple[list[TableView], list[TableView]]:
    """The games that wait for this person, and the lobbies that they may join."""
    directory = ctx.services.directory
    mine = await directory.games_of(ctx.user_id)
    lobbies = await directory.public_lobbies(ctx.server_id) if ctx.server_id else []
    return (
        [table_view(table) for table in mine if waits_for(table, ctx.user_id)],
        [table_view(table) for table in lobbies if _may_join(ctx, table)],
    )


def _may_join(ctx: Context, table: Table) -> bool:
    member = ctx.interaction.user
    if not isinstance(member, discord.Member) or any(p.user_id == member.id for p in table.seated):
        return False
    home = table.parent_id or table.channel_id
    return not permissions.is_hidden_from_bot(member.guild, home) and permissions.can_see(
        member, home
    )
