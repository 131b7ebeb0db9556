"""Delivers public messages, for the tables and for every feature.

A feature stores what it has shown, so whatever a crash left undelivered is still due. An alarm
from `Courier.alarms` compares that with the feature's state, sends what is missing, and stores the
result. Changes that pile up meanwhile are merged, and the latest state wins.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import NamedTuple, Protocol

import discord
from cachetools import LRUCache

from cogs.framework import posting
from cogs.framework.components import Screen
from cogs.framework.conditions import DiscordConditions
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, describe, is_transient
from cogs.framework.payloads import Sent
from cogs.framework.permissions import may_write
from cogs.framework.send_queue import PUBLIC, SendQueue
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.support.alarms import Alarms, Work
from rummy_bot.support.rate_limits import TokenBucket
from rummy_bot.tables.services.container import Services

log = logging.getLogger(__name__)

# All features share this much of Discord's 50, because much of their work falls on the full hour.
REQUESTS_A_SECOND = 8
MOST_REPOSTS = 3

_TEMPORARY_ERRORS = (*REQUEST_ERRORS, Unavailable, Refusal)
_UNEDITABLE = (ApiErrorCode.UNKNOWN_MESSAGE, ApiErrorCode.OLD_MESSAGE, ApiErrorCode.ARCHIVED)


class Destination(Protocol):
    """Where a public message goes: a table, a night or an `Address`.

    Its language is used if the server has chosen none.
    """

    @property
    def server_id(self) -> int: ...
    @property
    def channel_id(self) -> int: ...
    @property
    def language(self) -> str: ...


class Address(NamedTuple):
    server_id: int
    channel_id: int
    language: str


class Courier:
    """Sends public messages.

    Each request waits for its turn, and raises one of `REQUEST_ERRORS` if it fails.

    If Discord refuses a message's upload, the message goes out as text.
    """

    def __init__(
        self,
        client: discord.Client,
        services: Services,
        send_queue: SendQueue,
        conditions: DiscordConditions,
    ) -> None:
        self.client = client
        self.services = services
        self._send_queue = send_queue
        self._conditions = conditions
        self._alarms: list[Alarms] = []
        self._bucket = TokenBucket(
            services.clock, per_second=REQUESTS_A_SECOND, burst=2 * REQUESTS_A_SECOND
        )

    def alarms(self, work: Work, name: str) -> Alarms:
        """Make alarms for work that has to be tried again when Discord or the database fails."""
        self._alarms.append(Alarms(self.services.clock, work, name, _TEMPORARY_ERRORS, describe))
        return self._alarms[-1]

    async def stop(self, seconds: float) -> None:
        await asyncio.gather(*(alarms.stop(seconds) for alarms in self._alarms))

    async def words(self, to: Destination) -> Words:
        server = await self.services.profiles.server(to.server_id)
        return words_in(server.language or to.language)

    async def wait_turn(self) -> None:
        """Let answers to taps and updates of panels go first. Call it before any other request."""
        await self._bucket.take()
        await self._send_queue.wait(PUBLIC)

    async def post(self, to: Destination, shown: Screen, key: str, *, routine: bool = True) -> int:
        """Return the new message's id. Posting the same `key` again within minutes adds none."""
        request = partial(posting.post, self.client, to.channel_id, key=key, routine=routine)
        return (await self._send(to, shown, request)).id

    async def edit(
        self,
        to: Destination,
        message_id: int,
        shown: Screen,
        late: Callable[[], object] | None = None,
    ) -> bool:
        """Edit a message. Return False if it is deleted, too old to edit, or in an archived thread.

        `late` is called if the edit times out and arrives after all, perhaps on top of a newer one.
        """
        request = partial(posting.edit, self.client, to.channel_id, message_id, late=late)
        try:
            await self._send(to, shown, request)
        except discord.HTTPException as error:
            if error.code not in _UNEDITABLE:
                raise
            return False
        return True

    async def delete(self, to: Destination, message_id: int) -> None:
        await self.wait_turn()
        try:
            await posting.delete(self.client, to.channel_id, message_id)
        except discord.HTTPException as error:
            if error.code not in _UNEDITABLE:
                raise

    async def _send(
        self, to: Destination, shown: Screen, request: Callable[[Screen], Awaitable[Sent]]
    ) -> Sent:
        await self.wait_turn()
        if not shown.filenames():
            return await request(shown)
        if self._conditions.takes_uploads(to.server_id):
            try:
                return await request(shown)
            except discord.HTTPException as error:
                may_attach = not self._lacks_only_attach_files(to)
                if not self._conditions.is_refused_upload(
                    to.server_id, error, may_attach=may_attach
                ):
                    raise
                log.warning("An upload was refused: %s", describe(error))
        return await request(shown.as_text((await self.words(to))("uploads-limited")))

    def _lacks_only_attach_files(self, to: Destination) -> bool:
        guild = self.client.get_guild(to.server_id)
        if guild is None or (channel := guild.get_channel_or_thread(to.channel_id)) is None:
            return False
        has = channel.permissions_for(guild.me)
        return may_write(has, channel) and not has.attach_files


class RepostLimit:
    """Keeps the bot from reposting for ever against another bot that deletes its messages."""

    def __init__(self) -> None:
        self._counts: LRUCache[Hashable, int] = LRUCache(5000)

    def allows(self, key: Hashable) -> bool:
        """Count one repost, and say whether this key has had at most `MOST_REPOSTS`."""
        self._counts[key] = self._counts.get(key, 0) + 1
        return self._counts[key] <= MOST_REPOSTS


def give_up_if_final(error: Exception, what: str) -> None:
    """Log a failed request that Discord will never accept. Raise any other, for a later retry."""
    if is_transient(error):
        raise error
    log.warning("%s was refused: %s", what, describe(error))
