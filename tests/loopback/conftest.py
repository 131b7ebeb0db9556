"""A bare discord.py client in the test's own process, for trying the stand-in itself."""

import asyncio

import discord as dpy
import pytest
import yarl

from tests.loopback import Loopback


class Bare(dpy.AutoShardedClient):
    def __init__(self):
        intents = dpy.Intents(guilds=True, voice_states=True, guild_messages=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01)
        self._interactions = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass  # the stand-in needs no five seconds between shards

    async def on_interaction(self, interaction):
        self._interactions.put_nowait(interaction)

    async def next(self):
        return await asyncio.wait_for(self._interactions.get(), 5)


@pytest.fixture
async def discord(monkeypatch):
    async with Loopback(shards=2) as discord:
        monkeypatch.setattr(dpy.http.Route, "BASE", f"{discord.url}/api/v10")
        gateway = yarl.URL(discord.gateway_url)
        monkeypatch.setattr(dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield discord


@pytest.fixture
async def server(discord):
    return discord.server(shard=1)


@pytest.fixture
async def ann(server):
    return server.member("Ann")


@pytest.fixture
async def bot(discord, server):
    async with Bare() as bot:
        await bot.login(discord.token)
        running = asyncio.create_task(bot.connect())
        await discord.until(lambda: bot.is_ready() and bot.get_channel(server.general.id))
        yield bot
    await running
