"""The bot's one timer: it does the background work of a table, a night or a server when due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from rummy_bot.support.clock import MINUTE, Clock
from rummy_bot.support.logs import log_failure
from rummy_bot.support.retries import pause_after
from rummy_bot.support.tasks import TaskSet

log = logging.getLogger(__name__)

# A sleep doesn't count the time in which the machine was suspended, so a long one would end late.
_LONGEST_SLEEP = 15 * MINUTE
_SHORTEST_SLEEP = 0.001

Work = Callable[[int], Awaitable[float | None]]


class Alarms:
    """Calls `work` with a key when that key's alarm goes off, and never twice at once for one key.

    `work` reads the stored state, does whatever is due, and returns the time at which to call it
    next, or None. It must cope with being called early. If it raises, it is called again after a
    growing pause, which a new alarm doesn't cut short.
    """

    def __init__(
        self,
        clock: Clock,
        work: Work,
        name: str,
        expected: tuple[type[Exception], ...] = (),
        describe: Callable[[Exception], str] = lambda error: type(error).__name__,
    ) -> None:
        """An `expected` error is logged as a warning, in the words of `describe`."""
        self._clock = clock
        self._work = work
        self._name = name
        self._expected = expected
        self._describe = describe
        self._sleeping: dict[int, tuple[float, asyncio.Task[None]]] = {}
        self._set_while_running: dict[int, list[float]] = {}
        self._failures: dict[int, int] = {}
        self._sleepers = TaskSet()
        self._runs = TaskSet()
        self._stopped = False

    def set(self, key: int, when: float = 0) -> None:
        """Set the key's alarm to this time, by default now. An earlier alarm stays."""
        if key in self._set_while_running:
            self._set_while_running[key].append(when)
        elif key not in self._failures:
            self._run_after(key, when - self._clock.now())

    async def stop(self, seconds: float) -> None:
        """Drop all alarms, and give the work in progress this long to end."""
        self._stopped = True
        await self._sleepers.finish(0)
        await self._runs.finish(seconds)

    def _run_after(self, key: int, seconds: float) -> None:
        if self._stopped:
            return
        # Alarms are compared by the monotonic clock, because the host may set the other one.
        due = self._clock.monotonic() + seconds
        if key in self._sleeping:
            if seconds > 0 and self._sleeping[key][0] <= due + _SHORTEST_SLEEP:
                return
            self._sleeping.pop(key)[1].cancel()
        if seconds > 0:
            self._sleeping[key] = due, self._sleepers.start(self._sleep(key, seconds), "An alarm")
        else:
            self._set_while_running[key] = []
            self._runs.start(self._run(key), f"{self._name} {key:x}")

    async def _sleep(self, key: int, seconds: float) -> None:
        when = self._clock.now() + seconds
        while seconds > 0:
            await self._clock.sleep(min(max(seconds, _SHORTEST_SLEEP), _LONGEST_SLEEP))
            seconds = min(seconds - _LONGEST_SLEEP, when - self._clock.now())
        del self._sleeping[key]
        self._run_after(key, 0)

    async def _run(self, key: int) -> None:
        try:
            again = await self._work(key)
        except Exception as error:
            if isinstance(error, self._expected):
                log.warning("%s %x has to wait: %s", self._name, key, self._describe(error))
            else:
                log_failure(log, f"{self._name} {key:x} failed", error)
            del self._set_while_running[key]
            failures = self._failures[key] = self._failures.get(key, 0) + 1
            self._run_after(key, pause_after(failures))
            return
        self._failures.pop(key, None)
        if times := self._set_while_running.pop(key) + ([] if again is None else [again]):
            self.set(key, min(times))
