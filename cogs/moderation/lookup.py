"""Who may moderate what, and what people and tables are called."""

import discord

from cogs.framework import permissions
from cogs.framework.context import Context
from cogs.framework.custom_ids import BadCustomId
from cogs.framework.errors import REQUEST_ERRORS
from cogs.framework.requests import wait_uncancelled
from cogs.moderation import screens
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.table import Table
from rummy_bot.moderation.model import ModerationCode
from rummy_bot.moderation.service import Moderation
from rummy_bot.tables.changes.checks import require_host, require_lobby
from rummy_bot.tables.player.table_view import table_view


def is_moderator(ctx: Context) -> bool:
    return bool(ctx.server_id) and permissions.manages_events(ctx.interaction.permissions)


def require_moderator(ctx: Context) -> None:
    ctx.require_server()
    if not is_moderator(ctx):
        raise Refusal(ModerationCode.NOT_MODERATOR)


async def table_on_server(ctx: Context, table_id: int) -> Table:
    table = await ctx.services.tables.get(table_id)
    if table.server_id != ctx.server_id or table.unlisted:
        raise BadCustomId
    return table


async def own_lobby(ctx: Context, table_id: int) -> Table:
    """Return the lobby, if the person asking is its host or a moderator."""
    table = await table_on_server(ctx, table_id)
    require_lobby(table)
    if not is_moderator(ctx):
        require_host(table, ctx.user_id)
    return table


async def name_of(ctx: Context, user_id: int) -> str:
    """The member's name or, if they have left the server, the name under which they last played."""
    if server := ctx.interaction.guild:
        try:
            return (await wait_uncancelled(server.fetch_member(user_id))).display_name
        except REQUEST_ERRORS:
            pass
    return await ctx.part(Moderation).stored.last_name(ctx.server_id, user_id) or str(user_id)


def may_see(ctx: Context, channel_id: int) -> bool:
    server, member = ctx.interaction.guild, ctx.interaction.user
    channel = server.get_channel(channel_id) if server else None
    if channel is None or not isinstance(member, discord.Member):
        return True
    return channel.permissions_for(member).view_channel


def match_label(ctx: Context, table: Table) -> str:
    """Describe a match. The players of a private table are named only in its own thread."""
    is_public = not table.options.private and may_see(ctx, table.parent_id or table.channel_id)
    names = [each.name for each in table.players if each.seat is not None or each in table.seated]
    known = is_public or table.channel_id == ctx.channel_id
    return screens.match_label(ctx.words, table_view(table), names if known else None)
