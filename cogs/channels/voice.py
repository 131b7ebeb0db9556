"""Voice channels beside the tables. The bot never joins one, and removes only its own."""

import logging
from collections import Counter

import discord

from cogs.screens.phrases import mode_name
from cogs.transport import permissions
from cogs.transport.errors import REQUEST_ERRORS, DiscordCode, describe
from cogs.transport.requests import wait_uncancelled
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import words_in
from rummy_bot.model.channels import VoiceChannel
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import Locks, TaskSet
from rummy_bot.tables.services.directory import TableDirectory
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService
from rummy_bot.tables.services.voice_channels import VoiceChannels

log = logging.getLogger(__name__)

_RETRY_SECONDS = (5, 60, 600)

Overwrites = dict[discord.Role | discord.Member | discord.Object, discord.PermissionOverwrite]


class Voice:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        directory: TableDirectory,
        profiles: Profiles,
        voice_channels: VoiceChannels,
    ) -> None:
        self._client = client
        self._tables = tables
        self._directory = directory
        self._profiles = profiles
        self._voice_channels = voice_channels
        self._made: dict[int, VoiceChannel] = {}  # by the game's channel, so a rematch keeps it
        self._locks = Locks()
        self._tasks = TaskSet()
        tables.listeners.append(self._changed)

    async def load(self) -> None:
        stored = await self._voice_channels.all()
        self._made = {each.channel_id: each for each in stored}

    async def channel_for(self, table: Table, guild: discord.Guild) -> tuple[int, bool]:
        """The channel where the players are, else the table's own. And whether it is new."""
        async with self._locks[table.channel_id]:
            made = self._made.get(table.channel_id)
            own = guild.get_channel(made.id) if made else None
            gathered = _gathered_in(table, guild)
            if isinstance(own, discord.VoiceChannel) and gathered in (None, own.id):
                await _admit(table, own)
                return own.id, False
            if gathered:
                return gathered, False
            if isinstance(guild.get_channel(table.channel_id), discord.VoiceChannel):
                return table.channel_id, False
            if made:
                await self._forget(made)
            return await self._make(table, guild), True

    def tidy(self, voice_id: int | None = None) -> None:
        """Remove this channel of ours, or each of them, if its match is over and it is empty."""
        for made in self._made.values():
            if voice_id in (None, made.id):
                self._tasks.start(self._tidy(made), "Removing a voice channel")

    async def stop(self, seconds: float) -> None:
        await self._tasks.finish(seconds)

    def _changed(self, table: Table) -> None:
        if not table.status.is_open and (made := self._made.get(table.channel_id)):
            self.tidy(made.id)

    async def _make(self, table: Table, guild: discord.Guild) -> int:
        server = await self._profiles.server(guild.id)
        if not server.voice:
            raise Refusal(DiscordCode.VOICE_OFF)
        home = guild.get_channel(table.parent_id or table.channel_id)
        category, overwrites = home.category if home else None, _overwrites(table, guild, home)
        has = category.permissions_for(guild.me) if category else guild.me.guild_permissions
        permissions.require(
            has, permissions.FOR_PRIVATE_VOICE if overwrites else permissions.FOR_VOICE
        )
        # Without any of its own, a channel would take the category's and could be hidden.
        ours = {guild.me: discord.PermissionOverwrite(view_channel=True, connect=True)}
        needs_own = overwrites or (category and category.overwrites)
        words = words_in(server.language or table.language)
        name = words("voice-name", mode=mode_name(words, table.rules.mode), name=table.host.name)
        channel = await wait_uncancelled(
            guild.create_voice_channel(
                name[:100], category=category, overwrites=overwrites | ours if needs_own else {}
            )
        )
        made = VoiceChannel(channel.id, guild.id, table.channel_id)
        try:
            await self._voice_channels.add(made)
        except Unavailable:
            await wait_uncancelled(channel.delete())
            raise
        self._made[table.channel_id] = made
        return channel.id

    async def _tidy(self, made: VoiceChannel) -> None:
        for pause in _RETRY_SECONDS:
            try:
                async with self._locks[made.channel_id]:
                    return await self._remove_if_unused(made)
            except (*REQUEST_ERRORS, Unavailable) as error:
                log.warning("A voice channel couldn't be removed: %s", describe(error))
            await self._tables.clock.sleep(pause)

    async def _remove_if_unused(self, made: VoiceChannel) -> None:
        guild = self._client.get_guild(made.server_id)
        if self._made.get(made.channel_id) != made or not self._client.is_ready():
            return
        if guild and guild.unavailable:
            return
        channel = guild.get_channel(made.id) if guild else None
        if isinstance(channel, discord.VoiceChannel):
            table = await self._directory.latest_in(made.channel_id)
            if (table and table.status.is_open) or channel.voice_states:
                return
            try:
                await wait_uncancelled(channel.delete())
            except (discord.NotFound, discord.Forbidden) as error:
                log.warning("A voice channel is left to the server: %s", describe(error))
        await self._forget(made)

    async def _forget(self, made: VoiceChannel) -> None:
        await self._voice_channels.drop(made.id)
        del self._made[made.channel_id]


def _gathered_in(table: Table, guild: discord.Guild) -> int | None:
    users = {player.user_id for player in table.seated}
    channels = [channel for channel in guild.voice_channels if channel != guild.afk_channel]
    inside = Counter({each.id: len(users & each.voice_states.keys()) for each in channels})
    return next((channel for channel, count in inside.most_common(1) if count), None)


def _overwrites(
    table: Table, guild: discord.Guild, home: discord.abc.GuildChannel | None
) -> Overwrites:
    """Who may see the voice channel: those who may see the table."""
    if table.options.private:
        seeing = discord.PermissionOverwrite(view_channel=True)
        players = (
            discord.Object(p.user_id, type=discord.Member) for p in table.seated if p.user_id
        )
        hidden: Overwrites = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        return hidden | dict.fromkeys(players, seeing)
    return {
        target: discord.PermissionOverwrite(view_channel=overwrite.view_channel)
        for target, overwrite in (home.overwrites if home else {}).items()
        if overwrite.view_channel is not None
    }


async def _admit(table: Table, channel: discord.VoiceChannel) -> None:
    """Let in those who joined a private table after its channel was made."""
    admitted = {target.id for target in channel.overwrites}
    late = {p.user_id for p in table.seated if p.user_id} - admitted
    if table.options.private and late:
        guild = channel.guild
        permissions.require(channel.permissions_for(guild.me), permissions.FOR_PRIVATE_VOICE)
        await wait_uncancelled(
            channel.edit(overwrites=channel.overwrites | _overwrites(table, guild, None))
        )
