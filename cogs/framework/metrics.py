"""Prometheus metrics and a health check. They are served only if the host asks for it."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus

import aiohttp
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.exposition import generate_latest
from prometheus_client.process_collector import ProcessCollector

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10)
_LAG_EVERY = 0.25


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tap_seconds = Histogram(
            "rummy_tap_seconds",
            "From a tap or command to its answer",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.lag_seconds = Histogram(
            "rummy_event_loop_lag_seconds",
            "How late timers fire",
            buckets=_BUCKETS,
            registry=registry,
        )
        self.live_tables = Gauge(
            "rummy_live_tables", "Open tables played at in the last ten minutes", registry=registry
        )
        self.discord_errors = Counter(
            "rummy_discord_errors", "Failed requests to Discord", ["status"], registry=registry
        )

    async def count_errors(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """A middleware that counts every failed request, even one that discord.py then retries."""
        try:
            answer = await send(request)
        except BaseException:
            self.discord_errors.labels("network").inc()
            raise
        if answer.status >= HTTPStatus.BAD_REQUEST:
            self.discord_errors.labels(answer.status).inc()
        return answer

    async def serve(self, host: str, port: int, problems: Callable[[], list[str]]) -> web.AppRunner:
        async def metrics(_: web.Request) -> web.Response:
            body = generate_latest(self._registry)
            return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

        async def health(_: web.Request) -> web.Response:
            found = problems()
            status = HTTPStatus.SERVICE_UNAVAILABLE if found else HTTPStatus.OK
            return web.Response(text=f"{', '.join(found) or 'ok'}\n", status=status)

        app = web.Application()
        app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, host, port).start()
        return runner

    async def watch_lag(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            due = loop.time() + _LAG_EVERY
            await asyncio.sleep(_LAG_EVERY)
            self.lag_seconds.observe(max(0, loop.time() - due))
