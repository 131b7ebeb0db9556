"""Runs each night's tables: opens them, calls their last hand, and takes their results.

Every check compares the night with its tables as they are stored. A table's end only brings the
next check forward, so an end that was missed in a crash is found all the same.
"""

import asyncio
from dataclasses import replace

from cachetools import LRUCache

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.nights import course, planning
from rummy_bot.nights.model import Night, Presence, Progress, Sitting, Stage
from rummy_bot.nights.service import NightService
from rummy_bot.support.alarms import Alarms
from rummy_bot.tables.changes import endings, seats
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.container import Services
from rummy_bot.tables.services.outages import RETRY_SECONDS


class Director:
    def __init__(self, nights: NightService, services: Services, link: str) -> None:
        """`link` is the action whose button a finished table shows in place of Rematch."""
        self._link = link
        self._nights = nights
        self._tables = services.tables
        self._directory = services.directory
        self._outages = services.scheduler.outages
        self._night_by_table: LRUCache[int, int] = LRUCache(20_000)
        self.alarms = Alarms(services.clock, self._check, "Night", (Unavailable, Refusal))
        services.tables.listeners.append(self._table_changed)

    def changed(self, night: Night) -> None:
        self.alarms.set(night.id)

    def _table_changed(self, table: Table) -> None:
        if not table.status.is_open and (night_id := self._night_by_table.pop(table.id, None)):
            self.alarms.set(night_id)

    async def _check(self, night_id: int) -> float | None:
        now = self._tables.clock.now()
        if not (night := await self._nights.find(night_id)):
            return None
        if night.stage is Stage.DRAFT:
            if (stale_at := night.seen_at + planning.DRAFT_SECONDS) > now:
                return stale_at
            await self._nights.discard(night_id)
            return None
        if self._outages.causes:
            # Nobody can play. The next check finds a gap, and gives the round that time back.
            return now + RETRY_SECONDS
        if course.is_due(night, now):
            night = await self._nights.change(night_id, course.advance)
        for sitting in night.sittings:
            if not sitting.is_over:
                await self._check_table(night, sitting, now)
        if not night.stage.is_open:
            return None
        stop_at = night.round and night.round.stop_at
        return min(course.due_at(night), stop_at) if stop_at else course.due_at(night)

    async def _check_table(self, night: Night, sitting: Sitting, now: float) -> None:
        current, change = night.rounds[-1], self._tables.change
        stopped = not night.stage.is_open or (current.stop_at or now + 1) <= now
        self._night_by_table[sitting.table_id] = night.id
        table = await self._directory.find(sitting.table_id) if sitting.thread_id else None
        if table is None:
            if not (stopped or sitting.thread_id):
                return
            table = None if stopped else await self._opened(night, sitting)
        if table and table.status.is_open:
            if not night.stage.is_open:
                table = await change(table.id, seats.close, Status.ENDED)
            elif stopped:
                table = await change(table.id, endings.finish)
            else:
                table = await self._kept_in_step(night, sitting, table)
        if table is None or not table.status.is_open:
            await self._nights.change(night.id, course.counted, sitting.table_id, table)
        elif sitting.progress is Progress.WAITING:
            await self._nights.change(night.id, course.seated, sitting.table_id)
        # A night may have a hundred tables, and a tap must not wait for them all.
        await asyncio.sleep(0)

    async def _opened(self, night: Night, sitting: Sitting) -> Table | None:
        """Open the sitting's table, or return None if all its people have left since the draw."""
        assert sitting.thread_id is not None
        guests = [
            Guest(each.person_id, each.user_id, each.name, each.language)
            for each in night.at(sitting)
            if each.user_id and each.presence is Presence.IN
        ]
        if not guests:
            return None
        computers = [None] * (night.plan.rules.seats[0] - len(guests))
        options = planning.table_options(night.plan, len(guests) + len(computers))
        # Someone quick may have started a game of their own in the new thread.
        if (there := await self._directory.latest_in(sitting.thread_id)) and there.status.is_open:
            await self._tables.change(there.id, seats.close, Status.ENDED)
        return await self._directory.arrange(
            Place(night.server_id, sitting.thread_id, night.channel_id),
            [*guests, *computers],
            replace(options, leads_to=self._link),
            table_id=sitting.table_id,
        )

    async def _kept_in_step(self, night: Night, sitting: Sitting, table: Table) -> Table:
        for entrant in night.at(sitting):
            if entrant.user_id and entrant.presence is Presence.REMOVED:
                table = await self._tables.change(table.id, seats.unseat, entrant.user_id)
        if night.rounds[-1].last_hand:
            table = await self._tables.change(table.id, endings.call_last_hand)
        return table
