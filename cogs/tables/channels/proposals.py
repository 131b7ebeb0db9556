"""Takes away the messages that ask about a proposal, once it is settled."""

from contextlib import suppress

import discord

from cogs.framework import posting
from cogs.framework.errors import REQUEST_ERRORS
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.services.table_service import TableService


class ProposalPosts:
    """They are known only in memory. One that outlives a restart says so when it is tapped."""

    def __init__(self, client: discord.Client, tables: TableService) -> None:
        self._client = client
        self._tables = tables
        self._standing: dict[int, tuple[object, list[int]]] = {}
        self._tasks = TaskSet()
        tables.listeners.append(self._changed)

    async def keep(self, table: Table, message_ids: list[int]) -> None:
        """These messages ask about the proposal of this version of the table."""
        _, earlier = self._standing.get(table.id, (None, []))
        self._standing[table.id] = table.proposal, earlier + message_ids
        # It may have been settled while they were being posted.
        self._changed(await self._tables.get(table.id))

    async def stop(self, seconds: float) -> None:
        await self._tasks.finish(seconds)

    def _changed(self, table: Table) -> None:
        standing = self._standing.get(table.id)
        if standing and (standing[0] is not table.proposal or not table.status.is_open):
            del self._standing[table.id]
            self._tasks.start(self._delete(table, standing[1]), "Deleting a proposal")

    async def _delete(self, table: Table, message_ids: list[int]) -> None:
        for message_id in message_ids:
            with suppress(*REQUEST_ERRORS):
                await posting.delete(self._client, table.channel_id, message_id)
