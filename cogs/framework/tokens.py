"""The requests that an interaction's token allows. They don't count against Discord's limit."""

import asyncio
from dataclasses import dataclass
from typing import Any

import discord

from cogs.framework import undocumented
from cogs.framework.components import Part, Screen
from cogs.framework.payloads import EPHEMERAL, Sent, body_of
from cogs.framework.requests import REQUEST_TIMEOUT

_Response = discord.InteractionResponseType
RESPONSE_TIMEOUT = 3  # seconds; Discord takes no later response, and a player's next tap waits
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    """A token, and the message that it edits: the interaction's own, or one of its follow-ups."""

    client: discord.Client
    interaction_id: int
    application_id: int
    secret: str
    issued_at: float  # by the monotonic clock
    message: int | str = "@original"

    @property
    def _path(self) -> str:
        return f"{_WEBHOOK}/messages/{self.message}"

    async def defer(self, *, in_place: bool) -> None:
        if in_place:
            await self._respond({"type": _Response.deferred_message_update.value}, [])
        else:
            kind = _Response.deferred_channel_message.value
            await self._respond({"type": kind, "data": {"flags": EPHEMERAL}}, [])

    async def respond(self, shown: Screen, kept: Sent | None, *, in_place: bool) -> Sent:
        """The first response: the tapped message changed, or a new private one."""
        data, files = await body_of(shown, kept, 0 if in_place else EPHEMERAL)
        kind = _Response.message_update if in_place else _Response.channel_message
        body = {"type": kind.value, "data": data}
        if kept:
            await self._respond(body, files)
            return kept.with_parts_of(shown)
        answer = await self._respond(body, files, with_response="1")
        return Sent.of(answer["resource"]["message"], shown)

    async def edit(self, shown: Screen, kept: Sent | None = None) -> Sent:
        """Upload the pictures, or with `kept` list those that the message has."""
        return Sent.of(await self._request("PATCH", self._path, *await body_of(shown, kept)), shown)

    async def follow_up(self, shown: Screen, *, private: bool = True) -> Sent:
        body, files = await body_of(shown, flags=EPHEMERAL if private else 0)
        return Sent.of(await self._request("POST", _WEBHOOK, body, files, wait="1"), shown)

    async def delete(self) -> None:
        await self._request("DELETE", self._path, None, [])

    async def _respond(self, body: Part, files: list[discord.File], **query: str) -> Any:
        ids = {"webhook_id": self.interaction_id, "webhook_token": self.secret}
        async with asyncio.timeout(RESPONSE_TIMEOUT):
            return await undocumented.token_request(
                self.client, "POST", _CALLBACK, ids, body, files, query
            )

    async def _request(
        self, method: str, path: str, body: Part | None, files: list[discord.File], **query: str
    ) -> Any:
        ids = {"webhook_id": self.application_id, "webhook_token": self.secret}
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await undocumented.token_request(
                self.client, method, path, ids, body, files, query
            )
