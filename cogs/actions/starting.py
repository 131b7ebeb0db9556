"""Starting a game, a rematch or a lesson, and finding it a place."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

import discord

from cogs.actions import joining
from cogs.actions.panel import open_panel, table_here
from cogs.context import Context
from cogs.screens.phrases import Markup, mode_name
from cogs.transport import permissions
from cogs.transport.components import lines, screen, small
from cogs.transport.custom_ids import Tap, read_choice
from cogs.transport.errors import REQUEST_ERRORS, DiscordCode
from cogs.transport.requests import wait_uncancelled
from rummy_bot.engine.levels import Level
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import PRESETS, Mode
from rummy_bot.locales import words_in
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import TableCode
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.changes.lobby import with_preset
from rummy_bot.tables.services.profiles import usual_options

_THREAD_LIMIT = 160006
_ARCHIVE_MINUTES: Literal[10080] = 10080


async def solo(
    ctx: Context,
    mode: Mode | None = None,
    level: Level | None = None,
    opponents: int | None = None,
    preset: str | None = None,
) -> None:
    server, first_time = await ctx.server(), not ctx.person.choices
    options = usual_options(ctx.person, server, mode, solo=True)
    if preset:
        if mode not in (None, PRESETS[preset].mode):
            raise Refusal(TableCode.PRESET_OF_OTHER_MODE, mode=PRESETS[preset].mode)
        options = with_preset(options, preset)
    if opponents and opponents + 1 not in options.rules.seats:
        raise Refusal(
            TableCode.TOO_MANY_FOR_MODE, mode=options.rules.mode, most=options.rules.seats[-1]
        )
    options = replace(
        options, level=level or options.level, seats=opponents + 1 if opponents else options.seats
    )
    table = await _open(ctx, options, deal=True)
    await ctx.services.profiles.remember(ctx.user_id, server, options, solo=True)
    words = ctx.words
    hint = small(words("solo-first-time")) if first_time else None
    if table.channel_id != ctx.channel_id:
        said = words(
            "solo-dealt", mode=mode_name(words, table.rules.mode), thread=f"<#{table.channel_id}>"
        )
        return await ctx.reply.show(screen(lines(said, hint), joining.way_there(words, table)))
    await open_panel(ctx, table.id)
    if hint:
        await ctx.reply.tell(hint)


async def new(ctx: Context, mode: Mode | None, friend: discord.User | None, private: bool) -> None:
    if not ctx.server_id:
        raise Refusal(DiscordCode.SERVER_ONLY)
    if friend:
        joining.require_invitable(ctx, friend, _here(ctx))
    options = usual_options(ctx.person, await ctx.server(), mode, solo=False)
    table = await _open(ctx, replace(options, private=private), deal=False)
    words, elsewhere = ctx.words, table.channel_id != ctx.channel_id
    said = words("new-opened", thread=f"<#{table.channel_id}>", code=table.code)
    await ctx.reply.show(screen(said, joining.way_there(words, table) if elsewhere else None))
    if friend:
        await joining.send_invitation(ctx, table, friend)
    elif elsewhere and not private:
        await ctx.reply.announce(await joining.invitation(ctx, table))


async def rematch(ctx: Context, tap: Tap) -> None:
    ended = await table_here(ctx, tap.table_id)
    if refusal := permissions.lacking_here(ctx.interaction):
        raise refusal
    await _require_allowed(ctx)
    await joining.welcome(ctx, await ctx.services.directory.rematch(ended, await ctx.guest()))


async def learn(ctx: Context, name: str = LESSONS[0]) -> None:
    table = await ctx.services.directory.open_lesson(_here(ctx), await ctx.guest(), name)
    await open_panel(ctx, table.id)


async def learn_tapped(ctx: Context, tap: Tap) -> None:
    await learn(ctx, read_choice(tap.argument, LESSONS))


async def solo_tapped(ctx: Context, tap: Tap) -> None:
    await solo(ctx, read_choice(tap.argument, Mode), Level.EASY, 1)


def _here(ctx: Context) -> Place:
    channel = ctx.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(ctx.server_id, ctx.channel_id, parent_id)


async def _require_allowed(ctx: Context) -> None:
    allowed, here = (await ctx.server()).channels, _here(ctx)
    if allowed and (here.parent_id or here.channel_id) not in allowed:
        raise Refusal(
            TableCode.CHANNEL_NOT_ALLOWED, channels=Markup(" ".join(f"<#{c}>" for c in allowed))
        )


async def _open(ctx: Context, options: Options, *, deal: bool) -> Table:
    """In a new thread if this is a text channel, and in place anywhere else."""
    directory, channel = ctx.services.directory, ctx.interaction.channel
    await _require_allowed(ctx)
    await directory.require_room(ctx.user_id, ctx.server_id)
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
            _here(ctx), host, replace(options, private=in_private), deal=deal
        )
    thread = await _new_thread(ctx, channel, options)
    try:
        table = await directory.open(
            Place(ctx.server_id, thread.id, channel.id), host, options, deal=deal
        )
    except Exception:
        if ctx.interaction.app_permissions.manage_threads:
            with suppress(*REQUEST_ERRORS):
                await wait_uncancelled(thread.delete())
        raise
    await joining.add_to_thread(ctx, table, ctx.user_id)
    return table


async def _new_thread(
    ctx: Context, channel: discord.TextChannel, options: Options
) -> discord.Thread:
    making = "create_private_threads" if options.private else "create_public_threads"
    permissions.require(ctx.interaction.app_permissions, (making, *permissions.TO_PLAY_IN_THREAD))
    words = words_in((await ctx.server()).language or ctx.words.language)
    name = f"{mode_name(words, options.rules.mode)} · {ctx.interaction.user.display_name}"
    kinds = discord.ChannelType
    kind = kinds.private_thread if options.private else kinds.public_thread
    try:
        return await wait_uncancelled(
            channel.create_thread(
                name=name[:100], type=kind, auto_archive_duration=_ARCHIVE_MINUTES
            )
        )
    except discord.HTTPException as error:
        if error.code == _THREAD_LIMIT:
            raise Refusal(DiscordCode.TOO_MANY_THREADS) from None
        raise
