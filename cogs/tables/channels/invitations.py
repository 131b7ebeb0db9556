"""Marks a table's invitations once it has closed, so that none goes on calling people to it."""

import logging
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.framework import posting
from cogs.framework.errors import REQUEST_ERRORS, describe
from cogs.framework.send_queue import PUBLIC, SendQueue
from cogs.tables.screens import invitations
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)


class InvitationCloser:
    """It tries once. The Join of an invitation that was missed gives the same answer."""

    def __init__(
        self, client: discord.Client, tables: TableService, profiles: Profiles, queue: SendQueue
    ) -> None:
        self._client = client
        self._tables = tables
        self._profiles = profiles
        self._queue = queue
        self._busy: set[int] = set()
        self._tasks = TaskSet()
        tables.listeners.append(self._changed)

    async def stop(self, seconds: float) -> None:
        await self._tasks.finish(seconds)

    def _changed(self, table: Table) -> None:
        if table.invitations and not table.status.is_open and table.id not in self._busy:
            self._busy.add(table.id)
            self._tasks.start(self._close(table), f"The invitations of table {table.id:x}")

    async def _close(self, table: Table) -> None:
        with suppress(Unavailable, Refusal):
            try:
                await self._mark(table)
                await self._tables.change(table.id, lambda now, _: replace(now, invitations=()))
            finally:
                self._busy.discard(table.id)

    async def _mark(self, table: Table) -> None:
        server = await self._profiles.server(table.server_id)
        shown = invitations.closed(words_in(server.language or table.language))
        for channel_id, message_id in table.invitations:
            await self._queue.wait(PUBLIC)
            try:
                await posting.edit(self._client, channel_id, message_id, shown)
            except REQUEST_ERRORS as error:
                log.info("An invitation of table %x stays as it is: %s", table.id, describe(error))
