"""Marks a table's invitations once it has closed, so that none goes on calling people to it."""

import logging
from dataclasses import replace

from cogs.framework.delivery import Address, Courier
from cogs.framework.errors import REQUEST_ERRORS, describe
from cogs.tables.screens import invitations
from rummy_bot.model.table import Table

log = logging.getLogger(__name__)


class InvitationCloser:
    """Each edit is tried once. If it fails, the Join button still says that the table is closed."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._tables = courier.services.tables
        self._alarms = courier.alarms(self._close, "An invitation of table")
        self._tables.listeners.append(self._changed)

    def _changed(self, table: Table) -> None:
        if table.invitations and not table.status.is_open:
            self._alarms.set(table.id)

    async def _close(self, table_id: int) -> None:
        table = await self._courier.services.directory.find(table_id)
        if not table or not table.invitations:
            return
        shown = invitations.closed(await self._courier.words(table))
        for channel_id, message_id in table.invitations:
            address = Address(table.server_id, channel_id, table.language)
            try:
                await self._courier.edit(address, message_id, shown)
            except REQUEST_ERRORS as error:
                log.info("An invitation of table %x stays as it is: %s", table_id, describe(error))
        await self._tables.change(table_id, lambda now, _: replace(now, invitations=()))
