"""Pings for those who want to hear when a public table opens."""

from collections import defaultdict

from rummy_bot.model.profiles import Person
from rummy_bot.model.table import Table
from rummy_bot.storage.watchers import Watchers
from rummy_bot.support.clock import HOUR
from rummy_bot.tables.services.access import Access
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

# The mentions for one table must fit in one message.
MOST_PINGED = 60


class TableAlerts:
    def __init__(self, tables: TableService, profiles: Profiles, access: Access) -> None:
        self._access = access
        self._clock = tables.clock
        self._watchers = Watchers(tables.store.database)
        self._profiles = profiles

    async def are_on(self, server_id: int, person: Person) -> bool:
        return await self._watchers.includes(server_id, person.id)

    async def switch(self, server_id: int, user_id: int, *, on: bool) -> Person:
        person = await self._profiles.enrolled(user_id)
        assert person.id is not None
        await (self._watchers.add if on else self._watchers.remove)(server_id, person.id)
        return person

    async def claim(self, table: Table) -> dict[str | None, list[int]]:
        """Return whom to ping for this table, by language. Nobody is pinged twice in an hour."""
        but = {player.person_id for player in table.players}
        but |= await self._access.hidden_people(table.server_id)
        now, by_language = self._clock.now(), defaultdict(list)
        for user_id in await self._watchers.claim(table.server_id, now, HOUR, but, MOST_PINGED):
            by_language[await self._profiles.language(user_id)].append(user_id)
        return by_language
