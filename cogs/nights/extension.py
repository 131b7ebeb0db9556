"""The extension that runs rummy nights, and what Discord tells it about their channels."""

import discord
from discord.ext import commands

from cogs.bot import RummyBot
from cogs.framework import slots
from cogs.framework.context import App, Context
from cogs.framework.extension import Extension
from cogs.nights import actions, dates, history, planning
from cogs.nights.announcements import Announcements
from cogs.nights.ids import NightAction
from cogs.nights.listing import Listing
from cogs.nights.message import NightMessage
from cogs.nights.seating import Seating
from rummy_bot.engine.rules import Mode
from rummy_bot.nights import course
from rummy_bot.nights.director import Director
from rummy_bot.nights.model import Night
from rummy_bot.nights.service import NightService

listener = commands.Cog.listener


async def _stats_line(ctx: Context, user_id: int, _mode: Mode) -> str | None:
    won, played = await ctx.part(NightService).stored.won_and_played(ctx.server_id, user_id)
    return ctx.words("night-stats", won=won, played=played) if played else None


class Nights(Extension):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        client, services = app.client, app.services
        self.nights = self.provide(NightService(services.tables, services.access))
        self._client = client
        self._message = NightMessage(app.courier, self.nights)
        self._director = Director(self.nights, services, NightAction.STANDINGS.value)
        self._parts = (
            self._director,
            Seating(app.courier, self.nights),
            Listing(app.courier, self.nights),
            self._message,
            Announcements(app.courier, self.nights),
        )
        self.provide(dates.UnsettledDates())
        self._start_up = app.courier.alarms(self._resume, "Resuming nights")
        self.nights.listeners.append(self._changed)
        services.profiles.before_forgetting.append(self.nights.forget)
        self.add_subcommands(planning.event, history.nights)
        self.add_routes(
            {
                NightAction.NIGHT: actions.night_tapped,
                NightAction.STANDINGS: actions.standings_tapped,
                NightAction.NIGHT_PLAN: planning.plan_chosen,
                NightAction.NIGHT_ANSWER: dates.answered,
                NightAction.NIGHT_PAST: history.past_tapped,
            }
        )
        self.add_routes(
            {
                NightAction.NIGHT_FORM: planning.form,
                NightAction.NIGHT_RULE: planning.rule_chosen,
                NightAction.NIGHT_DATE: dates.form,
            },
            defer=False,
        )
        self.fill(slots.STATS_LINES, _stats_line)
        self.fill(slots.ADMIN_SWITCHES, planning.OPEN_TO_ALL.offered)

    async def stop(self, seconds: float) -> None:
        await self._director.alarms.stop(seconds)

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
                await self.nights.change(night.id, course.call_off)

    @listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        for night in await self.nights.open_on(server.id):
            await self.nights.change(night.id, course.call_off)

    async def _resume(self, _key: int) -> None:
        for night_id in await self.nights.stored.with_work(self.nights.shards):
            if night := await self.nights.find(night_id):
                self._changed(night)

    def _changed(self, night: Night) -> None:
        # Until the bot is ready it doesn't know its permissions, and then `_resume` finds them all.
        if self._client.is_ready():
            for part in self._parts:
                part.changed(night)


async def setup(bot: RummyBot) -> None:
    await bot.add_cog(Nights(bot.app))
