"""Loads and commits nights. Every change to a night goes through this service.

Nights are few and change seldom, so each use reads one afresh and there is no cache.
"""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Place
from rummy_bot.model.profiles import Person
from rummy_bot.model.table import Table
from rummy_bot.nights import entries, planning
from rummy_bot.nights.course import outline
from rummy_bot.nights.model import Night, NightCode, Organiser, Plan, Stage
from rummy_bot.nights.queries import NightStore
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes.moment import new_id
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.change_service import ChangeService
from rummy_bot.tables.services.table_service import TableService


class NightService(ChangeService[Night]):
    noun = "night"

    def __init__(self, tables: TableService) -> None:
        super().__init__(tables.clock, tables.chance, tables.shards)
        self.stored = NightStore(tables.store.database)
        self._server_locks = Locks()

    async def find(self, night_id: int) -> Night | None:
        return await self.stored.load(night_id)

    async def get(self, night_id: int) -> Night:
        if night := await self.find(night_id):
            return night
        raise Refusal(NightCode.NO_NIGHT)

    async def of_table(self, table: Table) -> Night:
        place = Place(table.server_id, table.parent_id or 0)
        for night_id in await self.stored.on_near(place, table.created_at):
            night = await self.get(night_id)
            if any(s.table_id == table.id for each in night.rounds for s in each.sittings):
                return night
        raise Refusal(NightCode.NO_NIGHT)

    async def draft(self, place: Place, organiser: Guest, usual: Plan) -> Night:
        """Return the organiser's draft on this server. A new one copies their last night."""
        async with self._server_locks[place.server_id]:
            await self._require_room(place.server_id)
            last_id = await self.stored.last_organised(place.server_id, organiser.person_id)
            last = await self.find(last_id) if last_id else None
            if last and last.stage is Stage.DRAFT:
                return await self.change(last.id, planning.configure, lambda plan: plan)
            moment = self.moment()
            night = Night(
                id=new_id(moment.chance),
                server_id=place.server_id,
                channel_id=place.channel_id,
                organiser=Organiser(organiser.person_id, organiser.user_id),
                language=organiser.language,
                plan=replace(last.plan, starts_at=None, starts_in=usual.starts_in)
                if last
                else usual,
                created_at=moment.now,
                seen_at=moment.now,
            )
            return await self.add(night)

    async def announce(self, draft: Night, channel_id: int) -> Night:
        """Open the sign-up, unless the server already has as many open nights as it may."""
        async with self._server_locks[draft.server_id]:
            if (await self.get(draft.id)).stage is Stage.DRAFT:
                await self._require_room(draft.server_id)
            return await self.change(draft.id, planning.open_sign_up, channel_id)

    async def discard(self, draft_id: int) -> None:
        async with self._locks[draft_id]:
            await self.stored.discard(draft_id)

    async def open_on(self, server_id: int) -> list[Night]:
        return [await self.get(each) for each in await self.stored.open_on(server_id)]

    async def forget(self, person: Person) -> None:
        """Take the person out of open nights. Past nights lose them when their data is deleted."""
        for night_id in await self.stored.with_work_for(person.id or 0):
            await self.change(night_id, entries.forget, person.user_id)

    async def _require_room(self, server_id: int) -> None:
        if len(await self.stored.open_on(server_id)) >= planning.MOST_OPEN:
            raise Refusal(NightCode.TOO_MANY_NIGHTS, most=planning.MOST_OPEN)

    async def _load(self, night_id: int) -> Night:
        return await self.get(night_id)

    async def _commit(self, before: Night | None, after: Night) -> Night:
        if before:
            if after == before:
                return before
            is_news = after.stage is not Stage.DRAFT and outline(after) != outline(before)
            after = replace(after, revision=after.revision + 1, news=after.news + is_news)
        await self.stored.save(before, after)
        return after
