"""Rating each hand that a person plays alone, once it has ended or been abandoned."""

from cachetools import LRUCache

from rummy_bot.engine.rules import Mode
from rummy_bot.model.errors import Conflict, Unavailable
from rummy_bot.model.table import Table
from rummy_bot.solo.counting import counts, lead_in
from rummy_bot.solo.levels import SoloRating, rated
from rummy_bot.solo.queries import SoloHands
from rummy_bot.support.alarms import Alarms
from rummy_bot.tables.services.container import Services
from rummy_bot.tables.services.table_service import CACHED_TABLES


class SoloRatings:
    """Rates hands against computers.

    A hand is noted at the person's first move in it, so that a crash can't lose its result.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._stored = SoloHands(services.store.database)
        self._stages: LRUCache[int, object] = LRUCache(CACHED_TABLES)
        self.alarms = Alarms(services.clock, self._rate, "Rating table", (Conflict, Unavailable))
        services.tables.listeners.append(self._changed)

    async def start(self) -> None:
        for table_id in await self._stored.tables_with_open_hands(self._services.tables.shards):
            self.alarms.set(table_id)

    async def of(self, user_id: int, mode: Mode) -> SoloRating:
        person = await self._services.profiles.person(user_id)
        return await self._stored.rating(person.id, mode) if person.id else SoloRating()

    async def exclude(self, table_id: int) -> None:
        """Leave the hand in play out of the rating, because the player has asked Suggest."""
        table = await self._services.tables.get(table_id)
        if counts(table) and table.hand_number > len(table.scores):
            await self._stored.exclude(table)

    def _changed(self, table: Table) -> None:
        """Follow a change to a table.

        This runs for every move, and only a few in a hand need the database.
        """
        if not table.hand_number or not table.players or not table.counted:
            return
        stage = table.host.moved_in, len(table.scores), table.status
        if self._stages.get(table.id) != stage:
            self._stages[table.id] = stage
            if table.host.moved and counts(table):
                self.alarms.set(table.id)

    async def _rate(self, table_id: int) -> None:
        table = await self._services.tables.get(table_id)
        if counts(table) and table.host.moved_in == table.hand_number:
            await self._stored.begin(table)
        for hand in await self._stored.open_at(table_id):
            if table.status.is_open and hand > len(table.scores):
                continue
            mode, after = table.rules.mode, None
            if (lead := lead_in(table, hand)) is not None:
                before = await self._stored.rating(table.host_id, mode)
                after = rated(before, mode, table.options.level, lead)
            await self._stored.close(table_id, hand, after)
