"""Gives the tables back the time in which people couldn't play."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.support.clock import DAY, MINUTE
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import deadline
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)

DATABASE = "database"
RETRY_SECONDS = 5
# A shorter outage isn't worth a write to every table.
_BRIEF_SECONDS = 5
_TABLES_AT_ONCE = 50
_SUSPENDED = "the process"
_Shift = Callable[[Table, Moment, float], Table]


class Outages:
    """Stops people's timers from the first `hold` until every cause has had its `release`.

    The stored heartbeat shows for how long a process was down, which it can't note by itself.
    """

    def __init__(self, tables: TableService, beat: float, when_over: Callable[[], None]) -> None:
        self._tables = tables
        self._clock = tables.clock
        self._beat = beat
        self._when_over = when_over
        # Each is given a server's id, and calls `hold` if it finds that its people can't play.
        self.checks: list[Callable[[int], Awaitable[None]]] = []
        self._held: set[str] = set()
        # A cause that has ended stays here until the tables have been given its time back.
        self._ending: list[str] = []
        self._since = 0.0
        self._last_beat: float | None = None
        # This is the system clock less the monotonic clock, as of the last beat.
        self._clock_offset = -math.inf
        self._retries = TaskSet()

    @property
    def causes(self) -> set[str]:
        return {*self._held, *self._ending}

    def hold(self, cause: str, since: float | None = None) -> None:
        since = self._clock.now() if since is None else since
        self._since = min(self._since, since) if self._held else since
        self._held.add(cause)

    async def release(self, cause: str) -> None:
        if cause not in self._held:
            return
        self._held.remove(cause)
        if self._held:
            return
        since = self._since
        self._ending.append(cause)
        try:
            if cause == DATABASE or self._clock.now() - since > _BRIEF_SECONDS:
                await self._store_beat()
                await self._give_back(max(0, self._clock.now() - since))
        except Unavailable:
            self._hold_for_database(since)
        finally:
            self._ending.remove(cause)
        if not self.causes:
            self._when_over()

    async def can_play(self, server_id: int) -> bool:
        """Look for an outage that nobody has noticed yet, before a turn is taken from a player."""
        for check in self.checks:
            await check(server_id)
        return not self.causes

    async def notice_suspension(self) -> None:
        """Treat missing heartbeats as an outage: the machine was suspended, as laptops are."""
        last = self._last_beat
        if last and not self.causes and self._clock.now() - last > self._beat + MINUTE:
            self.hold(_SUSPENDED, last)
            await self.release(_SUSPENDED)

    async def _notice_clock_set_back(self) -> None:
        """Move the tables' times back with the clock, or they would wait for it to catch up."""
        was, self._clock_offset = self._clock_offset, self._clock.now() - self._clock.monotonic()
        if (seconds := was - self._clock_offset) > _BRIEF_SECONDS:
            log.warning("The system clock was set back by %d s, and the tables follow it", seconds)
            tables = [table.id for table in self._tables.in_memory() if table.status.is_open]
            await self._change_all(tables, _with_clock_set_back, seconds)

    async def beat(self) -> None:
        """Store the heartbeat. If that fails, the database counts as down and all timers stop.

        A failure at one table never counts, because it mustn't stop the others.
        """
        await self._notice_clock_set_back()
        await self.notice_suspension()
        # No beat is stored during an outage, so a restart in it gives all of its time back.
        if self.causes:
            return
        try:
            await self._store_beat()
        except Unavailable as error:
            log.warning("The database is unavailable, so timers stand still: %s", error)
            self._hold_for_database(self._last_beat)

    async def stop(self) -> None:
        await self._retries.finish(0)

    async def _store_beat(self) -> None:
        now = self._clock.now()
        await self._tables.store.upkeep.beat(self._tables.shards, now)
        self._last_beat = now

    def _hold_for_database(self, since: float | None) -> None:
        if DATABASE not in self._held:
            self._retries.start(self._try_database_again(), "Waiting for the database")
        self.hold(DATABASE, since)

    async def _try_database_again(self) -> None:
        await self._clock.sleep(RETRY_SECONDS)
        await self.release(DATABASE)

    async def _give_back(self, seconds: float) -> None:
        tables = self._tables
        # A timer with hours to run won't miss a few seconds.
        reach = DAY if seconds > MINUTE else 15 * MINUTE
        timed = list(await tables.store.games.due(tables.shards, self._clock.now() + reach))
        await self._change_all(timed, _with_time_given_back, seconds)

    async def _change_all(self, table_ids: list[int], how: _Shift, seconds: float) -> None:
        for start in range(0, len(table_ids), _TABLES_AT_ONCE):
            batch = table_ids[start : start + _TABLES_AT_ONCE]
            await asyncio.gather(*(self._change(table_id, how, seconds) for table_id in batch))

    async def _change(self, table_id: int, how: _Shift, seconds: float) -> None:
        try:
            await self._tables.change(table_id, how, seconds)
        except Exception as error:
            log_failure(log, f"Table {table_id:x} didn't get its time back", error)


def _with_clock_set_back(table: Table, moment: Moment, seconds: float) -> Table:
    """Move the table's times back with the clock.

    Only future times are moved, because the others may have been noted since the change.
    """
    times: dict[str, Any] = {
        name: min(moment.now, at - seconds)
        for name in ("since", "active_at", "paused_at")
        if (at := getattr(table, name)) and at > moment.now
    }
    return replace(table, **times, news=table.news + bool(deadline(table))) if times else table


def _with_time_given_back(table: Table, moment: Moment, seconds: float) -> Table:
    if not table.status.is_open:
        return table

    def later(time: float) -> float:
        return min(moment.now, time + seconds)

    return replace(
        table,
        since=later(table.since),
        active_at=later(table.active_at),
        paused_at=table.paused_at and later(table.paused_at),
        # The board shows these times.
        news=table.news + bool(deadline(table) or table.paused_at),
    )
