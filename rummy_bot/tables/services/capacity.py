"""Declines new tables while the bot is near its limit, so that running games stay quick."""

import logging
import math
from collections import deque
from collections.abc import Callable

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.support.clock import HOUR, MINUTE
from rummy_bot.tables.limits import Limits
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)

SAMPLES = 100
_SAMPLE_SECONDS = 0.1
# The bot is full once work was waiting in the first share of the samples, and has room again at
# the second. Samples are counted and not timed, so a stall of any length spoils only a few.
_FULL_SHARE, _ROOM_SHARE = 0.4, 0.2  # At the first, the event loop is about 80% busy.
_LIVE_SECONDS = 10 * MINUTE


class Capacity:
    def __init__(self, tables: TableService, limits: Limits) -> None:
        self._tables = tables
        self._limits = limits
        self._samples = deque([False] * SAMPLES, maxlen=SAMPLES)
        self._is_full = False
        self._declined_at = -math.inf

    def live_tables(self) -> int:
        """Count the open tables that were played at in the last ten minutes."""
        recently = self._tables.clock.now() - _LIVE_SECONDS
        return sum(t.status.is_open and t.active_at > recently for t in self._tables.in_memory())

    async def watch(self, has_backlog: Callable[[], bool]) -> None:
        """Keep sampling whether work is waiting. Without this, no table is ever declined."""
        while True:
            await self._tables.clock.sleep(_SAMPLE_SECONDS)
            self.note(has_backlog())

    def note(self, backlog: bool) -> None:
        self._samples.append(backlog)
        share = sum(self._samples) / SAMPLES
        self._is_full = share > _ROOM_SHARE if self._is_full else share >= _FULL_SHARE

    def require_room(self) -> None:
        """Call this before anything is made for a new table. Raises `Refusal` if there is none."""
        if not self._is_full or (live := self.live_tables()) < self._limits.tables_at_any_load:
            return
        now = self._tables.clock.monotonic()
        if now - self._declined_at > HOUR:
            log.warning(
                "The bot is at its limit with %d tables, and declines new ones until there is "
                "room. Running games go on. If this happens often, stop other programs on this "
                "machine, move the bot to a faster one, or see Sharding in docs/servers.md.",
                live,
            )
        self._declined_at = now
        raise Refusal(TableCode.BOT_FULL)
