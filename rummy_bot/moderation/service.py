"""Decides measures, stores them and carries them out."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Table
from rummy_bot.moderation import changes
from rummy_bot.moderation.model import Bar, Kind, Measure, ModerationCode, Progress
from rummy_bot.moderation.queries import ModerationStore
from rummy_bot.nights.model import Night
from rummy_bot.nights.service import NightService
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes.moment import Moment, new_id
from rummy_bot.tables.services.container import Services

# A bar is shown on the podiums of this many of a server's latest nights.
_PODIUMS_REDRAWN = 10


class Moderation:
    def __init__(self, services: Services, nights: NightService | None) -> None:
        """`nights` is None in a bot that runs none."""
        self.stored = ModerationStore(services.store.database)
        self.nights = nights
        # Each is called with the id of a server that has a new measure.
        self.listeners: list[Callable[[int], None]] = []
        self._services = services
        self._locks = Locks()
        # The bars are few, and holding them here keeps the database off the way of a tap.
        self._bars: defaultdict[int, dict[int, Bar]] = defaultdict(dict)

    async def start(self) -> set[int]:
        """Read the bars, and return the ids of the servers that may have work left."""
        shards = self._services.tables.shards
        for bar in await self.stored.bars(shards):
            self._bars[bar.server_id][bar.user_id] = bar
        return {*self._bars, *await self.stored.servers_with_work(shards)}

    def barred(self, server_id: int) -> dict[int, Bar]:
        """Return the bars that hold, by Discord id."""
        now, bars = self._services.clock.now(), self._bars.get(server_id, {})
        return {user_id: bar for user_id, bar in bars.items() if bar.holds(now)}

    def require_unbarred(self, server_id: int, user_id: int, name: str | None) -> None:
        if (bar := self.barred(server_id).get(user_id)) is None:
            return
        if name is not None:
            raise Refusal(ModerationCode.FRIEND_BARRED, name=name)
        until = str(int(bar.until)) if bar.until else "never"
        raise Refusal(ModerationCode.BARRED, until=until, reason=bar.reason.value)

    async def take(self, measure: Measure, user_id: int | None = None) -> None:
        """Store the measure and carry it out. For a bar or its lifting, give the Discord id."""
        server_id, moment = measure.server_id, self._services.tables.moment()
        measure = replace(measure, id=new_id(moment.chance), at=moment.now)
        async with self._locks[server_id]:
            await self.stored.add(measure, user_id)
            if user_id:
                self._bars[server_id].pop(user_id, None)
            if user_id and measure.kind is Kind.BAR:
                bar = Bar(server_id, user_id, measure.until, measure.reason)
                self._bars[server_id][user_id] = bar
        try:
            await self.carry_out(server_id)
        finally:
            for listener in self.listeners:
                listener(server_id)

    async def carry_out(self, server_id: int) -> None:
        """Carry out the server's stored measures. Every step can be repeated after a crash."""
        async with self._locks[server_id]:
            for measure in await self.stored.at_stage(server_id, Progress.DECIDED):
                await self._carry_out(measure)
                await self.stored.advance(measure, Progress.CARRIED_OUT)

    async def drop_ended_bars(self, server_id: int) -> float | None:
        """Return when the server's next bar ends."""
        async with self._locks[server_id]:
            holding = self.barred(server_id)
            if len(holding) < len(self._bars[server_id]):
                ended = self._bars[server_id].keys() - holding.keys()
                await self._show_nights_afresh(server_id, *ended)
                await self.stored.drop_ended_bars(server_id, self._services.clock.now())
                self._bars[server_id] = holding
        return min((bar.until for bar in holding.values() if bar.until), default=None)

    async def keep_out_of_nights(self, server_id: int) -> None:
        """An organiser may have let a barred person back in."""
        if self.nights and (barred := self.barred(server_id)):
            open_nights = await self.nights.open_on(server_id)
            expected = {each.user_id for night in open_nights for each in night.expected}
            for user_id in barred.keys() & expected:
                await self.nights.withdraw(server_id, user_id)

    async def tables_knowing(self, server_id: int, user_id: int) -> list[Table]:
        """List the open tables here, unlisted ones too, at which this person has any part."""
        services = self._services
        person = await services.profiles.person(user_id)
        known = await services.store.people.tables_of(person.id) if person.id else {}
        found = [await services.tables.get(each) for each, is_open in known.items() if is_open]
        return [table for table in found if table.server_id == server_id]

    async def seats_of(self, server_id: int, user_id: int) -> list[Table]:
        return [
            table
            for table in await self.tables_knowing(server_id, user_id)
            if not table.unlisted and (me := table.player(user_id)) and me.role is Role.SEATED
        ]

    async def _carry_out(self, measure: Measure) -> None:
        services, subject = self._services, measure.subject
        match measure.kind:
            case Kind.SEAT | Kind.LOBBY if subject:
                await services.tables.change(measure.table_ids[0], changes.remove, subject.user_id)
            case Kind.BAR if subject:
                await self._take_out(measure.server_id, subject.user_id)
            case Kind.LIFT if subject:
                await self._show_nights_afresh(measure.server_id, subject.user_id)
            case Kind.MATCH:
                table = await services.tables.get(measure.table_ids[0])
                if self.nights and table.options.arranged:
                    await self.nights.void_match(table)
                await self._void(table.id)
            case Kind.NIGHT if self.nights and measure.night_id:
                # The latest match goes first, because each has all later ones rated again.
                for table_id in reversed(await self.nights.void(measure.night_id)):
                    await self._void(table_id)
            case Kind.RATINGS:
                await services.recounts.start_afresh(measure.server_id, measure.at)

    async def _take_out(self, server_id: int, user_id: int) -> None:
        await self.keep_out_of_nights(server_id)
        for table in await self.tables_knowing(server_id, user_id):
            await self._services.tables.change(table.id, changes.remove_and_hide, user_id)
        await self._show_nights_afresh(server_id, user_id)

    async def _show_nights_afresh(self, server_id: int, *user_ids: int) -> None:
        """Redraw the open nights, and the latest podiums that any of these people belong on."""
        if not self.nights:
            return
        for night in await self.nights.open_on(server_id):
            await self.nights.change(night.id, _with_news)
        for past in (await self.nights.stored.finished_on(server_id))[:_PODIUMS_REDRAWN]:
            night = await self.nights.get(past.id)
            if night.posts.message_id and any(map(night.entrant, user_ids)):
                await self.nights.change(night.id, _with_news)

    async def _void(self, table_id: int) -> None:
        """A night's table may never have been opened."""
        table = await self._services.directory.find(table_id)
        if table and table.status is not Status.DAMAGED:
            table = await self._services.tables.change(table_id, changes.void)
            await self._services.recounts.take_back(table)


def _with_news(night: Night, _moment: Moment) -> Night:
    return replace(night, news=night.news + 1)
