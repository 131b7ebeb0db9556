"""Ending a request that Discord never answers.

aiohttp would wait five minutes, with discord.py holding back that channel's other messages.
Cancelling from outside isn't safe (see `patiently`), and a trace is the one public way inside.
"""

import asyncio
from types import SimpleNamespace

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
