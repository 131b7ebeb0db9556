"""Loads and commits nights. Every change to a night goes through this service.

Nights are few and change seldom, so each use reads one afresh and there is no cache.
"""

from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Place
from rummy_bot.model.profiles import Person
from rummy_bot.model.table import Table
from rummy_bot.nights import course, entries, leagues, planning
from rummy_bot.nights.leagues import Season
from rummy_bot.nights.model import Night, NightCode, Organiser, Plan, Stage
from rummy_bot.nights.queries import NightStore
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes.moment import new_id
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.access import Access
from rummy_bot.tables.services.change_service import ChangeService
from rummy_bot.tables.services.table_service import TableService


class NightService(ChangeService[Night]):
    noun = "night"

    def __init__(self, tables: TableService, access: Access | None = None) -> None:
        super().__init__(tables.clock, tables.chance, tables.shards)
        self.stored = NightStore(tables.store.database)
        self._server_locks = Locks()
        self._access = access or Access(tables.store)

    async def find(self, night_id: int) -> Night | None:
        return await self.stored.load(night_id)

    async def get(self, night_id: int) -> Night:
        if night := await self.find(night_id):
            return night
        raise Refusal(NightCode.NO_NIGHT)

    async def of_table(self, table: Table) -> Night:
        if night := await self._find_by_table(table):
            return night
        raise Refusal(NightCode.NO_NIGHT)

    async def _find_by_table(self, table: Table) -> Night | None:
        place = Place(table.server_id, table.parent_id or 0)
        for night_id in await self.stored.on_near(place, table.created_at):
            night = await self.get(night_id)
            if any(s.table_id == table.id for each in night.rounds for s in each.sittings):
                return night
        return None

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

    async def as_shown(self, night: Night) -> Night:
        return entries.hiding(night, self._access.hidden_users(night.server_id))

    async def season_of(self, night: Night) -> Season:
        """Return the season that this night of a league belongs to, as it is shown."""
        assert night.league is not None
        league_id, number = night.league.id, night.league.season
        nights = [await self.get(each) for each in await self.stored.in_league(league_id, number)]
        is_past = bool(await self.stored.in_league(league_id, number + 1))
        return leagues.season_of([await self.as_shown(each) for each in nights], is_past=is_past)

    async def hand_on(self, night: Night) -> None:
        """Announce the night that follows this one in its league, unless the league has stopped."""
        assert night.league is not None
        if not night.league.stopped and not await self.find(leagues.next_id(night)):
            following = leagues.next_night(night, self.clock.now())
            await self.add(leagues.numbered(following, await self._last_season(night)))
        await self.change(night.id, leagues.handed_on)

    async def void(self, night_id: int) -> list[int]:
        """Void a night, and return the ids of its tables, whose matches are still to be voided."""
        night = await self.change(night_id, course.void)
        await self._renumber(night)
        return [sitting.table_id for each in night.rounds for sitting in each.sittings]

    async def void_match(self, table: Table) -> None:
        """Take a match out of its night, if it belongs to one."""
        if night := await self._find_by_table(table):
            await self._renumber(await self.change(night.id, course.void_match, table.id))

    async def withdraw(self, server_id: int, user_id: int) -> None:
        """Give someone no further seat in the server's open nights, as if they had left them."""
        for night in await self.open_on(server_id):
            if any(each.user_id == user_id for each in night.expected):
                await self.change(night.id, entries.leave, user_id)

    async def _renumber(self, voided: Night) -> None:
        """A voided night doesn't count towards its season's length."""
        for night in await self.open_on(voided.server_id):
            if voided.league and night.league and night.league.id == voided.league.id:
                played = await self._last_season(night)
                await self.change(night.id, lambda now, _, of: leagues.numbered(now, of), played)

    async def _last_season(self, night: Night) -> list[Night]:
        """Return the finished nights of the latest season of this night's league that has any."""
        assert night.league is not None
        past = await self.stored.finished_on(night.server_id)
        ours = [each for each in past if each.league_id == night.league.id]
        return [await self.get(each.id) for each in ours if each.season == ours[0].season]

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
            is_news = after.stage is not Stage.DRAFT and course.outline(after) != course.outline(
                before
            )
            after = replace(after, revision=after.revision + 1, news=after.news + is_news)
        await self.stored.save(before, after)
        return after
