"""Wires the parts of a night together, and tells them what Discord reports."""

import discord
from discord.ext import commands

from cogs.framework.custom_ids import Action
from cogs.framework.send_queue import SendQueue
from cogs.framework.uplink import Uplink
from cogs.nights.listing import Listing
from cogs.nights.message import NightMessage
from cogs.nights.seating import Seating
from cogs.nights.sender import PASSING, Sender
from rummy_bot.nights import course
from rummy_bot.nights.director import Director
from rummy_bot.nights.model import Night
from rummy_bot.nights.service import NightService
from rummy_bot.support.alarms import Alarms
from rummy_bot.tables.services.container import Services

listener = commands.Cog.listener


class NightRunner(commands.Cog):
    def __init__(
        self, client: discord.Client, services: Services, send_queue: SendQueue, uplink: Uplink
    ) -> None:
        self.nights = NightService(services.tables)
        sender = Sender(client, self.nights, services, send_queue)
        self._client = client
        self._message = NightMessage(sender, uplink)
        self._parts = (
            Director(self.nights, services, Action.STANDINGS.value),
            Seating(sender, services.tables),
            Listing(sender),
            self._message,
        )
        self._start_up = Alarms(services.clock, self._resume, "Resuming nights", PASSING)
        self.nights.listeners.append(self._changed)
        services.profiles.before_forgetting.append(self.nights.forget)

    async def stop(self, seconds: float) -> None:
        for alarms in (self._start_up, *(part.alarms for part in self._parts)):
            await alarms.stop(seconds / len(self._parts))

    @listener()
    async def on_ready(self) -> None:
        self._start_up.set(0)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._message.deleted({event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._message.deleted(event.message_ids)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for night in await self.nights.open_on(channel.guild.id):
            if night.channel_id == channel.id:
                await self.nights.change(night.id, course.end)

    @listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        for night in await self.nights.open_on(server.id):
            await self.nights.change(night.id, course.end)

    async def _resume(self, _key: int) -> None:
        for night_id in await self.nights.with_work():
            if night := await self.nights.find(night_id):
                self._changed(night)

    def _changed(self, night: Night) -> None:
        # Until the bot is ready it doesn't know its permissions, and then `_resume` finds them all.
        if self._client.is_ready():
            for part in self._parts:
                part.changed(night)
