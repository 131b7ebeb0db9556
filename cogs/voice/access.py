"""Who may see and enter a voice channel."""

from collections.abc import Collection

import discord

from cogs.framework.requests import wait_uncancelled

Overwrites = dict[discord.Role | discord.Member | discord.Object, discord.PermissionOverwrite]


def overwrites_for(
    home: discord.abc.GuildChannel, players: Collection[int] | None = None
) -> Overwrites:
    """Make a voice channel visible to those who can see `home`, or only to these players.

    In all else it follows the category. With no overwrites at all, Discord copies the category's.
    """
    guild, category = home.guild, home.category
    inherited = category.overwrites if category else {}
    visibility = _visibility(home.overwrites) if players is None else {guild.default_role: False}
    if players is None and visibility == _visibility(inherited):
        return {}
    # Overwrites replace the category's, and may name only what the bot holds itself.
    held = guild.me.guild_permissions | (category or home).permissions_for(guild.me)
    held.update(view_channel=False, manage_roles=False)
    overwrites = limited_to(held, inherited)
    for target, sees in visibility.items():
        overwrites.setdefault(target, discord.PermissionOverwrite()).update(view_channel=sees)
    for user_id in (*(players or ()), guild.me.id):
        same = (target for target in overwrites if target.id == user_id)
        person = next(same, discord.Object(user_id, type=discord.Member))
        _let_in(overwrites.setdefault(person, discord.PermissionOverwrite()))
    return {target: each for target, each in overwrites.items() if not each.is_empty()}


def limited_to(held: discord.Permissions, overwrites: Overwrites) -> Overwrites:
    """Leave out what these overwrites say about any other permission."""
    pairs = {target: each.pair() for target, each in overwrites.items()}
    return {
        target: discord.PermissionOverwrite.from_pair(allow & held, deny & held)
        for target, (allow, deny) in pairs.items()
        if (allow | deny).value & held.value
    }


def shut_out(channel: discord.VoiceChannel, players: Collection[int]) -> set[int]:
    """Return the players whom a private table's channel doesn't let in yet."""
    return set(players) - {
        target.id for target, each in channel.overwrites.items() if each.view_channel
    }


async def admit(channel: discord.VoiceChannel, user_id: int) -> None:
    if member := await _member(channel.guild, user_id):
        overwrite = _let_in(channel.overwrites_for(member))
        await wait_uncancelled(channel.set_permissions(member, overwrite=overwrite))


async def gathering_place(
    guild: discord.Guild, players: Collection[int]
) -> discord.VoiceChannel | None:
    """Find the channel that most of the players are in, among those that the others can enter."""
    outside = {each: set(players) - each.voice_states.keys() for each in guild.voice_channels}
    for channel in sorted(outside, key=lambda each: len(outside[each])):
        if len(outside[channel]) == len(players):
            break
        if channel != guild.afk_channel and await _has_room_for(channel, outside[channel]):
            return channel
    return None


async def _has_room_for(channel: discord.VoiceChannel, user_ids: Collection[int]) -> bool:
    """Whether all these people can join the channel.

    If it is hidden from the bot, nobody more can.
    """
    if user_ids and 0 < channel.user_limit < len(channel.voice_states) + len(user_ids):
        return False
    for user_id in user_ids:
        if member := await _member(channel.guild, user_id):
            has = channel.permissions_for(member)
            if not (has.view_channel and has.connect):
                return False
    return True


async def _member(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Get the member, or None if they have left.

    Without the members intent, their roles take a request.
    """
    try:
        return await wait_uncancelled(guild.fetch_member(user_id))
    except discord.NotFound:
        return None


def _visibility(
    overwrites: Overwrites,
) -> dict[discord.Role | discord.Member | discord.Object, bool]:
    return {
        target: each.view_channel
        for target, each in overwrites.items()
        if each.view_channel is not None
    }


def _let_in(overwrite: discord.PermissionOverwrite) -> discord.PermissionOverwrite:
    overwrite.update(view_channel=True, connect=True)
    return overwrite
