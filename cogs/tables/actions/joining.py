"""Joining a table, and asking for a seat in a match that has begun."""

from collections.abc import Sequence

import discord

from cogs.framework import permissions
from cogs.framework.components import Screen, row, screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId, Tap, read_number
from cogs.framework.errors import DiscordCode
from cogs.framework.wording import person
from cogs.tables.actions.panel import open_panel, table_here
from cogs.tables.actions.reaching import add_to_thread, directions, ping, tell_of_answer, way_there
from cogs.tables.ids import Action
from cogs.tables.screens import invitations
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words
from rummy_bot.model.errors import TableCode
from rummy_bot.model.notices import NoticeKind
from rummy_bot.model.status import Role
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes import seats
from rummy_bot.tables.player.table_view import table_view


async def _join(ctx: Context, table: Table) -> None:
    member = ctx.interaction.user
    if not isinstance(member, discord.Member) or table.server_id != ctx.server_id or table.unlisted:
        raise BadCustomId
    if not permissions.can_see(member, table.parent_id or table.channel_id):
        raise Refusal(DiscordCode.CANNOT_SEE)
    if not table.status.is_open:
        closed = screen(ctx.words("invitation-closed"), row(invitations.new_table(ctx.words)))
        return await ctx.reply.tell(closed)
    joined = await ctx.services.directory.join(table, await ctx.guest())
    await welcome(ctx, joined)
    await tell_of_answer(ctx, table, joined)


async def join(ctx: Context, code: discord.app_commands.Range[str, 1, 100]) -> None:
    await _join(ctx, await ctx.services.directory.with_code(ctx.server_id, code))


async def join_tapped(ctx: Context, tap: Tap) -> None:
    if tap.argument and read_number(tap.argument) != ctx.user_id:
        raise Refusal(TableCode.NOT_INVITED)
    table = await ctx.services.tables.get(tap.table_id)
    if (
        table.options.private
        and table.channel_id != ctx.channel_id
        and not table.player(ctx.user_id)
    ):
        raise Refusal(TableCode.NOT_INVITED)
    await _join(ctx, table)


async def welcome(ctx: Context, table: Table) -> None:
    """Answer someone who has just been seated, or has asked for a seat."""
    words, player = ctx.words, table.player(ctx.user_id)
    if player and player.role is Role.ASKING:
        await _ask_host(ctx, table, player)
        return await ctx.reply.tell(words("join-asked", name=person(words, table.host.name)))
    if table.channel_id == ctx.channel_id:
        await open_panel(ctx, table.id)
        return await add_to_thread(ctx, table, ctx.user_id)
    await add_to_thread(ctx, table, ctx.user_id)
    said = await directions(ctx, table, "join-seated")
    await ctx.reply.tell(screen(said, way_there(words, table)))


async def _ask_host(ctx: Context, table: Table, asker: Player) -> None:
    seen = table_view(table)

    def request(words: Words, hosts: Sequence[int]) -> Screen:
        return invitations.request(words, seen, hosts[0], asker.name, ctx.user_id)

    if not await ping(ctx, table, [table.host], request, NoticeKind.REQUEST):
        raise Refusal(TableCode.HOST_NOT_REACHED, name=table.host.name)
    await ctx.services.tables.change(table.id, seats.request_delivered, ctx.user_id)


async def request_answered(ctx: Context, tap: Tap) -> None:
    asker, agreed = read_number(tap.argument), tap.action == Action.LET_IN
    table = await table_here(ctx, tap.table_id)
    table = await ctx.services.tables.change(
        table.id, seats.answer_request, ctx.user_id, asker, agreed
    )
    seen, player = table_view(table), table.player(asker)
    assert player is not None
    name = person(ctx.words, player.name)
    await ctx.reply.tell(ctx.words("join-agreed" if agreed else "join-declined", name=name))
    if agreed:
        await add_to_thread(ctx, table, asker)
    if agreed or not table.options.private:
        told = await ping(
            ctx, table, [player], lambda words, _: invitations.answer(words, seen, asker, agreed)
        )
        if not told:
            await ctx.reply.tell(ctx.words("join-answer-undelivered", name=name))
