"""What the bot adds to discord.py's requests: time limits, and retries after a lost connection."""

import asyncio
from collections.abc import Awaitable, Callable
from types import SimpleNamespace
from typing import TypeVar

import aiohttp

from rummy_bot.support.clock import Clock
from rummy_bot.support.retries import retry

Answer = TypeVar("Answer")

LONGEST_REQUEST = 30
"""Seconds after which one unanswered HTTP request is broken off."""
REQUEST_TIMEOUT = 15
"""Seconds for which a caller waits for a request, including discord.py's own retries."""


def with_time_limit(trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
    """Make every request of the session that uses `trace` end within `LONGEST_REQUEST`.

    aiohttp would wait five minutes for an answer, and discord.py would hold back that channel's
    other messages meanwhile. discord.py has no setting for this, but it accepts trace hooks.
    """
    trace.on_request_start.append(_begun)
    trace.on_request_end.append(_answered)
    trace.on_request_exception.append(_failed)
    return trace


async def _begun(_session: object, request: SimpleNamespace, _details: object) -> None:
    request.limit = await asyncio.timeout(LONGEST_REQUEST).__aenter__()


async def _answered(_session: object, request: SimpleNamespace, _details: object) -> None:
    await request.limit.__aexit__(None, None, None)


async def _failed(
    _session: object, request: SimpleNamespace, details: aiohttp.TraceRequestExceptionParams
) -> None:
    """Raises `TimeoutError` if it was the limit that cancelled the request."""
    await request.limit.__aexit__(type(details.exception), details.exception, None)


async def wait_uncancelled(
    request: Awaitable[Answer], late: Callable[[], object] | None = None
) -> Answer:
    """Wait up to `REQUEST_TIMEOUT` for a request, and then raise `TimeoutError`.

    The request itself goes on. If it were cancelled while it sat out a global rate limit,
    discord.py would block every later request. `late` is called when it ends after the time-out.
    """
    task = asyncio.ensure_future(request)
    # Reading the error keeps asyncio from logging it when nobody is waiting any more.
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await asyncio.shield(task)
    except TimeoutError:
        if late and not task.done():
            task.add_done_callback(lambda done: done.cancelled() or late())
        raise


async def retry_if_cut_off(
    clock: Clock, request: Callable[[], Awaitable[Answer]], attempts: int = 5
) -> Answer:
    """Repeat a request that got no answer. Use this only where it does no harm to arrive twice.

    discord.py repeats a request after a rate limit or a server error, but not after a lost
    connection. The pauses are short enough for an interaction's three seconds.
    """
    return await retry(clock, request, when=_got_no_answer, attempts=attempts, first_pause=0.05)


def _got_no_answer(error: Exception) -> bool:
    return isinstance(error, aiohttp.ClientError | OSError)
