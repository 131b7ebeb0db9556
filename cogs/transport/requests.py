"""Ending a request that Discord never answers.

aiohttp would wait five minutes, with discord.py holding back that channel's other messages.
Cancelling from outside isn't safe (see `patiently`), and a trace is the one public way inside.
"""

import asyncio
from collections.abc import Awaitable, Callable
from types import SimpleNamespace
from typing import TypeVar

import aiohttp
import discord

from cogs.transport.errors import (
    Code,
)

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
PATIENCE = 15  # seconds for one request, discord.py's own retries included
_ACKNOWLEDGING = 5  # seconds; Discord allows 3, and a player's later taps wait for this one


async def patiently(request: Awaitable[Answer], late: Callable[[], object] | None = None) -> Answer:
    """Stop waiting without cancelling, which could leave discord.py's global rate limit shut.

    `late` is called when a request that was given up ends after all.
    """
    task = asyncio.ensure_future(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        async with asyncio.timeout(PATIENCE):
            return await asyncio.shield(task)
    except TimeoutError:
        if late and not task.done():
            task.add_done_callback(lambda done: done.cancelled() or late())
        raise


async def _twice(request: Callable[[], Awaitable[object]], seconds: float) -> None:
    """For a request that is safe to repeat. discord.py repeats none after a lost connection."""
    try:
        async with asyncio.timeout(seconds):
            await request()
    except (aiohttp.ClientError, OSError):
        async with asyncio.timeout(PATIENCE):
            await request()


async def respond(first_response: Callable[[], Awaitable[object]]) -> bool:
    """False if the interaction had one already: a request that seemed to fail may have arrived."""
    try:
        await _twice(first_response, _ACKNOWLEDGING)
    except discord.HTTPException as error:
        if error.code != Code.ALREADY_ACKNOWLEDGED:
            raise
        return False
    return True
