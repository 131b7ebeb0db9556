"""The only way to change a table: lock it, change it, commit, unlock, and then announce it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVarTuple

from cachetools import LRUCache

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Conflict, TableCode
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.play import live_turn, outline
from rummy_bot.tables.changes.tally import tally
from rummy_bot.tables.changes.timing import computer_is_next, next_chore

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
Listener = Callable[[Table], None]

CACHED_TABLES = 1500
_TRIES = 3


class TableService:
    def __init__(
        self, store: Store, clock: Clock, chance: Random, shards: Shards, pace: float
    ) -> None:
        self.store = store
        self.clock = clock
        self.chance = chance
        self.shards = shards
        self.pace = pace
        self.listeners: list[Listener] = []
        self._cache: LRUCache[int, Table] = LRUCache(CACHED_TABLES)
        self._locks = Locks()

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self.chance)

    def cached(self, table_id: int) -> Table | None:
        return self._cache.get(table_id)

    def in_memory(self) -> list[Table]:
        return list(self._cache.values())

    async def get(self, table_id: int) -> Table:
        """The table as last committed."""
        if table := self._cache.get(table_id):
            return table
        async with self._locks[table_id]:
            return await self._load(table_id)

    async def evict(self, table_id: int) -> None:
        async with self._locks[table_id]:
            self._cache.pop(table_id, None)

    async def add(self, table: Table) -> Table:
        """Store a new table. Raises `Conflict` if its channel or code is taken."""
        async with self._locks[table.id]:
            table = await self._commit(None, table)
        self.announce(table)
        return table

    async def change(
        self,
        table_id: int,
        how: Callable[[Table, Moment, *Arguments], Table],
        *arguments: *Arguments,
    ) -> Table:
        """Raises `Refusal`, or `Unavailable` from the database; then nothing has changed."""
        async with self._locks[table_id]:
            for _ in range(_TRIES):
                before = await self._load(table_id)
                after = how(before, self.moment(), *arguments)
                if after is before:
                    return before
                try:
                    after = await self._commit(before, after)
                    break
                except Conflict:
                    log.warning("Table %x was changed by another process", table_id)
            else:
                raise Refusal(TableCode.NOT_STORED)
        self.announce(after)
        return after

    def announce(self, table: Table) -> None:
        """Another process finds changes to its own tables by their `due_at`."""
        if not self.shards.own(table.server_id):
            return
        for listener in self.listeners:
            try:
                listener(table)
            except Exception as error:
                # The change is stored, so whoever made it must not hear that it failed.
                log_failure(log, f"A listener of table {table.id:x} failed", error)

    async def _load(self, table_id: int) -> Table:
        if table := self._cache.get(table_id):
            return table
        if (table := await self.store.games.load(table_id)) is None:
            raise Refusal(TableCode.NO_TABLE)
        self._remembered(table)
        if table.status is Status.DAMAGED and table.undelivered:
            # Loading it has set it aside.
            self.announce(table)
        return table

    async def _commit(self, before: Table | None, after: Table) -> Table:
        news = after.news + bool(before and _is_news(before, after))
        after = replace(after, revision=after.revision + 1, news=news)
        chore = next_chore(after, self.pace)
        after = replace(after, due_at=0 if after.undelivered else chore[0] if chore else None)
        closing = before and before.status is Status.PLAYING and not after.status.is_open
        counting = None
        if closing and after.scores and after.counted:
            counting = self.store.results.counting(after, self.clock.now(), partial(tally, after))
        try:
            await self.store.games.save(before, after, counting)
        except BaseException:
            # Only the database knows whether it took the commit.
            self._cache.pop(after.id, None)
            raise
        if not before or before.status is not after.status:
            log.info("Table %x (%s): %s", after.id, after.rules.mode, after.status)
        return self._remembered(replace(after, unsaved=()) if after.unsaved else after)

    def _remembered(self, table: Table) -> Table:
        if self.shards.own(table.server_id):
            self._cache[table.id] = table
        return table


def _is_news(before: Table, after: Table) -> bool:
    """The board changes once for a person's turn and the computers' turns that follow it."""
    if computer_is_next(after) and after.hand_number == before.hand_number:
        return False
    return live_turn(before) != live_turn(after) or outline(before) != outline(after)
