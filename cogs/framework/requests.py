"""What the bot adds to discord.py's requests, such as time limits and retries."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp

from rummy_bot.support.clock import Clock
from rummy_bot.support.retries import retry

Answer = TypeVar("Answer")

LONGEST_REQUEST = 30
"""Seconds after which one unanswered HTTP request is broken off."""
REQUEST_TIMEOUT = 15
"""Seconds for which a caller waits for a request, including discord.py's own retries."""


async def time_limit(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A middleware that ends every request within `LONGEST_REQUEST`.

    aiohttp would wait five minutes for an answer, and discord.py would hold back that channel's
    other messages meanwhile.
    """
    async with asyncio.timeout(LONGEST_REQUEST):
        return await send(request)


async def in_one_piece(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A middleware that sends an upload with one write to the socket, instead of nine."""
    if isinstance(request.body, aiohttp.MultipartWriter):
        await request.update_body(await request.body.as_bytes())
    return await send(request)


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
