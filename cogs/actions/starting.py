"""Starting a game, a rematch or a lesson, and finding it a place."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

import discord

from cogs.actions import joining
from cogs.actions.panel import open_panel, table_here
from cogs.context import Visit
from cogs.screens.phrases import Markup, mode_name
from cogs.transport import permissions
from cogs.transport.components import lines, screen, small
from cogs.transport.custom_ids import Tap, read_choice
from cogs.transport.errors import TROUBLE, Cannot
from cogs.transport.requests import patiently
from rummy_bot.engine.levels import Level
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import PRESETS, Mode
from rummy_bot.locales import words_in
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import No
from rummy_bot.model.table import Options, Table
from rummy_bot.tables.changes.lessons import LESSONS
from rummy_bot.tables.changes.lobby import with_preset
from rummy_bot.tables.services.profiles import usual_options

_THREAD_LIMIT = 160006
_ARCHIVE_MINUTES: Literal[10080] = 10080


async def solo(
    visit: Visit,
    mode: Mode | None = None,
    level: Level | None = None,
    opponents: int | None = None,
    preset: str | None = None,
) -> None:
    server, first_time = await visit.server(), not visit.person.choices
    options = usual_options(visit.person, server, mode, solo=True)
    if preset:
        if mode not in (None, PRESETS[preset].mode):
            raise Refusal(No.PRESET_OF_OTHER_MODE, mode=PRESETS[preset].mode)
        options = with_preset(options, preset)
    if opponents and opponents + 1 not in options.rules.seats:
        raise Refusal(No.TOO_MANY_FOR_MODE, mode=options.rules.mode, most=options.rules.seats[-1])
    options = replace(
        options, level=level or options.level, seats=opponents + 1 if opponents else options.seats
    )
    table = await _open(visit, options, deal=True)
    await visit.club.profiles.remember(visit.user_id, server, options, solo=True)
    words = visit.words
    hint = small(words("solo-first-time")) if first_time else None
    if table.channel_id != visit.channel_id:
        said = words(
            "solo-dealt", mode=mode_name(words, table.rules.mode), thread=f"<#{table.channel_id}>"
        )
        return await visit.show(screen(lines(said, hint), joining.way_there(words, table)))
    await open_panel(visit, table.id)
    if hint:
        await visit.tell(hint)


async def new(visit: Visit, mode: Mode | None, friend: discord.User | None, private: bool) -> None:
    if not visit.server_id:
        raise Refusal(Cannot.SERVER_ONLY)
    if friend:
        joining.require_invitable(visit, friend, _here(visit))
    options = usual_options(visit.person, await visit.server(), mode, solo=False)
    table = await _open(visit, replace(options, private=private), deal=False)
    words, elsewhere = visit.words, table.channel_id != visit.channel_id
    said = words("new-opened", thread=f"<#{table.channel_id}>", code=table.code)
    await visit.show(screen(said, joining.way_there(words, table) if elsewhere else None))
    if friend:
        await joining.send_invitation(visit, table, friend)
    elif elsewhere and not private:
        await visit.announce(await joining.invitation(visit, table))


async def rematch(visit: Visit, tap: Tap) -> None:
    ended = await table_here(visit, tap.table_id)
    if refusal := permissions.lacking_here(visit.interaction):
        raise refusal
    await _require_allowed(visit)
    await joining.welcome(visit, await visit.club.opener.rematch(ended, await visit.guest()))


async def learn(visit: Visit, name: str = LESSONS[0]) -> None:
    table = await visit.club.opener.open_lesson(_here(visit), await visit.guest(), name)
    await open_panel(visit, table.id)


async def learn_tapped(visit: Visit, tap: Tap) -> None:
    await learn(visit, read_choice(tap.argument, LESSONS))


async def solo_tapped(visit: Visit, tap: Tap) -> None:
    await solo(visit, read_choice(tap.argument, Mode), Level.EASY, 1)


def _here(visit: Visit) -> Place:
    channel = visit.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(visit.server_id, visit.channel_id, parent_id)


async def _require_allowed(visit: Visit) -> None:
    allowed, here = (await visit.server()).channels, _here(visit)
    if allowed and (here.parent_id or here.channel_id) not in allowed:
        raise Refusal(No.CHANNEL_NOT_ALLOWED, channels=Markup(" ".join(f"<#{c}>" for c in allowed)))


async def _open(visit: Visit, options: Options, *, deal: bool) -> Table:
    """In a new thread if this is a text channel, and in place anywhere else."""
    opener, channel = visit.club.opener, visit.interaction.channel
    await _require_allowed(visit)
    await opener.require_room(visit.user_id, visit.server_id)
    host = await visit.guest()
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        in_private = isinstance(channel, discord.Thread) and channel.is_private()
        if options.private and not in_private:
            raise Refusal(Cannot.PRIVATE_NEEDS_CHANNEL)
        if isinstance(channel, discord.Thread) and channel.locked:
            raise Refusal(Cannot.THREAD_LOCKED)
        if refusal := permissions.lacking_here(visit.interaction):
            raise refusal
        return await opener.open(
            _here(visit), host, replace(options, private=in_private), deal=deal
        )
    thread = await _new_thread(visit, channel, options)
    try:
        table = await opener.open(
            Place(visit.server_id, thread.id, channel.id), host, options, deal=deal
        )
    except Exception:
        if visit.interaction.app_permissions.manage_threads:
            with suppress(*TROUBLE):
                await patiently(thread.delete())
        raise
    await joining.add_to_thread(visit, table, visit.user_id)
    return table


async def _new_thread(
    visit: Visit, channel: discord.TextChannel, options: Options
) -> discord.Thread:
    making = "create_private_threads" if options.private else "create_public_threads"
    permissions.require(visit.interaction.app_permissions, (making, *permissions.TO_PLAY_IN_THREAD))
    words = words_in((await visit.server()).language or visit.words.language)
    name = f"{mode_name(words, options.rules.mode)} · {visit.interaction.user.display_name}"
    kinds = discord.ChannelType
    kind = kinds.private_thread if options.private else kinds.public_thread
    try:
        return await patiently(
            channel.create_thread(
                name=name[:100], type=kind, auto_archive_duration=_ARCHIVE_MINUTES
            )
        )
    except discord.HTTPException as error:
        if error.code == _THREAD_LIMIT:
            raise Refusal(Cannot.TOO_MANY_THREADS) from None
        raise
