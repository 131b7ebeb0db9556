"""Reads a person's stats, their matches, and the record of a match."""

from collections.abc import Container

from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.model.stats import PastMatch, StatsCard
from rummy_bot.model.status import Role
from rummy_bot.model.table import Player, Table
from rummy_bot.storage.store import Store
from rummy_bot.tables.changes.checks import require_unsealed
from rummy_bot.tables.changes.ratings import FIRST_RATING
from rummy_bot.tables.changes.verdict import verdict_of
from rummy_bot.tables.services.access import Access
from rummy_bot.tables.services.table_service import TableService

_RATINGS_IN_GRAPH = 100
_MOST_RIVALS = 10


class History:
    def __init__(self, store: Store, tables: TableService, access: Access) -> None:
        self._access = access
        self._people = store.people
        self._results = store.results
        self._games = store.games
        self._tables = tables

    async def card(
        self, server_id: int, user_id: int, mode: Mode | None, reader_id: int
    ) -> StatsCard | None:
        """Return the stats for this mode or, if they never played it, for their usual one.

        An opponent from a private match is listed only if the reader is one of the two.
        """
        results, person_id = self._results, (await self._people.find(user_id)).id
        left_out = await self._access.hidden_people(server_id)
        if person_id in left_out and reader_id != user_id:
            return None
        if person_id is None or not (by_mode := await results.stats(server_id, person_id)):
            return None
        if mode is None or mode not in by_mode:
            mode = max(by_mode, key=lambda each: (by_mode[each].matches, by_mode[each].hands))
        duels = await results.duels(server_id, person_id, mode)
        duels = [duel for duel in duels if duel.rival not in left_out]
        if reader_id != user_id:
            hidden = await results.met_in_private(server_id, person_id, mode)
            reader = await self._people.find(reader_id)
            duels = [duel for duel in duels if duel.rival not in hidden or duel.rival == reader.id]
        computers = [duel for level in Level for duel in duels if duel.rival is level]
        people = [duel for duel in duels if duel not in computers][:_MOST_RIVALS]
        names = await results.names(server_id, mode, [int(duel.rival) for duel in people])
        ratings = await results.ratings(server_id, person_id, mode, _RATINGS_IN_GRAPH)
        if 0 < len(ratings) < _RATINGS_IN_GRAPH:
            ratings.insert(0, FIRST_RATING)
        return StatsCard(by_mode, mode, ratings, people + computers, names)

    async def matches(self, server_id: int, user_id: int, skip: int, most: int) -> list[PastMatch]:
        """List the matches in progress, and then up to `most` closed ones, the newest first."""
        if (person_id := (await self._people.find(user_id)).id) is None:
            return []
        begun = await self._games.begun_with(server_id, person_id)
        tables = [await self._tables.get(each) for each in begun]
        nameless = await self._access.hidden_people(server_id)
        matches = [
            _match_in_progress(table, me, nameless)
            for table in tables
            if table.counted and (me := table.player(user_id)) and me.moved
            if table.scores or verdict_of(table).rivals(me)
        ]
        closed = await self._results.history(
            server_id, person_id, max(0, skip - len(matches)), most, nameless
        )
        return matches[skip:] + closed

    async def record(self, table: Table, now: float) -> str:
        require_unsealed(table, now)
        verdict = verdict_of(table)
        by_the_deals = table.status.is_open or verdict.winners == table.match.winners
        return await self._games.record(table, None if by_the_deals else verdict.contenders)


def _match_in_progress(table: Table, me: Player, nameless: Container[int]) -> PastMatch:
    match, mine, verdict = table.match, me.seat or 0, verdict_of(table)
    certain = verdict.winners or mine in verdict.gone
    began = {p.seat: "" if p.person_id in nameless else p.name for p in table.players if p.began}
    return PastMatch(
        table_id=table.id,
        mode=table.rules.mode,
        outcome=verdict.outcome(me),
        total=match.totals[mine],
        at=table.active_at,
        place=(verdict.places if certain else match.places)[mine] + 1,
        hands=match.hands_scored,
        opponents=tuple(began.get(seat) for seat in range(match.seats) if seat != mine),
        status=table.status,
        left=me.role is not Role.SEATED or me.left_at is not None,
        level=table.options.level,
    )
