"""The extension that gives a table a voice channel."""

import discord
from discord.ext import commands

from cogs.bot import RummyBot
from cogs.framework import slots
from cogs.framework.context import App
from cogs.framework.extension import Extension
from cogs.voice import actions
from cogs.voice.channels import SWITCH, Voice
from cogs.voice.ids import VoiceAction
from rummy_bot.voice.queries import VoiceChannels

listener = commands.Cog.listener


class VoiceExtension(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        stored = VoiceChannels(app.services.store, app.services.tables.shards)
        self._voice = self.provide(Voice(app.courier, stored))
        self.add_subcommands(actions.voice)
        self.add_routes({VoiceAction.VOICE: actions.voice_tapped})
        self.fill(slots.TABLE_BUTTONS, actions.voice_button)
        self.fill(slots.ADMIN_SWITCHES, SWITCH.offered)

    async def cog_load(self) -> None:
        await self._voice.load()

    @listener()
    async def on_ready(self) -> None:
        self._voice.tidy()

    @listener()
    async def on_shard_ready(self, _shard_id: int) -> None:
        if self.app.client.is_ready():
            self._voice.tidy()

    @listener()
    async def on_voice_state_update(
        self, _member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
    ) -> None:
        if before.channel and before.channel != after.channel:
            self._voice.tidy(before.channel.id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._voice.tidy(channel.id)


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(VoiceExtension(bot.app))
