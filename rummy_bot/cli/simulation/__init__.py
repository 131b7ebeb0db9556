"""The real bot in a simulated Discord, for the demo and the tests.

This package holds all of the program that knows simcord's insides.
"""

import asyncio
import base64
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import Any, Self
from unittest.mock import patch
from urllib.parse import urlsplit

import simcord
from simcord import interactions
from simcord.backend.cdn import CdnStore
from simcord.http import router
from simcord.http.routes.application import create_application_emoji
from sqlalchemy import URL

from cogs.bot import RummyBot
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.services.container import Services, ServicesConfig

_SETTLE_SECONDS = 60
_POLL_SECONDS = 0.004


class _Env(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        # simcord polls for tasks that have gone to sleep, and by default loses 50 ms a move.
        options["idle"] = _POLL_SECONDS
        await super()._settle_internal(**options)


class _SimulatedClock(Clock):
    """A clock that stands still until `advance_time` moves it."""

    env: simcord.Env

    def now(self) -> float:
        return self.env.now().timestamp()

    async def sleep(self, seconds: float) -> None:
        await self.env.external_wait(asyncio.sleep(seconds), reason="the bot's clock")


class _Files(CdnStore):
    """Serves uploaded files, and also avatars and emojis, whose pictures simcord doesn't keep."""

    def __init__(self) -> None:
        super().__init__()
        self.pictures: dict[str, bytes] = {}  # The key is an avatar's hash or an emoji's id.

    def get(self, url: str) -> bytes | None:
        return super().get(url) or self.pictures.get(PurePosixPath(urlsplit(url).path).stem)


class Simulation:
    """Use it as `async with Simulation(url, config).running() as simulation`."""

    def __init__(self, url: URL, config: ServicesConfig, start: datetime | None = None) -> None:
        clock = _SimulatedClock()
        self.url = url
        self._config = replace(config, clock=clock)
        self.locales: dict[int, str] = {}  # The key is a user's id.
        self.bot = self._new_bot()
        self.env = clock.env = _Env(self.bot, settle_timeout=_SETTLE_SECONDS)
        backend = self.env.backend
        backend.bot_user.name = "Rummy Bot"
        backend.cdn = self._files = _Files()
        if start:
            backend.clock._epoch = start

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        await migrate(self.url)
        with self._with_locales(), self._keeping_emojis():
            await self.env.start()
            try:
                yield self
            finally:
                await self.env.shutdown()
                await self._close_bot()

    def set_avatar(self, user_id: int, picture: bytes) -> None:
        """Call it before the user joins a server, which is when the bot learns of the avatar."""
        name = self.env.backend.get_user(user_id).avatar = f"{user_id:032x}"
        self._files.pictures[name] = picture

    def as_bot(self) -> AbstractContextManager[None]:
        """A context in which simcord treats a direct change to a table as the bot's own work."""
        return self.env._bot_scope()

    def visible(self, channel_id: int, user_id: int) -> Iterator[simcord.ResponseMessage]:
        """A channel's messages, newest first, without the cost of parsing them all."""
        for stored in reversed(list(self.env.backend.messages[channel_id].values())):
            if stored.visible_to(user_id):
                yield simcord.ResponseMessage(self.env, stored)

    def _new_bot(self) -> RummyBot:
        workers = WorkerPool(lambda: ThreadPoolExecutor(1))
        return RummyBot(Services(Store(self.url), workers, self._config), shard_count=1)

    async def _close_bot(self) -> None:
        """Close the bot, so that discord.py unloads the extensions. simcord never does that."""
        for name in list(self.bot.extensions):
            await self.bot.unload_extension(name)
        await self.bot.services.close()

    def _with_locales(self) -> AbstractContextManager[Any]:
        """Give each user their own locale, because all of simcord's are American."""
        original = interactions.base_payload

        def localised(backend: Any, **options: Any) -> Any:
            record, payload = original(backend, **options)
            return record, payload | {"locale": self.locales.get(options["user_id"], "en-US")}

        return patch.object(interactions, "base_payload", localised)

    def _keeping_emojis(self) -> AbstractContextManager[Any]:
        def upload(request: router.RequestContext) -> Any:
            emoji = create_application_emoji(request)
            encoded = request.body()["image"].partition(",")[2]
            self._files.pictures[emoji["id"]] = base64.b64decode(encoded)
            return emoji

        # Of two routes for one path, simcord takes the first.
        route = (["applications", "{application_id}", "emojis"], upload)
        return patch.dict(router._ROUTES, POST=[route, *router._ROUTES["POST"]])
