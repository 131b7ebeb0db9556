"""Cloudflare, Discord's firewall, bans an address that sends too many bad requests.

Each request during a ban prolongs it, so the bot sends none until it is over.
"""

import logging
import math
from http import HTTPStatus

import aiohttp
import discord

from cogs.framework.conditions import DiscordConditions
from rummy_bot.support.alarms import Alarms
from rummy_bot.support.clock import HOUR, MINUTE
from rummy_bot.tables.services.outages import Outages

log = logging.getLogger(__name__)

_OUTAGE = "Discord's API"


class Banned(discord.RateLimited):
    """The request wasn't sent, because the address is banned for `retry_after` more seconds."""


def ban_seconds(retry_after: str) -> int:
    return int(retry_after) if retry_after.isdecimal() else HOUR


def ban_advice(seconds: float) -> str:
    return (
        "Discord's firewall, Cloudflare, has banned this machine's address for too many requests; "
        "on shared hosting they may be a neighbour's. Every new start prolongs the ban, so wait "
        f"{math.ceil(seconds / MINUTE)} min. If it keeps coming back, get an address of your own."
    )


class BanWatcher:
    """Holds back all requests during a ban, and stops the players' timers meanwhile."""

    def __init__(self, conditions: DiscordConditions, outages: Outages) -> None:
        self._conditions = conditions
        self._outages = outages
        self._clock = conditions.clock
        self._alarms = Alarms(self._clock, self._end_when_over, "The end of ban")

    async def stop(self) -> None:
        await self._alarms.stop(0)

    async def watch(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """A middleware for all of the bot's requests."""
        # The gateway is spared, because discord.py would give up a shard for good on this error.
        if not request.url.raw_path.startswith("/api/"):
            return await send(request)
        if seconds := self._conditions.banned_for:
            raise Banned(seconds)
        answer = await send(request)
        if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
            self._note_limit(answer)
        return answer

    def _note_limit(self, answer: aiohttp.ClientResponse) -> None:
        # Discord's own rate limits are JSON, and have passed through a server that adds Via.
        if "Via" in answer.headers and answer.content_type == "application/json":
            return
        seconds = ban_seconds(answer.headers.get("Retry-After", ""))
        if not self._conditions.banned_for:
            log.warning("%s Games stand still until then.", ban_advice(seconds))
        self._conditions.note_ban(seconds)
        self._outages.hold(_OUTAGE)
        self._alarms.set(0)

    async def _end_when_over(self, _key: int) -> float | None:
        if seconds := self._conditions.banned_for:
            return self._clock.now() + seconds
        log.info("Cloudflare's ban is over, and games go on")
        await self._outages.release(_OUTAGE)
        return None
