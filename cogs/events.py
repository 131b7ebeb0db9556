"""What Discord tells the bot about the places where games are played."""

from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from rummy_bot.storage.state import Status
from rummy_bot.tables import seats

if TYPE_CHECKING:
    from cogs.bot import RummyBot

listener = commands.Cog.listener


class Events(commands.Cog):
    def __init__(self, client: "RummyBot") -> None:
        self._client = client
        self._club = client.club

    @listener()
    async def on_ready(self) -> None:
        self._club.scheduler.start()
        self._client.voice.tidy()

    @listener("on_shard_resumed")
    @listener("on_shard_connect")
    async def on_shard_back(self, shard_id: int) -> None:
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
            await self._lost(event.guild_id, event.thread_id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lost(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lost(channel.guild.id, channel.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lost(guild.id)

    async def _lost(self, server_id: int, channel_id: int | None = None) -> None:
        """Close the games that nobody can reach any more, which frees their players."""
        for table_id in await self._club.store.games.open_on(server_id, channel_id):
            await self._club.tables.change(table_id, seats.close, Status.UNREACHABLE)
