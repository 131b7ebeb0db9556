"""The permissions that the bot needs, and refusals that name the missing ones."""

import discord

from cogs.framework.errors import DiscordCode
from rummy_bot.engine.refusal import Refusal

TO_PLAY = ("view_channel", "send_messages", "attach_files")
TO_PLAY_IN_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
# Discord lets nobody manage a voice channel that they may not connect to.
FOR_VOICE = ("manage_channels", "connect")
FOR_PRIVATE_VOICE = (*FOR_VOICE, "manage_roles")
FOR_THREADS = ("create_public_threads", "create_private_threads")
NEEDED = tuple(dict.fromkeys((*TO_PLAY, *TO_PLAY_IN_THREAD, *FOR_THREADS, *FOR_PRIVATE_VOICE)))
# To start a thread from a message, the bot must be allowed to read that message back.
FOR_MESSAGE_THREADS = (
    *TO_PLAY,
    "send_messages_in_threads",
    "create_public_threads",
    "read_message_history",
)
# The bot can pass on a category's rules about speaking only if it may speak itself.
ASKED_FOR = (*NEEDED, *FOR_MESSAGE_THREADS, "create_events", "speak")


def invite_link(application_id: int, server_id: int | None = None) -> str:
    wanted = discord.Permissions(**dict.fromkeys(ASKED_FOR, True))
    link = discord.utils.oauth_url(application_id, permissions=wanted)
    return f"{link}&guild_id={server_id}" if server_id else link


def lacking(has: discord.Permissions, needed: tuple[str, ...]) -> Refusal | None:
    missing = [name for name in needed if not (has.administrator or getattr(has, name))]
    keys = [f"permission-{name.replace('_', '-')}" for name in missing]
    return Refusal(DiscordCode.PERMISSION, permissions=keys, count=len(keys)) if keys else None


def require(has: discord.Permissions, needed: tuple[str, ...]) -> None:
    if refusal := lacking(has, needed):
        raise refusal


def manages_events(has: discord.Permissions) -> bool:
    return has.administrator or has.manage_guild or has.manage_events


def lacking_here(interaction: discord.Interaction) -> Refusal | None:
    """A refusal if the bot lacks a permission that a game in this channel needs."""
    if interaction.guild_id is None:
        return None
    in_thread = isinstance(interaction.channel, discord.Thread)
    return lacking(interaction.app_permissions, TO_PLAY_IN_THREAD if in_thread else TO_PLAY)


def may_write(has: discord.Permissions, channel: object) -> bool:
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return not lacking(has, ("view_channel", sending))


def can_see(member: discord.Member, channel_id: int) -> bool:
    """Whether the member can view a channel. For a thread, pass its parent.

    Raises `Refusal` if the bot can't view it, because Discord then reports that nobody can.
    """
    channel = member.guild.get_channel(channel_id)
    if channel is None or channel.permissions_for(member).view_channel:
        return True
    require(channel.permissions_for(member.guild.me), ("view_channel",))
    return False


def is_hidden_from_bot(guild: discord.Guild, channel_id: int) -> bool:
    channel = guild.get_channel(channel_id)
    return channel is not None and not channel.permissions_for(guild.me).view_channel


def is_without_bot(interaction: discord.Interaction) -> bool:
    """Whether this server has the commands but not the bot, as Discord's Add App link allows."""
    return bool(interaction.guild_id and not interaction.client.get_guild(interaction.guild_id))
