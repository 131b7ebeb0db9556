"""What Discord tells the bot about the places where games are played."""

from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from cogs.transport.permissions import TO_PLAY, TO_PLAY_IN_THREAD, lacking

if TYPE_CHECKING:
    from cogs.bot import RummyBot

listener = commands.Cog.listener

_CONNECTING = "Discord"


class Events(commands.Cog):
    def __init__(self, client: "RummyBot") -> None:
        self._client = client
        self._club = client.club

    async def cog_load(self) -> None:
        # Connecting takes five seconds a shard, and for ever while Discord is down.
        self._club.scheduler.hold(_CONNECTING)

    @listener()
    async def on_ready(self) -> None:
        self._start_chores()
        self._client.voice.tidy()
        await self._club.scheduler.release(_CONNECTING)

    @listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._start_chores()
        self._client.places.session_began(shard_id)
        await self._club.scheduler.release(f"shard {shard_id}")

    @listener("on_guild_available")
    @listener("on_guild_join")
    async def on_server_seen(self, guild: discord.Guild) -> None:
        self._client.places.saw(guild)
        await self._permissions_changed(guild)

    @listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._client.places.survey(shard_id)
        if self._client.is_ready():
            self._client.voice.tidy()

    @listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._club.scheduler.release(f"shard {shard_id}")

    @listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._club.scheduler.hold(f"shard {shard_id}")

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._client.user:
            self._client.chat.heard(message.channel.id, message.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._client.publisher.messages_deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._client.publisher.messages_deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_voice_state_update(
        self, _member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        if before.channel and before.channel != after.channel:
            self._client.voice.tidy(before.channel.id)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._client.places.lost(event.guild_id, event.thread_id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._client.places.lost(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._client.places.lost(channel.guild.id, channel.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._client.places.lost(guild.id)

    @listener("on_guild_role_update")
    @listener("on_guild_channel_update")
    @listener("on_member_update")
    async def on_access_change(
        self, _before: object, after: discord.Role | discord.abc.GuildChannel | discord.Member
    ) -> None:
        await self._permissions_changed(after.guild)

    async def _permissions_changed(self, guild: discord.Guild) -> None:
        publisher = self._client.publisher
        for table in publisher.forbidden_on(guild.id):
            home = guild.get_channel(table.parent_id or table.channel_id)
            needed = TO_PLAY_IN_THREAD if table.parent_id else TO_PLAY
            if home and not lacking(home.permissions_for(guild.me), needed):
                await publisher.allowed_again(table.id)

    def _start_chores(self) -> None:
        if not self._client.stopping:
            self._club.scheduler.start()
