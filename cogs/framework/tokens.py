"""The requests that an interaction's token allows. They don't count against Discord's limit."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord

from cogs.framework import undocumented
from cogs.framework.components import Screen
from cogs.framework.payloads import EPHEMERAL, Sent, body_of
from cogs.framework.requests import REQUEST_TIMEOUT, retry_if_cut_off
from cogs.framework.undocumented import Body
from rummy_bot.support.clock import Clock

RESPONSE_TIMEOUT = 3
"""Seconds within which Discord takes a first response. Waiting longer would hold up later taps."""

_Response = discord.InteractionResponseType
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    """A token, and the message that it edits: the interaction's own, or one of its follow-ups."""

    client: discord.Client
    clock: Clock
    interaction_id: int
    application_id: int
    secret: str
    issued_at: float
    """When the person tapped, by the monotonic clock."""
    message: int | str = "@original"

    async def defer(self, *, in_place: bool) -> None:
        if in_place:
            await self._respond(Body({"type": _Response.deferred_message_update.value}))
        else:
            kind = _Response.deferred_channel_message.value
            await self._respond(Body({"type": kind, "data": {"flags": EPHEMERAL}}))

    async def respond(self, shown: Screen, kept: Sent | None, *, in_place: bool) -> Sent:
        """Send the first response, which changes the tapped message or is a new private one."""
        data, uploads = body_of(shown, kept, 0 if in_place else EPHEMERAL)
        kind = _Response.message_update if in_place else _Response.channel_message
        body = Body({"type": kind.value, "data": data}, uploads)
        answer = await self._respond(body, with_response="1")
        return Sent.of(answer["resource"]["message"], shown)

    async def edit(self, shown: Screen, kept: Sent | None = None) -> Sent:
        """Edit the message. With `kept`, it keeps its pictures; otherwise they are uploaded."""
        return Sent.of(await self._change_message("PATCH", body_of(shown, kept)), shown)

    async def delete(self) -> None:
        await self._change_message("DELETE", None)

    async def follow_up(self, shown: Screen, *, private: bool = True) -> Sent:
        """Send a further message.

        It isn't retried after a lost connection, because that could make a second one.
        """
        body = body_of(shown, flags=EPHEMERAL if private else 0)
        async with asyncio.timeout(REQUEST_TIMEOUT):
            message = await self._request("POST", _WEBHOOK, self.application_id, body, wait="1")
        return Sent.of(message, shown)

    async def _respond(self, body: Body, **query: str) -> Any:
        request = partial(self._request, "POST", _CALLBACK, self.interaction_id, body, **query)
        return await self._within(RESPONSE_TIMEOUT, request)

    async def _change_message(self, method: str, body: Body | None) -> Any:
        path = f"{_WEBHOOK}/messages/{self.message}"
        request = partial(self._request, method, path, self.application_id, body)
        return await self._within(REQUEST_TIMEOUT, request)

    async def _within(self, seconds: float, request: Callable[[], Awaitable[Any]]) -> Any:
        async with asyncio.timeout(seconds):
            return await retry_if_cut_off(self.clock, request)

    async def _request(
        self, method: str, path: str, webhook_id: int, body: Body | None, **query: str
    ) -> Any:
        return await undocumented.token_request(
            self.client, method, path, webhook_id, self.secret, body, query
        )
