"""Time limits for requests to Discord, and the single retry.

aiohttp would wait five minutes for a request that is never answered, and discord.py would hold back
that channel's other messages meanwhile. Cancelling a request from outside isn't safe (see
`wait_uncancelled`), so `ending_hangs` limits it from inside, through aiohttp's public trace hooks.
"""

import asyncio
from collections.abc import Awaitable, Callable
from types import SimpleNamespace
from typing import TypeVar

import aiohttp

LONGEST_REQUEST = 30  # seconds


def ending_hangs(trace: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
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


Answer = TypeVar("Answer")
REQUEST_TIMEOUT = 15  # seconds for one request, discord.py's own retries included


async def wait_uncancelled(
    request: Awaitable[Answer], late: Callable[[], object] | None = None
) -> Answer:
    """Stop waiting without cancelling, which could leave discord.py's global rate limit shut.

    `late` is called when a request that was given up ends after all.
    """
    task = asyncio.ensure_future(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await asyncio.shield(task)
    except TimeoutError:
        if late and not task.done():
            task.add_done_callback(lambda done: done.cancelled() or late())
        raise


async def retry_once(request: Callable[[], Awaitable[Answer]], seconds: float) -> Answer:
    """For a request that is safe to repeat. discord.py repeats none after a lost connection."""
    try:
        async with asyncio.timeout(seconds):
            return await request()
    except (aiohttp.ClientError, OSError):
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await request()
