"""Takes away the message that offers to finish a match, once the offer is settled."""

from contextlib import suppress

import discord

from cogs.framework import posting
from cogs.framework.errors import REQUEST_ERRORS
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.services.table_service import TableService


class OfferPosts:
    """The messages are known only in memory, so a restart leaves them. Their buttons still work."""

    def __init__(self, client: discord.Client, tables: TableService) -> None:
        self._client = client
        self._tables = tables
        self._standing: dict[int, list[int]] = {}
        self._tasks = TaskSet()
        tables.listeners.append(self._changed)

    async def keep(self, table_id: int, message_id: int) -> None:
        self._standing.setdefault(table_id, []).append(message_id)
        # The offer may have been settled while its message was being posted.
        self._changed(await self._tables.get(table_id))

    async def stop(self, seconds: float) -> None:
        await self._tasks.finish(seconds)

    def _changed(self, table: Table) -> None:
        settled = not (table.offered_by and table.status.is_open)
        if settled and (message_ids := self._standing.pop(table.id, None)):
            self._tasks.start(self._delete(table, message_ids), "Deleting an offer")

    async def _delete(self, table: Table, message_ids: list[int]) -> None:
        for message_id in message_ids:
            with suppress(*REQUEST_ERRORS):
                await posting.delete(self._client, table.channel_id, message_id)
