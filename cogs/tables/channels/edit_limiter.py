"""Rationing the edits of public tables, which count against Discord's 50 requests a second.

A table that has to wait holds nothing up: its posts and pings still go at once, and when its
time comes one edit shows all that has happened since.
"""

import heapq
from collections.abc import Callable

from cogs.framework.send_queue import GLIMPSE, SendQueue
from rummy_bot.support.clock import Clock
from rummy_bot.support.rate_limits import TokenBucket
from rummy_bot.support.tasks import TaskSet

EDITS_A_SECOND = 12
BURST = 24
UNWATCHED_DELAY = 30
"""An edit that nobody is waiting for is queued as if it had come this many seconds later."""


class EditLimiter:
    def __init__(self, clock: Clock, send_queue: SendQueue, wake: Callable[[int], None]) -> None:
        """`wake` is called for a table whose time has come, and `allows` then says yes to it."""
        self._clock = clock
        self._send_queue = send_queue
        self._wake = wake
        self._bucket = TokenBucket(clock, per_second=EDITS_A_SECOND, burst=BURST)
        self._queue: list[tuple[float, int]] = []
        self._waiting: set[int] = set()
        self._granted: set[int] = set()
        self._tasks = TaskSet()

    def allows(self, table_id: int, *, watched: bool) -> bool:
        if table_id in self._granted:
            self._granted.remove(table_id)
            return True
        if not self._queue and self._bucket.try_take():
            return True
        if table_id not in self._waiting:
            if not self._queue:
                self._tasks.start(self._serve(), "Pacing edits")
            self._waiting.add(table_id)
            heapq.heappush(
                self._queue,
                (self._clock.monotonic() + (0 if watched else UNWATCHED_DELAY), table_id),
            )
        return False

    def withdraw(self, table_id: int) -> None:
        """Take a table out of the queue, because it needs no edit after all."""
        self._waiting.discard(table_id)
        self._granted.discard(table_id)

    async def stop(self) -> None:
        await self._tasks.finish(0)

    async def _serve(self) -> None:
        while self._queue:
            await self._bucket.take()
            # A bot that is short of CPU makes fewer edits.
            await self._send_queue.wait(GLIMPSE)
            self._grant_next()

    def _grant_next(self) -> None:
        while self._queue:
            _, table_id = heapq.heappop(self._queue)
            if table_id in self._waiting:
                self._waiting.remove(table_id)
                self._granted.add(table_id)
                return self._wake(table_id)
