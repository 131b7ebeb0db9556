"""Closing the games that nobody can reach any more, which frees their players."""

import asyncio
import logging

import discord

from cogs.framework.activity import ChannelActivity
from cogs.framework.context import App
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, code_of, describe, is_transient
from cogs.framework.requests import wait_uncancelled
from rummy_bot.model.channels import Place, Shards
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.support.retries import retry
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.changes import seats

log = logging.getLogger(__name__)

# A survey may ask Discord thousands of questions, so it pauses after each.
_PAUSE_SECONDS = 0.25


class ReachabilityWatcher:
    def __init__(self, app: App, activity: ChannelActivity) -> None:
        self._client = app.client
        self._tables = app.services.tables
        self._directory = app.services.directory
        self._activity = activity
        # These are the servers that each shard's current session has named. discord.py's own
        # list still includes those that the bot lost before the session began.
        self._seen: dict[int, set[int]] = {}
        # Shards are surveyed one at a time, to stay below Discord's global rate limit.
        self._asking = asyncio.Lock()
        self._tasks = TaskSet()

    def session_began(self, shard_id: int) -> None:
        self._seen[shard_id] = set()

    def saw(self, server: discord.Guild) -> None:
        self._seen.setdefault(server.shard_id, set()).add(server.id)

    def survey(self, shard_id: int) -> None:
        """Find out what became of a shard's games while it was disconnected."""
        self._tasks.start(self._survey(shard_id), f"Looking at the games of shard {shard_id}")

    async def lost(self, server_id: int, channel_id: int | None = None) -> None:
        """Close the games on a server, or only those in or under one channel."""

        async def close_games() -> None:
            for table_id in await self._directory.open_on(server_id, channel_id):
                await self._tables.change(table_id, seats.close, Status.UNREACHABLE)

        try:
            await retry(self._tables.clock, close_games, when=is_transient)
        except Unavailable as error:
            log.warning("A game that is out of reach can't be closed yet: %s", error)

    async def stop(self) -> None:
        await self._tasks.finish(0)

    async def _survey(self, shard_id: int) -> None:
        shard = Shards(self._client.shard_count or 1, (shard_id,))
        try:
            places = await self._directory.open_places(shard)
        except Unavailable as error:
            return log.warning("The games of shard %s can't be listed: %s", shard_id, error)
        for place in reversed(places):
            self._activity.watch(place.channel_id)
        seen = set(self._seen.get(shard_id, ()))
        async with self._asking:
            for server_id in dict.fromkeys(p.server_id for p in places if p.server_id not in seen):
                await self._ask_after_server(server_id)
            for place in places:
                if place.server_id in seen:
                    await self._look_at(place)

    async def _ask_after_server(self, server_id: int) -> None:
        """Ask Discord whether the bot has really lost the server, because a closed game can't be
        reopened.
        """
        if (server := self._client.get_guild(server_id)) and server.unavailable:
            return
        try:
            await wait_uncancelled(self._client.fetch_guild(server_id, with_counts=False))
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.NotFound | discord.Forbidden):
                await self.lost(server_id)
            else:
                log.warning("Asking after a server failed: %s", describe(error))
        await self._tables.clock.sleep(_PAUSE_SECONDS)

    async def _look_at(self, place: Place) -> None:
        server = self._client.get_guild(place.server_id)
        channel: object = server and server.get_channel_or_thread(place.channel_id)
        if channel is None:
            # It may only be archived, because discord.py doesn't cache an archived thread.
            try:
                channel = await wait_uncancelled(self._client.fetch_channel(place.channel_id))
            except REQUEST_ERRORS as error:
                if code_of(error) == ApiErrorCode.UNKNOWN_CHANNEL:
                    await self.lost(place.server_id, place.channel_id)
            await self._tables.clock.sleep(_PAUSE_SECONDS)
        if isinstance(channel, discord.Thread) and channel.locked:
            await self.lost(place.server_id, place.channel_id)
