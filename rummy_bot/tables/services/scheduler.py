"""Does each table's next chore when it is due.

A sweep reads the due tables from the database at every heartbeat, so starting after a crash is no
special case.
"""

import logging
from dataclasses import replace

from cachetools import LRUCache

from rummy_bot.computer.players import plain_moves, wants_claim
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.view import SeatView
from rummy_bot.model.errors import TableCode, Unavailable
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.support.alarms import Alarms
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import TaskSet
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.changes import lessons, play, seats, timers
from rummy_bot.tables.changes.computer_turn import least_turn, whole_turn
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import Chore, is_computer, next_chore
from rummy_bot.tables.services.outages import RETRY_SECONDS, Outages
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)

BEAT_SECONDS = 15.0
# A chore that is further off gets no alarm yet. A later sweep finds it.
_ALARM_HORIZON = 15 * MINUTE
# A sleep may end this much too early, and the chore counts as due all the same.
_SLACK = 0.001
# These chores run on people's time, so they wait during an outage.
_HELD_IN_OUTAGE = set(Chore) - {Chore.COMPUTER_TURN, Chore.WEIGH_CLAIMS}


class Scheduler:
    def __init__(
        self, tables: TableService, workers: WorkerPool, beat: float = BEAT_SECONDS
    ) -> None:
        self._tables = tables
        self._workers = workers
        self._clock = tables.clock
        self._beat = beat
        self._alarms = Alarms(self._clock, self._work, "Table")
        self._last_tapped: LRUCache[int, float] = LRUCache(5000)
        self.outages = Outages(tables, beat, self._set_all_alarms)
        self._running = False
        self._sweeping = TaskSet()
        tables.listeners.append(self._set_alarm)

    async def forgive_downtime(self) -> None:
        """Give the tables back the time that the bot was down. Call it before any is read."""
        await self._tables.store.upkeep.forgive_downtime(self._tables.shards, self._clock.now())

    def start(self) -> None:
        if not self._running:
            self._running = True
            self._sweeping.start(self._keep_sweeping(), "The scheduler")

    async def stop(self, seconds: float) -> None:
        self._running = False
        await self._sweeping.finish(0)
        await self._alarms.stop(seconds)
        await self.outages.stop()

    def note_activity(self, table_id: int) -> None:
        """Note that the person to move has tapped something, so they need no ping yet."""
        self._last_tapped[table_id] = self._clock.now()

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self.outages.beat()
                await self._sweep()
            except Unavailable as error:
                log.warning("Due tables can't be looked for: %s", error)
            except Exception as error:
                log_failure(log, "Looking for due tables failed", error)
            await self._clock.sleep(self._beat)

    async def _sweep(self) -> None:
        tables = self._tables
        due = await tables.store.games.due(tables.shards, self._clock.now() + 2 * self._beat)
        for table_id, revision in due.items():
            if (cached := tables.cached(table_id)) and cached.revision < revision:
                await tables.evict(table_id)
            try:
                tables.notify(await tables.change(table_id, self._with_due_at_corrected))
            except (Unavailable, Refusal) as error:
                log.warning("Table %x is left to the next sweep: %s", table_id, error)
            except Exception as error:
                log_failure(log, f"Table {table_id:x} can't be woken", error)

    def _with_due_at_corrected(self, table: Table, _moment: Moment) -> Table:
        """Return a copy if `due_at` is wrong, because committing any new table recomputes it.

        Downtime leaves `due_at` too early, which would bring the table up in every sweep.
        """
        chore = next_chore(table, self._tables.pace)
        right = table.undelivered or table.due_at == (chore[0] if chore else None)
        return table if right else replace(table)

    def _next(self, table: Table) -> tuple[float, Chore] | None:
        tapped_at = self._last_tapped.get(table.id) or 0
        # After the system clock was set back, the last tap can seem to lie in the future.
        is_past = tapped_at <= self._clock.now()
        chore = next_chore(table, self._tables.pace, tapped_at if is_past else 0)
        return None if chore and chore[1] in _HELD_IN_OUTAGE and self.outages.causes else chore

    def _set_all_alarms(self) -> None:
        for table in self._tables.in_memory():
            self._set_alarm(table)

    def _set_alarm(self, table: Table) -> None:
        if self._running and (when := self._alarm_time(table)) is not None:
            self._alarms.set(table.id, when)

    def _alarm_time(self, table: Table) -> float | None:
        chore = self._next(table)
        horizon = self._clock.now() + max(_ALARM_HORIZON, 2 * self._beat)
        return chore[0] if chore and chore[0] < horizon else None

    async def _work(self, table_id: int) -> float | None:
        try:
            await self.outages.notice_suspension()
            return self._alarm_time(await self._catch_up(table_id))
        except Refusal as refusal:
            log.warning("Table %x is left to the next sweep: %s", table_id, refusal)
            return None
        except Unavailable as error:
            log.warning("Table %x has to wait: %s", table_id, error)
            await self.outages.beat()
            return self._clock.now() + RETRY_SECONDS

    async def _catch_up(self, table_id: int) -> Table:
        """Do every chore that is due, and return the table as it then is."""
        while True:
            table = await self._tables.get(table_id)
            due = self._next(table)
            if not self._running or not due or due[0] > self._clock.now() + _SLACK:
                return table
            try:
                await self._do(table, due[1])
            except Unavailable:
                raise
            except Exception as error:
                if isinstance(error, Refusal) and error.code is TableCode.NOT_STORED:
                    raise
                log_failure(log, f"Table {table_id:x} can't go on and is set aside", error)
                await self._tables.change(table_id, seats.close, Status.DAMAGED)

    async def _do(self, table: Table, chore: Chore) -> None:
        change = self._tables.change
        if chore is Chore.TIME_OUT and not await self.outages.can_play(table.server_id):
            return
        match chore:
            case Chore.COMPUTER_TURN | Chore.TIME_OUT:
                await change(table.id, play.computer_moves, table, await self._turn(table))
            case Chore.WEIGH_CLAIMS:
                await change(table.id, play.computer_claims, table, await self._claims(table))
            case _:
                await change(table.id, self._if_still_due, chore)

    def _if_still_due(self, table: Table, moment: Moment, chore: Chore) -> Table:
        due = self._next(table)
        if not due or due[1] is not chore or due[0] > moment.now + _SLACK:
            return table
        match chore:
            case Chore.PING:
                return replace(table, pinged=True, pings=table.pings + 1)
            case Chore.REMIND:
                return replace(table, pinged=True, reminded=True, pings=table.pings + 1)
            case Chore.NEXT_HAND:
                return play.deal_next(table, moment)
            case Chore.RESUME:
                return timers.unpaused(table, moment)
        return seats.close(table, moment, Status.EXPIRED)

    async def _turn(self, table: Table) -> Moves:
        deal = play.live_deal(table)
        if table.script:
            return lessons.teachers_turn(table)
        try:
            if not is_computer(table, deal.draft.seat):
                return await self._workers.run(least_turn, deal)
            return await self._workers.run(whole_turn, deal, _level(table, deal.draft.seat))
        except Exception as error:
            log_failure(log, f"A computer of table {table.id:x} failed and plays plainly", error)
            return play_out(deal, plain_moves)[1]

    async def _claims(self, table: Table) -> list[int]:
        deal = play.live_deal(table)
        computers = [seat for seat in deal.claimants if is_computer(table, seat)]
        return [s for s in computers if await self._wants_claim(table, deal.view(s), s)]

    async def _wants_claim(self, table: Table, view: SeatView, seat: int) -> bool:
        try:
            return await self._workers.run(wants_claim, view, _level(table, seat))
        except Exception as error:
            log_failure(log, f"A computer of table {table.id:x} failed and claims nothing", error)
            return False


def _level(table: Table, seat: int) -> Level:
    """The level that plays this seat.

    Normal stands in for a person, whatever the table's level is.
    """
    covered = any(player.seat == seat and player.began for player in table.players)
    return Level.NORMAL if covered or table.holder(seat) else table.options.level
