"""Changes to results that have been counted already."""

from contextlib import suppress

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import Conflict, TableCode
from rummy_bot.model.table import Table
from rummy_bot.storage.recounts import StoredSums
from rummy_bot.storage.store import Store
from rummy_bot.support.tasks import Locks
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.changes.recounting import added_by, recount

_TRIES = 10


class Recounts:
    def __init__(self, store: Store, workers: WorkerPool) -> None:
        self._sums = StoredSums(store.database)
        self._workers = workers
        self._server_locks = Locks()

    async def take_back(self, table: Table) -> None:
        """Make stats, ratings and head-to-head records as if this match hadn't been played.

        A worker rates the later matches again while play goes on. If one more is rated in the
        meantime, the work starts over.
        """
        async with self._server_locks[table.server_id]:
            for _ in range(_TRIES):
                if (counted := await self._sums.counted(table)) is None:
                    return None
                ratings = await self._workers.run(recount, counted)
                hands, duels = added_by(table, counted)
                with suppress(Conflict):
                    return await self._sums.take_back(table, counted, ratings, hands, duels)
        raise Refusal(TableCode.NOT_STORED)

    async def start_afresh(self, server_id: int, now: float) -> None:
        """Make everyone on the server unrated, and keep the ratings that they had."""
        async with self._server_locks[server_id]:
            await self._sums.start_afresh(server_id, now)
