"""Finding a new table a place: where games are allowed, and making its thread."""

from contextlib import suppress
from dataclasses import replace

import discord

from cogs.framework import permissions
from cogs.framework.context import Context
from cogs.framework.errors import REQUEST_ERRORS, DiscordCode
from cogs.framework.requests import wait_uncancelled
from cogs.framework.wording import Markup, mode_name
from cogs.tables.actions.reaching import add_to_thread
from cogs.tables.channels.threads import make_thread
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import TableCode
from rummy_bot.model.profiles import Server
from rummy_bot.model.table import Options, Table


def here(ctx: Context) -> Place:
    channel = ctx.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(ctx.server_id, ctx.channel_id, parent_id)


def allowed_channels(ctx: Context, server: Server) -> list[int]:
    """Return the channels in which the server allows games, without any that were deleted."""
    guild = ctx.app.client.get_guild(server.id)
    if guild is None or guild.unavailable:
        return list(server.channels)
    return [each for each in server.channels if guild.get_channel(each)]


async def require_allowed(ctx: Context) -> None:
    server, place = await ctx.server(), here(ctx)
    if not server.channels or (place.parent_id or place.channel_id) in server.channels:
        return
    if not (allowed := allowed_channels(ctx, server)):
        raise Refusal(TableCode.CHANNELS_GONE)
    raise Refusal(
        TableCode.CHANNEL_NOT_ALLOWED, channels=Markup(" ".join(f"<#{c}>" for c in allowed))
    )


async def open_table(ctx: Context, options: Options, *, deal: bool) -> Table:
    """Open the table in a new thread if this is a text channel, and otherwise right here."""
    await require_allowed(ctx)
    async with ctx.services.directory.room_for(ctx.user_id, ctx.server_id):
        table = await _open(ctx, options, deal)
    if table.channel_id != ctx.channel_id:
        await add_to_thread(ctx, table, ctx.user_id)
    return table


async def _open(ctx: Context, options: Options, deal: bool) -> Table:
    directory, channel = ctx.services.directory, ctx.interaction.channel
    host = await ctx.guest()
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        in_private = isinstance(channel, discord.Thread) and channel.is_private()
        if options.private and not in_private:
            raise Refusal(DiscordCode.PRIVATE_NEEDS_CHANNEL)
        if isinstance(channel, discord.Thread) and channel.locked:
            raise Refusal(DiscordCode.THREAD_LOCKED)
        if refusal := permissions.lacking_here(ctx.interaction):
            raise refusal
        return await directory.open(
            here(ctx), host, replace(options, private=in_private), deal=deal
        )
    thread = await _new_thread(ctx, channel, options)
    try:
        return await directory.open(
            Place(ctx.server_id, thread.id, channel.id), host, options, deal=deal
        )
    except Exception:
        if ctx.interaction.app_permissions.manage_threads:
            with suppress(*REQUEST_ERRORS):
                await wait_uncancelled(thread.delete())
        raise


async def _new_thread(
    ctx: Context, channel: discord.TextChannel, options: Options
) -> discord.Thread:
    making = "create_private_threads" if options.private else "create_public_threads"
    permissions.require(ctx.interaction.app_permissions, (making, *permissions.TO_PLAY_IN_THREAD))
    words = await ctx.server_words()
    name = f"{mode_name(words, options.rules.mode)} · {ctx.interaction.user.display_name}"
    return await make_thread(channel, name, private=options.private)
