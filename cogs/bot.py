"""The bot: its connection to Discord, and the extensions that it loads."""

import json
import logging
import sys
from hashlib import sha256
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from cogs.framework import portraits, undocumented
from cogs.framework.ban import BanWatcher
from cogs.framework.conditions import DiscordConditions
from cogs.framework.context import App
from cogs.framework.errors import REQUEST_ERRORS, describe
from cogs.framework.extension import Extension
from cogs.framework.metrics import Metrics
from cogs.framework.requests import in_one_piece, time_limit
from cogs.framework.router import route_tap
from cogs.framework.slash import Translator, rummy_group
from rummy_bot.model.errors import Unavailable
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.logs import log_failure
from rummy_bot.tables.services.container import Services

log = logging.getLogger(__name__)

EXTENSIONS = (
    "tables",
    "voice",
    "stats",
    "settings",
    "review",
    "daily",
    "nights",
    "puzzles",
    "solo",
    "moderation",
)

_GRACE_SECONDS = 5


class RummyBot(commands.AutoShardedBot):
    def __init__(self, services: Services, **options: Any) -> None:
        self.metrics = Metrics()
        conditions = DiscordConditions(services.clock)
        self._bans = BanWatcher(conditions, services.scheduler.outages)
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            # None of these is privileged. Messages serve only to notice that chat buried a table.
            intents=discord.Intents(guilds=True, voice_states=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # A new connection costs a tap two more round trips, so idle ones are kept for longer.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2 * MINUTE),
            # A longer rate limit raises `RateLimited`, so that a player can be told how long it is.
            max_ratelimit_timeout=30,
            **options,
        )
        self.services = services
        self.app = App(self, services, self.metrics, conditions, rummy_group())
        self.metrics.live_tables.set_function(services.directory.capacity.live_tables)

    async def setup_hook(self) -> None:
        middlewares = (self._bans.watch, self.metrics.count_errors, time_limit, in_one_piece)
        undocumented.set_middlewares(self, middlewares)
        await self.services.scheduler.forgive_downtime()
        await self.tree.set_translator(Translator())
        self.tree.add_command(self.app.rummy)
        for name in EXTENSIONS:
            await self.load_extension(f"cogs.{name}.extension")
        if 0 in self.services.tables.shards.ids:
            await self._register_commands()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        portraits.remember(interaction.user, self.app.in_flight)
        await route_tap(self.app, interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore the message, because the bot has no text commands."""

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if isinstance(error := sys.exception(), Unavailable):
            log.warning("The database was unavailable for %s: %s", event_method, error)
        elif error:
            log_failure(log, f"{event_method} failed", error)

    def problems(self) -> list[str]:
        """What keeps people from playing right now."""
        if not self.is_ready():
            return ["starting"]
        return [f"{cause} is down" for cause in sorted(self.services.scheduler.outages.causes)]

    async def finish(self, seconds: float = _GRACE_SECONDS) -> None:
        """Accept no more taps, and complete those in progress.

        Other work resumes at the next start.
        """
        self.app.stopping = True
        await self._bans.stop()
        await self.services.scheduler.stop(seconds)
        await self.app.in_flight.finish(seconds)
        await self.app.courier.stop(seconds / 2)
        # A later extension may change tables as it stops, and the tables must still show that.
        for cog in reversed(list(self.cogs.values())):
            if isinstance(cog, Extension):
                await cog.stop(seconds / 2)

    async def _register_commands(self) -> None:
        """Register the commands only if they have changed, because Discord limits how often."""
        upkeep = self.services.store.upkeep
        declared = await undocumented.declared_commands(self.tree, Translator())
        digest = sha256(
            json.dumps([self.application_id, declared], sort_keys=True).encode()
        ).hexdigest()
        if await upkeep.note("commands") == digest:
            return
        try:
            await self.tree.sync()
        except REQUEST_ERRORS as error:
            log.warning("The commands aren't registered until the next start: %s", describe(error))
            return
        await upkeep.set_note("commands", digest)
        log.info("Registered the commands")
