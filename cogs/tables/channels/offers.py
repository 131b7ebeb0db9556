"""Takes away the message that offers to finish a match, once the offer is settled."""

from contextlib import suppress

from cogs.framework.delivery import Courier
from cogs.framework.errors import REQUEST_ERRORS
from rummy_bot.model.table import Table


class OfferPosts:
    """The messages are known only in memory, so a restart leaves them. Their buttons still work."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._message_ids: dict[int, list[int]] = {}
        self._alarms = courier.alarms(self._delete_if_settled, "An offer at table")
        courier.services.tables.listeners.append(self._changed)

    def keep(self, table_id: int, message_id: int) -> None:
        self._message_ids.setdefault(table_id, []).append(message_id)
        # The offer may have been settled while its message was being posted.
        self._alarms.set(table_id)

    def _changed(self, table: Table) -> None:
        if table.id in self._message_ids:
            self._alarms.set(table.id)

    async def _delete_if_settled(self, table_id: int) -> None:
        table = await self._courier.services.directory.find(table_id)
        if table and not (table.offered_by and table.status.is_open):
            for message_id in self._message_ids.pop(table_id, ()):
                with suppress(*REQUEST_ERRORS):
                    await self._courier.delete(table, message_id)
