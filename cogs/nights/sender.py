"""What a night's requests to Discord share: their pace, their language and their refusals."""

import logging
from dataclasses import replace
from typing import Any

import discord

from cogs.framework import permissions, posting
from cogs.framework.components import Screen
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, code_of, describe, is_transient
from cogs.framework.payloads import Sent
from cogs.framework.send_queue import PUBLIC, SendQueue
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.nights import course
from rummy_bot.nights.model import Night
from rummy_bot.nights.service import NightService
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.services.container import Services

log = logging.getLogger(__name__)

PASSING = (*REQUEST_ERRORS, Unavailable, Refusal)
"""After these the work is still due, and is tried again."""

# For all nights together, of Discord's 50. Many begin on the same full hour.
REQUESTS_A_SECOND = 8
_BURST_SECONDS = 2


class Sender:
    def __init__(
        self, client: discord.Client, nights: NightService, services: Services, queue: SendQueue
    ) -> None:
        self.client = client
        self.nights = nights
        self.clock = services.clock
        self._profiles = services.profiles
        self._queue = queue
        self._free_at = float("-inf")

    async def words(self, night: Night) -> Words:
        return words_in((await self._profiles.server(night.server_id)).language or night.language)

    async def wait_turn(self) -> None:
        """Call this before each request. Answers to taps and panels' updates go first."""
        now = self.clock.monotonic()
        self._free_at = max(self._free_at, now - _BURST_SECONDS) + 1 / REQUESTS_A_SECOND
        if self._free_at > now:
            await self.clock.sleep(self._free_at - now)
        await self._queue.wait(PUBLIC)

    async def post(self, channel_id: int, shown: Screen, key: str, *, routine: bool = True) -> Sent:
        await self.wait_turn()
        return await posting.post(self.client, channel_id, shown, key, routine=routine)

    def may(self, night: Night, needed: tuple[str, ...]) -> bool:
        """False if Discord is known to refuse, because it bans an address that is refused often."""
        server = self.client.get_guild(night.server_id)
        channel = server and server.get_channel(night.channel_id)
        if not server or not channel:
            return True
        return not permissions.lacking(channel.permissions_for(server.me), needed)

    async def note_posted(self, night: Night, **changes: Any) -> None:
        def posted(now: Night, _moment: Moment) -> Night:
            return replace(now, posts=replace(now.posts, **changes))

        await self.nights.change(night.id, posted)

    async def note_sitting(self, night: Night, table_id: int, **changes: Any) -> None:
        await self.nights.change(night.id, lambda now, _: now.with_sitting(table_id, **changes))

    def give_up(self, night: Night, error: discord.HTTPException) -> None:
        """Return if Discord refuses for good, and raise the error again if it may yet relent."""
        if is_transient(error):
            raise error
        log.warning("A request for night %x was refused: %s", night.id, describe(error))

    async def end_if_homeless(self, night: Night, error: discord.HTTPException) -> None:
        """`error` is the answer to a request in the night's own channel."""
        if code_of(error) in (ApiErrorCode.UNKNOWN_CHANNEL, ApiErrorCode.UNKNOWN_SERVER):
            await self.nights.change(night.id, course.end)
