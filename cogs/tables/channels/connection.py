"""Stops the players' timers while their taps can't reach the bot."""

import asyncio
from contextlib import suppress

import discord

from cogs.framework.context import App
from cogs.framework.undocumented import Heartbeat
from rummy_bot.support.tasks import TaskSet

ANSWER_SECONDS = 3.0  # A connection is silent if a heartbeat gets no answer within this time.
USUAL_SILENCE = 45.0  # A healthy connection has a heartbeat about every 41 seconds.
_LOOK_EVERY = 0.1


class ConnectionWatcher:
    def __init__(self, app: App) -> None:
        self._client = app.client
        self._clock = app.services.clock
        self._outages = app.services.scheduler.outages
        self._heartbeats: dict[int, Heartbeat] = {}
        self._asking = asyncio.Lock()
        self._waits = TaskSet()
        self._outages.checks.append(self._check)

    async def connected(self, shard_id: int) -> None:
        self._heartbeats[shard_id] = Heartbeat(self._client, shard_id)
        await self._outages.release(_cause(shard_id))

    def disconnected(self, shard_id: int) -> None:
        heartbeat = self._heartbeats.pop(shard_id, None)
        silence = heartbeat.silence if heartbeat else 0
        self._hold(shard_id, silence if silence > USUAL_SILENCE else 0)

    async def stop(self) -> None:
        await self._waits.finish(0)

    async def _check(self, server_id: int) -> None:
        """Make sure that this server's connection is alive, or else begin an outage."""
        shard_id = (server_id >> 22) % (self._client.shard_count or 1)
        # One answer serves all the tables whose time runs out together.
        async with self._asking:
            heartbeat = self._heartbeats.get(shard_id)
            if not heartbeat or heartbeat.silence < ANSWER_SECONDS or self._outages.causes:
                return None
            with suppress(TimeoutError, ConnectionError, discord.ConnectionClosed):
                async with asyncio.timeout(ANSWER_SECONDS):
                    await heartbeat.send()
                    return await self._until_heard(shard_id, heartbeat)
            if self._heartbeats.get(shard_id) is heartbeat:
                self._hold(shard_id, heartbeat.silence)
                self._waits.start(self._release_if_heard(shard_id, heartbeat), "A silent shard")

    async def _release_if_heard(self, shard_id: int, heartbeat: Heartbeat) -> None:
        """End the outage if the connection was only slow. Otherwise discord.py makes a new one."""
        await self._until_heard(shard_id, heartbeat)
        if self._heartbeats.get(shard_id) is heartbeat:
            await self._outages.release(_cause(shard_id))

    async def _until_heard(self, shard_id: int, heartbeat: Heartbeat) -> None:
        while heartbeat.silence >= ANSWER_SECONDS and self._heartbeats.get(shard_id) is heartbeat:
            await self._clock.sleep(_LOOK_EVERY)

    def _hold(self, shard_id: int, silence: float) -> None:
        self._outages.hold(_cause(shard_id), self._clock.now() - silence)


def _cause(shard_id: int) -> str:
    return f"shard {shard_id}"
