"""Runs slow work, such as a computer's turn, in other processes."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

from rummy_bot.support.logs import LOG_FORMAT

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

MOST_WORKERS = 3
# A computer's turn takes well under a second, so a job that takes this long is stuck.
LONGEST_JOB = 30.0
_LONGEST_IN_BACKGROUND = 300.0
_LOWEST_PRIORITY = 19
IDLE_SECONDS = 60  # A background worker ends after this long without a job, to free its memory.


def processes() -> Executor:
    """Make a pool of worker processes.

    Threads would share the interpreter's lock with the event loop, and delay every tap.
    """
    workers = min(MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_worker)


def _begin_worker() -> None:
    # Ctrl-C reaches the whole group, and the bot still needs its workers to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(format=LOG_FORMAT)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _run_job(job: Callable[[], Answer], seconds: float, low_priority: bool) -> Answer:
    """Run one job.

    A worker that is stuck ends itself, or every table would queue behind it for ever.
    """
    if not multiprocessing.parent_process():
        return job()
    if low_priority and sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()


class WorkerPool:
    def __init__(
        self,
        make_pool: Callable[[], Executor] = processes,
        longest: float = LONGEST_JOB,
        *,
        low_priority: bool = False,
    ) -> None:
        self._make_pool = make_pool
        self._longest = longest
        self._low_priority = low_priority
        self._pool = make_pool()
        self._jobs = 0
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, function: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        job = partial(_run_job, partial(function, *arguments), self._longest, self._low_priority)
        if self._idle:
            self._idle.cancel()
        self._jobs += 1
        try:
            return await self._run(job)
        finally:
            self._jobs -= 1
            is_idle = not self._jobs and isinstance(self._pool, ProcessPoolExecutor)
            if is_idle and self._low_priority:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end_workers)

    def _end_workers(self) -> None:
        # A pool starts its workers only when it gets a job.
        idle, self._pool = self._pool, self._make_pool()
        idle.shutdown(wait=False)

    async def _run(self, job: Callable[[], Answer]) -> Answer:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, job)
        except BrokenExecutor:
            if pool is self._pool:
                log.warning("A computer's process died; starting another")
                self._pool = self._make_pool()
            return await loop.run_in_executor(self._pool, job)

    def background(self) -> "WorkerPool":
        """Make a second pool for long jobs, which get only spare CPU time and so delay no turn."""
        return WorkerPool(self._make_pool, _LONGEST_IN_BACKGROUND, low_priority=True)

    def close(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._pool.shutdown(cancel_futures=True)
