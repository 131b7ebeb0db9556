"""Sending the requests of interaction tokens, in place of discord.py's own adapter.

Its pauses after a server error outlast an interaction's three seconds, it repeats nothing after a
lost connection, and it writes an upload to the socket in seven pieces. Check this when upgrading.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from secrets import token_hex
from typing import Any
from urllib.parse import urlencode

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import AsyncDeferredLock, AsyncWebhookAdapter, async_context
from yarl import URL

from cogs.framework.requests import LONGEST_REQUEST

RETRY_SECONDS = (0.05, 0.2, 0.5, 1.0)
_KEEP_ALIVE_SECONDS = 120
_BOUNDARY = token_hex(16)
_ERRORS: dict[int, type[discord.HTTPException]] = {
    HTTPStatus.FORBIDDEN: discord.Forbidden,
    HTTPStatus.NOT_FOUND: discord.NotFound,
}


@asynccontextmanager
async def installed(
    client: discord.Client, traces: list[aiohttp.TraceConfig]
) -> AsyncIterator[None]:
    """Use it in the current task and in all that this starts."""
    async with aiohttp.ClientSession(
        # A new connection costs a tap two more round trips, so idle ones are kept for longer.
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_KEEP_ALIVE_SECONDS),
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": client.http.user_agent},
        timeout=aiohttp.ClientTimeout(total=LONGEST_REQUEST),
        trace_configs=traces,
    ) as session:
        async_context.set(_Adapter(session))
        yield


class _Adapter(AsyncWebhookAdapter):
    def __init__(self, session: aiohttp.ClientSession) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._session = session

    async def request(self, route: Route, session: aiohttp.ClientSession, **options: Any) -> Any:
        query = urlencode(options.get("params") or {})
        url = URL(f"{route.url}?{query}" if query else route.url, encoded=True)
        body, headers = _encoded(options.get("payload"), options.get("multipart"))
        # A follow-up has no nonce, so repeating one that arrived would make a second message.
        repeatable = route.method != "POST" or route.path.endswith("/callback")
        lock = self._locks.setdefault(route.webhook_token, asyncio.Lock())
        async with AsyncDeferredLock(lock) as bucket:
            for pause in (*RETRY_SECONDS, None):
                try:
                    async with self._session.request(
                        route.method, url, data=body, headers=headers
                    ) as response:
                        answer = _decoded(response, await response.read())
                except aiohttp.ClientError:
                    if pause is None or not repeatable:
                        raise
                    await asyncio.sleep(pause)
                    continue
                if response.ok:
                    if response.headers.get("X-RateLimit-Remaining") == "0":
                        bucket.delay_by(float(response.headers.get("X-RateLimit-Reset-After", 0)))
                    return answer
                if pause is None or (wait := _wait_after(response, answer, pause)) is None:
                    break
                await asyncio.sleep(wait)
        raise _ERRORS.get(response.status, discord.HTTPException)(response, answer)


def _decoded(response: aiohttp.ClientResponse, body: bytes) -> Any:
    """An error page from a proxy in front of Discord isn't JSON."""
    is_json = response.headers.get("Content-Type") == "application/json"
    return orjson.loads(body) if is_json else body.decode(errors="replace")


def _wait_after(response: aiohttp.ClientResponse, answer: Any, pause: float) -> float | None:
    """None if the request must not be repeated."""
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        # An answer that didn't pass Discord's own servers is a ban, which retries would prolong.
        return float(answer["retry_after"]) if "Via" in response.headers else None
    return pause if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR else None


def _encoded(
    payload: object, multipart: list[dict[str, Any]] | None
) -> tuple[bytes | None, dict[str, str]]:
    if not multipart:
        if payload is None:
            return None, {}
        return orjson.dumps(payload), {"Content-Type": "application/json"}
    pieces = []
    for part in multipart:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
            pieces += [head.encode(), b"", part["value"].read()]
        else:
            pieces += [head.encode(), b"", part["value"].encode()]
    pieces += [f"--{_BOUNDARY}--".encode(), b""]
    return b"\r\n".join(pieces), {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
