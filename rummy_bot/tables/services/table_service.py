"""Loads, caches and commits tables. Every change to a table goes through this service."""

import logging
from dataclasses import replace
from functools import partial
from random import Random

from cachetools import LRUCache

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.tables.changes.play import live_turn, outline
from rummy_bot.tables.changes.tally import tally
from rummy_bot.tables.changes.timing import computer_is_next, next_chore
from rummy_bot.tables.services.change_service import ChangeService

log = logging.getLogger(__name__)

CACHED_TABLES = 1500
# A closed table is seldom read again, so it counts as this many open ones and soon makes way.
_CLOSED_WEIGHT = 20


class TableService(ChangeService[Table]):
    noun = "table"

    def __init__(
        self, store: Store, clock: Clock, chance: Random, shards: Shards, pace: float
    ) -> None:
        super().__init__(clock, chance, shards)
        self.store = store
        self.pace = pace
        self._cache: LRUCache[int, Table] = LRUCache(CACHED_TABLES, _weight)

    def cached(self, table_id: int) -> Table | None:
        return self._cache.get(table_id)

    def in_memory(self) -> list[Table]:
        return list(self._cache.values())

    async def get(self, table_id: int) -> Table:
        """Return the table as it was last committed."""
        if table := self._cache.get(table_id):
            return table
        async with self._locks[table_id]:
            return await self._load(table_id)

    async def evict(self, table_id: int) -> None:
        async with self._locks[table_id]:
            self._cache.pop(table_id, None)

    async def _load(self, table_id: int) -> Table:
        if table := self._cache.get(table_id):
            return table
        if (table := await self.store.games.load(table_id)) is None:
            raise Refusal(TableCode.NO_TABLE)
        self._remember(table)
        if table.status is Status.DAMAGED and table.undelivered:
            # Loading has just found the table damaged, and its players have to be told.
            self.notify(table)
        return table

    async def _commit(self, before: Table | None, after: Table) -> Table:
        if before and _is_news(before, after):
            after = replace(after, news=after.news + 1)
        chore = None if after.undelivered else next_chore(after, self.pace)
        due_at = 0 if after.undelivered else chore[0] if chore else None
        moves = after.unsaved
        after = replace(after, revision=after.revision + 1, due_at=due_at, unsaved=())
        closing = before and before.status is Status.PLAYING and not after.status.is_open
        counting = None
        if closing and after.counted:
            counting = self.store.results.counting(after, self.clock.now(), partial(tally, after))
        try:
            await self.store.games.save(before, after, counting, moves)
        except BaseException:
            # The commit may have gone through all the same, so the table must be read again.
            self._cache.pop(after.id, None)
            raise
        if not before or before.status is not after.status:
            log.info("Table %x (%s): %s", after.id, after.rules.mode, after.status)
        return self._remember(after)

    def _remember(self, table: Table) -> Table:
        if self.shards.own(table.server_id):
            self._cache[table.id] = table
        return table


def _weight(table: Table) -> int:
    return 1 if table.status.is_open else _CLOSED_WEIGHT


def _is_news(before: Table, after: Table) -> bool:
    """Say whether the board must be updated. It isn't while computers are next to move."""
    if before.is_solo or after.is_solo:
        # The board of a solo game is one line, which says nothing of the play.
        return (before.is_solo, before.status) != (after.is_solo, after.status)
    if computer_is_next(after) and after.hand_number == before.hand_number:
        return False
    return live_turn(before) != live_turn(after) or outline(before) != outline(after)
