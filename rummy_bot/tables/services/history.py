"""Looking back: stats, leaders, a person's matches and their records."""

from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.model.stats import Outcome, PastMatch, Stats, StatsCard
from rummy_bot.model.table import Table
from rummy_bot.storage.store import Store
from rummy_bot.tables.changes.checks import require_unsealed
from rummy_bot.tables.changes.tally import FIRST_RATING
from rummy_bot.tables.services.directory import TableDirectory

_GRAPHED, _RIVALS, _LEADERS = 100, 10, 15


class History:
    def __init__(self, store: Store, directory: TableDirectory) -> None:
        self._people = store.people
        self._results = store.results
        self._games = store.games
        self._directory = directory

    async def card(self, server_id: int, user_id: int, mode: Mode | None) -> StatsCard | None:
        """For this mode if they have played it, and otherwise for the one that they play most."""
        results, person_id = self._results, (await self._people.find(user_id)).id
        if person_id is None or not (by_mode := await results.stats(server_id, person_id)):
            return None
        if mode is None or mode not in by_mode:
            mode = max(by_mode, key=lambda each: (by_mode[each].matches, by_mode[each].hands))
        duels = await results.duels(server_id, person_id, mode)
        computers = [duel for level in Level for duel in duels if duel.rival is level]
        people = [duel for duel in duels if duel not in computers][:_RIVALS]
        names = await results.names(server_id, mode, [int(duel.rival) for duel in people])
        ratings = await results.ratings(server_id, person_id, mode, _GRAPHED)
        if 0 < len(ratings) < _GRAPHED:
            ratings.insert(0, FIRST_RATING)
        return StatsCard(by_mode, mode, ratings, people + computers, names)

    async def leaders(self, server_id: int, mode: Mode) -> list[Stats]:
        return await self._results.leaders(server_id, mode, _LEADERS)

    async def matches(self, server_id: int, user_id: int, skip: int, most: int) -> list[PastMatch]:
        """Those still being played, and then at most `most` closed ones, the newest first."""
        matches = []
        for table in await self._directory.games_of(user_id):
            player = table.player(user_id)
            if table.server_id == server_id and table.scores and player:
                total, seats = table.match.totals[player.seat or 0], table.options.seats
                mode, at = table.rules.mode, table.active_at
                matches.append(PastMatch(table.id, mode, Outcome.UNFINISHED, total, seats, at))
        closed = []
        if person_id := (await self._people.find(user_id)).id:
            skip_closed = max(0, skip - len(matches))
            closed = await self._results.history(server_id, person_id, skip_closed, most)
        return matches[skip:] + closed

    async def record(self, table: Table, now: float) -> str:
        require_unsealed(table, now)
        return await self._games.record(table)
