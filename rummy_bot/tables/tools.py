"""Small things that a long-running process needs: a bounded cache, locks, tasks and a safe log."""

import asyncio
import logging
import re
import traceback
from collections import OrderedDict
from collections.abc import Coroutine, Hashable
from contextlib import suppress
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

# Python's own messages for these name types and attributes, never values.
_QUOTABLE = (AttributeError, IndexError, NameError, TypeError)
_FRAME = re.compile(r'^  File ".+", line \d+, in .+', re.MULTILINE)


def log_failure(logger: logging.Logger, what: str, error: BaseException) -> None:
    """Log an error's kind and where it was raised. Its message could hold cards or a token."""
    kind = repr(error) if isinstance(error, _QUOTABLE) else type(error).__name__
    # From the text, since a worker process's frames arrive only as that.
    frames = _FRAME.findall("".join(traceback.format_exception(error)))
    logger.error("%s: %s", what, "\n".join([kind, *frames]))


class Recent(Generic[Key, Value]):
    """A mapping that forgets what was used longest ago."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._items: OrderedDict[Key, Value] = OrderedDict()

    def __len__(self) -> int:
        return len(self._items)

    def get(self, key: Key) -> Value | None:
        if key in self._items:
            self._items.move_to_end(key)
        return self._items.get(key)

    def put(self, key: Key, value: Value) -> Value:
        self._items[key] = value
        self._items.move_to_end(key)
        if len(self._items) > self._most:
            self._items.popitem(last=False)
        return value

    def drop(self, key: Key) -> None:
        self._items.pop(key, None)

    def values(self) -> list[Value]:
        return list(self._items.values())


class Locks:
    """A lock for each id, kept only while someone holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.get(key) or self._locks.setdefault(key, asyncio.Lock())


class Background:
    """Tasks whose failures are logged, and which can be waited for at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any], name: str) -> asyncio.Task[Any]:
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def include_current(self) -> None:
        """Have `finish` wait for the running task too."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def finish(self, seconds: float) -> None:
        """Wait this long for the tasks and any that join them, then cancel what is left."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds or None):
                while self._tasks and seconds:
                    await asyncio.wait(self._tasks)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure(log, f"{task.get_name()} failed", error)
