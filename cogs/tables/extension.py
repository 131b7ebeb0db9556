"""The extension that plays the game, and what Discord tells it about the places of play."""

from contextlib import AbstractContextManager

import discord
from discord.ext import commands

from cogs.bot import RummyBot
from cogs.framework import slots, undocumented
from cogs.framework.activity import ChannelActivity
from cogs.framework.context import App, Context
from cogs.framework.custom_ids import Tap
from cogs.framework.extension import Extension
from cogs.framework.permissions import TO_PLAY, TO_PLAY_IN_THREAD, lacking
from cogs.tables.channels.connection import ConnectionWatcher
from cogs.tables.channels.notices import NoticeKeeper
from cogs.tables.channels.publisher import Publisher
from cogs.tables.channels.reachability import ReachabilityWatcher
from cogs.tables.channels.welcome import greet
from cogs.tables.panel.emojis import CardEmojis
from cogs.tables.panel.manager import Panels
from cogs.tables.routes import ROUTES, SUBCOMMANDS, UNDEFERRED

listener = commands.Cog.listener

_CONNECTING = "Discord"


def _without_pushes(ctx: Context, tap: Tap) -> AbstractContextManager[object]:
    """Keep updates away from a tapped panel until the tap is answered."""
    return ctx.part(Panels).until_answered(tap.table_id, ctx.reply)


class Tables(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        services = app.services
        self._scheduler = services.scheduler
        self._activity = activity = ChannelActivity()
        self._emojis = self.provide(CardEmojis(app))
        self._panels = self.provide(
            Panels(services.tables, services.profiles, activity, app.send_queue, self._emojis)
        )
        self._publisher = self.provide(Publisher(app, activity))
        self._reachability = ReachabilityWatcher(app, activity)
        self._connection = ConnectionWatcher(app)
        NoticeKeeper(app.courier)
        self.add_subcommands(*SUBCOMMANDS)
        self.add_routes(ROUTES)
        self.add_routes(UNDEFERRED, defer=False)
        self.fill(slots.AROUND_TAP, _without_pushes)

    async def stop(self, seconds: float) -> None:
        await self._reachability.stop()
        await self._connection.stop()
        for part in (self._panels, self._publisher):
            await part.stop(seconds)

    async def cog_load(self) -> None:
        undocumented.read_hidden_voice_channels()
        self._emojis.start()
        # Connecting takes five seconds a shard, and for ever while Discord is down.
        self._scheduler.outages.hold(_CONNECTING)

    @listener()
    async def on_ready(self) -> None:
        self._start_chores()
        await self._scheduler.outages.release(_CONNECTING)

    @listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._start_chores()
        self._reachability.session_began(shard_id)
        await self._connection.connected(shard_id)

    @listener("on_guild_available")
    @listener("on_guild_join")
    async def on_server_seen(self, guild: discord.Guild) -> None:
        self._reachability.saw(guild)
        await self._permissions_changed(guild)
        await greet(self.app.courier, guild)

    @listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._reachability.survey(shard_id)

    @listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._connection.connected(shard_id)

    @listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connection.disconnected(shard_id)

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.app.client.user:
            self._activity.heard(message.channel.id, message.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._publisher.messages_deleted(event.channel_id, {event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._publisher.messages_deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._reachability.lost(event.guild_id, event.thread_id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._reachability.lost(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._reachability.lost(channel.guild.id, channel.id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._reachability.lost(guild.id)

    @listener("on_guild_role_update")
    @listener("on_guild_channel_update")
    @listener("on_member_update")
    async def on_access_change(
        self, _before: object, after: discord.Role | discord.abc.GuildChannel | discord.Member
    ) -> None:
        await self._permissions_changed(after.guild)

    async def _permissions_changed(self, guild: discord.Guild) -> None:
        publisher = self._publisher
        for table in publisher.forbidden_on(guild.id):
            home = guild.get_channel(table.parent_id or table.channel_id)
            needed = TO_PLAY_IN_THREAD if table.parent_id else TO_PLAY
            if home and not lacking(home.permissions_for(guild.me), needed):
                await publisher.allowed_again(table.id)

    def _start_chores(self) -> None:
        if not self.app.stopping:
            self._scheduler.start()


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(Tables(bot.app))
