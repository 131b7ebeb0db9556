"""Opens tables, within the limits for a person and a server, and finds them again."""

import re
import unicodedata
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import replace

from rummy_bot.engine.levels import Level
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import NO_SERVER, Place, Shards
from rummy_bot.model.errors import Conflict, TableCode
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Table
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes import exercises, lessons, lobby, seats
from rummy_bot.tables.changes.checks import require_unsealed
from rummy_bot.tables.changes.moment import new_id
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.changes.timing import waits_for
from rummy_bot.tables.limits import Limits
from rummy_bot.tables.services.access import Access
from rummy_bot.tables.services.capacity import Capacity
from rummy_bot.tables.services.table_service import TableService

# A code has no vowels, so that it spells no word, and no letter that looks like a digit.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_CODE_LENGTH = 6
_TRIES = 4
_LOBBIES_LOOKED_AT = 30


class TableDirectory:
    def __init__(self, tables: TableService, limits: Limits, access: Access | None = None) -> None:
        self._access = access or Access(tables.store)
        self._tables = tables
        self._games = tables.store.games
        self._limits = limits
        self.capacity = Capacity(tables, limits)
        self._person_locks = Locks()
        self._opening: Counter[int] = Counter()

    @asynccontextmanager
    async def room_for(self, user_id: int, server_id: int) -> AsyncIterator[None]:
        """Reserve room for one more table until the caller has stored it, or raise `Refusal`."""
        self.capacity.require_room()
        async with self._within_limits(user_id, server_id):
            yield

    @asynccontextmanager
    async def _within_limits(self, user_id: int, server_id: int = NO_SERVER) -> AsyncIterator[None]:
        limits = self._limits
        async with self._person_locks[user_id]:
            if len(await self._games.open_for(user_id)) >= limits.tables_a_person:
                raise Refusal(TableCode.TOO_MANY_TABLES, most=limits.tables_a_person)
            # Tables being opened are counted before stored ones, so none slips between the two.
            self._opening += Counter([server_id])
            try:
                coming = self._opening[server_id]
                stored = len(await self._games.open_on(server_id)) if server_id else None
                if stored is not None and stored + coming > limits.tables_a_server:
                    raise Refusal(TableCode.SERVER_FULL, most=limits.tables_a_server)
                yield
            finally:
                self._opening -= Counter([server_id])

    async def open(
        self,
        place: Place,
        host: Guest,
        options: Options,
        *,
        deal: bool,
        invited: Sequence[Guest] = (),
    ) -> Table:
        for _ in range(_TRIES):
            table = self._new_table(place, host, lobby.fitted(options, 1))
            moment = self._tables.moment()
            for friend in invited:
                table = seats.invite(table, moment, host.user_id, friend)
            if deal:
                table = lobby.start(table, moment, host.user_id)
            try:
                return await self._tables.add(table)
            except Conflict:
                # Either the channel is taken, or the random code is and the next try draws another.
                if (there := await self.latest_in(place.channel_id)) and there.status.is_open:
                    raise Refusal(TableCode.CHANNEL_BUSY) from None
        raise Refusal(TableCode.NOT_STORED)

    async def arrange(
        self,
        place: Place,
        seating: Sequence[Guest | None],
        options: Options,
        *,
        table_id: int,
        draw: bool = True,
        seed: bytes | None = None,
    ) -> Table:
        """Deal at once to these people, with a computer for each None. No limit applies.

        If a table has this id already, that table is returned, so a retry makes no second one.
        Without `draw`, the seats are in the given order and the first deals.
        """
        options = replace(options, seats=len(seating), arranged=True, seeded=seed is not None)
        players = [each.as_player() if each else None for each in seating]
        host = next(filter(None, seating))
        for _ in range(_TRIES):
            if made := await self.find(table_id):
                return made
            table = replace(self._new_table(place, host, lobby.fitted(options, 1)), id=table_id)
            with suppress(Conflict):
                return await self._tables.add(
                    lobby.arranged(table, self._tables.moment(), players, draw, seed)
                )
        raise Refusal(TableCode.CHANNEL_BUSY)

    async def open_lesson(self, place: Place, pupil: Guest, name: str) -> Table:
        self.capacity.require_room()
        script, deal = lessons.load(name)
        table = self._new_table(place, pupil, Options(deal.rules, len(deal.hands), Level.EASY, 0))
        return await self._tables.add(lessons.begun(table, name, script, deal))

    async def open_exercise(self, place: Place, player: Guest, script: str, note: str) -> Table:
        self.capacity.require_room()
        deal = exercises.start_of(script)
        options = Options(deal.rules, len(deal.hands), timer=0, no_help=True, exercise=note)
        options = replace(options, arranged=True, counted=False, unlisted=True)
        table = self._new_table(place, player, options)
        return await self._tables.add(exercises.begun(table, script))

    async def join(self, table: Table, guest: Guest) -> Table:
        player = table.player(guest.user_id)
        needs_room = table.status.is_open and not (player and player.role is Role.SEATED)
        async with self._within_limits(guest.user_id) if needs_room else nullcontext():
            return await self._tables.change(table.id, seats.join, guest)

    async def rematch(self, ended: Table, guest: Guest) -> tuple[Table, bool]:
        """Start a rematch.

        A solo player is dealt in at once, and otherwise the first to ask opens a lobby that invites
        the others.

        Return the table, and whether it is new.
        """
        require_unsealed(ended, self._tables.clock.now())
        if ended.unlisted:
            raise Refusal(TableCode.ARRANGED)
        there = await self.latest_in(ended.channel_id)
        if not (there and there.status.is_open):
            circle = [each for each in ended.players if each.began or each.role is Role.SEATED]
            if all(player.user_id != guest.user_id for player in circle):
                raise Refusal(TableCode.NO_REMATCH_YET)
            place = Place(ended.server_id, ended.channel_id, ended.parent_id)
            uninvited = {guest.user_id, *self._access.hidden_users(ended.server_id)}
            # Late friends may have taken the seats of leavers, and then there isn't room for all.
            others = [
                Guest(player.person_id, player.user_id, player.name, player.language)
                for player in circle
                if player.user_id and player.user_id not in uninvited
            ][: lobby.most_seats(ended.options) - 1]
            options = lobby.again(ended.options)
            try:
                async with self.room_for(guest.user_id, ended.server_id):
                    table = await self.open(place, guest, options, deal=not others, invited=others)
                return table, True
            except Refusal as refusal:
                there = await self.latest_in(ended.channel_id)
                if refusal.code is not TableCode.CHANNEL_BUSY or not there:
                    raise
        return await self.join(there, guest), False

    async def latest_in(self, channel_id: int) -> Table | None:
        table_id = await self._games.latest_in(channel_id)
        return await self._tables.get(table_id) if table_id else None

    async def unlisted_on(self, server_id: int, user_id: int) -> Table | None:
        """Return the person's latest open unlisted table here, but no lesson or exercise."""
        found = [await self._tables.get(each) for each in await self._games.unlisted_for(user_id)]
        return next((table for table in found if table.server_id == server_id), None)

    async def with_code(self, server_id: int, typed: str) -> Table:
        """Find a table by its code. Case, spaces, dashes, quotes and `code:` are ignored."""
        plain = re.sub(r"^\W*code\b", "", unicodedata.normalize("NFKC", typed), flags=re.IGNORECASE)
        code = re.sub(r"[^A-Z0-9]", "", plain.upper())
        table_id = await self._games.with_code(server_id, code) if server_id else None
        if table_id is None or (table := await self._tables.get(table_id)).unlisted:
            raise Refusal(TableCode.WRONG_CODE)
        return table

    async def games_of(self, user_id: int) -> list[Table]:
        """List the person's open tables: first those that wait for them, then the latest."""
        found = [await self._tables.get(each) for each in await self._games.open_for(user_id)]
        mine = [table for table in found if table.status.is_open]
        return sorted(mine, key=lambda table: (not waits_for(table, user_id), -table.active_at))

    async def next_waiting(self, user_id: int, besides: int) -> Table | None:
        """Return the person's other game that has waited longest for them, if any is waiting."""
        others = [table for table in await self.games_of(user_id) if table.id != besides]
        waiting = [table for table in others if waits_for(table, user_id)]
        return min(waiting, key=lambda table: table.since, default=None)

    async def public_lobbies(self, server_id: int) -> list[Table]:
        """List those of the server's newest lobbies that anyone may join."""
        newest = await self._games.lobbies_on(server_id, _LOBBIES_LOOKED_AT)
        found = [await self._tables.get(each) for each in newest]
        return [
            table
            for table in found
            if table.status is Status.LOBBY and not table.options.private and lobby.has_room(table)
        ]

    async def open_on(self, server_id: int, channel_id: int | None = None) -> list[int]:
        """List the ids of a server's open tables, or only those in a channel and its threads."""
        return await self._games.open_on(server_id, channel_id)

    async def open_places(self, shards: Shards) -> list[Place]:
        return await self._games.open_places(shards)

    async def find(self, table_id: int) -> Table | None:
        try:
            return await self._tables.get(table_id)
        except Refusal as refusal:
            if refusal.code is not TableCode.NO_TABLE:
                raise
            return None

    def _new_table(self, place: Place, host: Guest, options: Options) -> Table:
        now, chance = self._tables.clock.now(), self._tables.chance
        return Table(
            id=new_id(chance),
            server_id=place.server_id,
            channel_id=place.channel_id,
            parent_id=place.parent_id,
            code="".join(chance.choices(_CODE_LETTERS, k=_CODE_LENGTH)),
            host_id=host.person_id,
            language=host.language,
            options=options,
            players=(host.as_player(),),
            created_at=now,
            active_at=now,
            since=now,
        )
