"""Waking stored things, such as a night, when they have something to do."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from rummy_bot.support.clock import HOUR, Clock
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import TaskSet

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 2, 5, 15, 30, 60)
# A sleep doesn't count the time in which the machine was suspended, so a long one would end late.
_LONGEST_SLEEP = HOUR / 4
_LEAST_SLEEP = 0.001  # a sleep may end a little early, and a ring never does


class Alarms:
    """Calls `ring` for a key when its time has come, and never twice at once for one key.

    `ring` does whatever is due and returns when to be called next, if at all. If it fails, it is
    called again after a pause. Failures of the `expected` kinds are only warned about, by their
    type, because their text may hold an address.
    """

    def __init__(
        self,
        clock: Clock,
        ring: Callable[[int], Awaitable[float | None]],
        what: str,
        expected: tuple[type[Exception], ...] = (),
    ) -> None:
        self._clock = clock
        self._ring = ring
        self._what = what
        self._expected = expected
        self._sleeping: dict[int, tuple[float, asyncio.Task[None]]] = {}
        self._ringing: dict[int, list[float]] = {}  # the times that were set meanwhile
        self._failures: dict[int, int] = {}
        self._sleepers = TaskSet()
        self._runs = TaskSet()
        self._stopped = False

    def set(self, key: int, when: float = 0) -> None:
        """Ring at this time, or by default at once. An alarm that is set earlier stays."""
        if self._stopped:
            return None
        if key in self._ringing:
            return self._ringing[key].append(when)
        if alarm := self._sleeping.get(key):
            if alarm[0] <= when:
                return None
            alarm[1].cancel()
        self._sleeping[key] = when, self._sleepers.start(self._sleep(key, when), "An alarm")

    async def stop(self, seconds: float) -> None:
        self._stopped = True
        await self._sleepers.finish(0)
        await self._runs.finish(seconds)

    async def _sleep(self, key: int, when: float) -> None:
        while (wait := when - self._clock.now()) > 0:
            await self._clock.sleep(min(max(wait, _LEAST_SLEEP), _LONGEST_SLEEP))
        del self._sleeping[key]
        self._ringing[key] = []
        self._runs.start(self._run(key), f"{self._what} {key:x}")

    async def _run(self, key: int) -> None:
        try:
            again = await self._ring(key)
            self._failures.pop(key, None)
        except Exception as error:
            if isinstance(error, self._expected):
                log.warning("%s %x has to wait: %s", self._what, key, type(error).__name__)
            else:
                log_failure(log, f"{self._what} {key:x} failed", error)
            failures = self._failures[key] = self._failures.get(key, 0) + 1
            again = self._clock.now() + RETRY_SECONDS[min(failures, len(RETRY_SECONDS)) - 1]
        times = self._ringing.pop(key) + ([] if again is None else [again])
        if times:
            self.set(key, min(times))
