"""The bot: its connection to Discord, and the parts that deliver the tables to it."""

import json
import logging
import sys
from hashlib import sha256
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from cogs.channels.publisher import Publisher
from cogs.channels.reachability import Places
from cogs.channels.voice import Voice
from cogs.commands import Rummy, RummyAdmin, Translator
from cogs.events import Events
from cogs.metrics import Metrics
from cogs.panel.manager import Panels
from cogs.router import Router
from cogs.transport.activity import Chat
from cogs.transport.errors import TROUBLE, describe
from cogs.transport.requests import ending_hangs
from cogs.transport.send_queue import Turnstile
from rummy_bot.model.errors import Unavailable
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import Background
from rummy_bot.tables.services.container import Club

log = logging.getLogger(__name__)

_LIVE_SECONDS = 10 * MINUTE
_GRACE_SECONDS = 5


class RummyBot(commands.AutoShardedBot):
    def __init__(self, club: Club, *, count_errors: bool = False, **options: Any) -> None:
        self.metrics = Metrics()
        trace = self.metrics.trace() if count_errors else aiohttp.TraceConfig()
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            # Messages only to notice that chat has buried a table. None of these is privileged.
            intents=discord.Intents(guilds=True, voice_states=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=ending_hangs(trace),
            **options,
        )
        self.club = club
        self.chat = Chat()
        turnstile = Turnstile()
        self.panels = Panels(club, self.chat, turnstile)
        self.publisher = Publisher(self, club, self.chat, turnstile)
        self.places = Places(self, club, self.chat)
        self.voice = Voice(self, club)
        self.visits = Background()
        self.stopping = False
        self.metrics.live_tables.set_function(self._live_tables)

    async def setup_hook(self) -> None:
        await self.club.scheduler.forgive_downtime()
        await self.voice.load()
        await self.tree.set_translator(Translator())
        for cog in (Rummy(), RummyAdmin(), Router(), Events(self)):
            await self.add_cog(cog)
        if 0 in self.club.tables.shards.ids:
            await self._register_commands()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if isinstance(error := sys.exception(), Unavailable):
            log.warning("The database was unavailable for %s: %s", event_method, error)
        elif error:
            log_failure(log, f"{event_method} failed", error)

    def problems(self) -> list[str]:
        """What keeps people from playing right now."""
        if not self.is_ready():
            return ["starting"]
        return [f"{cause} is down" for cause in sorted(self.club.scheduler.outages)]

    async def finish(self, seconds: float = _GRACE_SECONDS) -> None:
        """Take no more taps, and complete what is in hand. The rest resumes at the next start."""
        self.stopping = True
        await self.places.stop()
        await self.club.scheduler.stop(seconds)
        await self.visits.finish(seconds)
        for part in (self.panels, self.publisher, self.voice):
            await part.stop(seconds / 2)

    async def _register_commands(self) -> None:
        """Only when they have changed: Discord limits how often."""
        translator, upkeep = Translator(), self.club.store.upkeep
        declared = [
            await c.get_translated_payload(self.tree, translator) for c in self.tree.get_commands()
        ]
        digest = sha256(
            json.dumps([self.application_id, declared], sort_keys=True).encode()
        ).hexdigest()
        if await upkeep.note("commands") == digest:
            return
        try:
            await self.tree.sync()
        except TROUBLE as error:
            log.warning("The commands aren't registered until the next start: %s", describe(error))
            return
        await upkeep.set_note("commands", digest)
        log.info("Registered the commands")

    def _live_tables(self) -> float:
        recently = self.club.clock.now() - _LIVE_SECONDS
        return sum(
            t.status.is_open and t.active_at > recently for t in self.club.tables.in_memory()
        )
