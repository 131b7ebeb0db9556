"""The bot in the test's own process, on the loopback stand-in. It starts in no time and can be
patched, and each test gets a bot that has learnt nothing yet."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from unittest.mock import patch

import discord as dpy
import yarl

from cogs.bot import RummyBot
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.store import Store
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.services.container import Services, ServicesConfig
from tests.failures.real.seeded_bot import SameDeal
from tests.failures.stage import LONG, Stage
from tests.loopback import Loopback


@asynccontextmanager
async def bot_on_sockets(folder, *, discord=None, options=None, **config):
    """Gives a `Stage` whose `app` is the running bot's. `options` are for discord.py's client."""
    async with nullcontext(discord) if discord else Loopback(deadline=LONG) as discord:
        gateway = yarl.URL(discord.gateway_url)
        with (
            patch.object(dpy.http.Route, "BASE", f"{discord.url}/api/v10"),
            patch.object(dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
        ):
            stage = Stage(discord, folder / "rummy.db")
            await migrate(stage.url)
            settings = ServicesConfig(pace=0, chance=SameDeal(), card_emojis=False, **config)
            services = Services(Store(stage.url), WorkerPool(ThreadPoolExecutor), settings)
            async with RummyBot(services, guild_ready_timeout=0.01, **options or {}) as bot:
                await bot.login(discord.token)
                running = asyncio.create_task(bot.connect())
                await stage.until(bot.is_ready)
                stage.app = bot.app
                try:
                    yield stage
                finally:
                    await bot.finish(0)
            await running
            await services.close()
            await stage.store.database.close()
