"""The stored measures and bars, and the matches that can be voided."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import Executable, Select, delete, exists, func, insert, select, update

from rummy_bot.model.channels import Shards
from rummy_bot.model.status import Status
from rummy_bot.moderation.model import Bar, Kind, Measure, Party, Progress, Reason
from rummy_bot.moderation.schema import bars, measure_parties, measures
from rummy_bot.storage.database import Database
from rummy_bot.storage.games import on_shards
from rummy_bot.storage.rows import row_of, value_of
from rummy_bot.storage.schema import people, players, results, stats, tables

_PARTS = ("moderator", "subject")


class ModerationStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, measure: Measure, user_id: int | None = None) -> None:
        """Store the measure and, with it, the bar that it sets or lifts for this Discord id."""
        server_id = measure.server_id
        last = select(func.max(measures.c.number)).filter_by(server_id=server_id)
        number = (await self._database.value(last) or 0) + 1
        writes: list[Executable] = [
            insert(measures).values(row_of(measure, measures, number=number))
        ]
        for part in _PARTS:
            if party := getattr(measure, part):
                who = {"part": part, "person_id": party.person_id, "name": party.name}
                row = row_of(measure, measure_parties, measure_id=measure.id, **who)
                writes.append(insert(measure_parties).values(row))
        if user_id:
            writes.append(delete(bars).filter_by(server_id=server_id, user_id=user_id))
        if user_id and measure.kind is Kind.BAR:
            bar = Bar(server_id, user_id, measure.until, measure.reason)
            writes.append(insert(bars).values(asdict(bar)))
        await self._database.execute(*writes)

    async def advance(self, measure: Measure, progress: Progress) -> None:
        change = update(measures).filter_by(id=measure.id)
        await self._database.execute(change.values(progress=progress))

    async def latest(self, server_id: int, skip: int, most: int) -> list[Measure]:
        query = select(measures).filter_by(server_id=server_id).order_by(measures.c.number.desc())
        return await self._measures(query.offset(skip).limit(most))

    async def at_stage(self, server_id: int, progress: Progress) -> list[Measure]:
        query = select(measures).filter_by(server_id=server_id, progress=progress)
        return await self._measures(query.order_by(measures.c.number))

    async def servers_with_work(self, shards: Shards) -> list[int]:
        query = select(measures.c.server_id).where(
            measures.c.progress != Progress.TOLD, on_shards(shards, measures.c.server_id)
        )
        return await self._database.values(query.distinct())

    async def bars(self, shards: Shards) -> list[Bar]:
        found = await self._database.rows(select(bars).where(on_shards(shards, bars.c.server_id)))
        return [value_of(Bar, row, reason=Reason(row["reason"])) for row in found]

    async def drop_ended_bars(self, server_id: int, now: float) -> None:
        ended = delete(bars).where(bars.c.server_id == server_id, bars.c.until <= now)
        await self._database.execute(ended)

    async def last_name(self, server_id: int, user_id: int) -> str | None:
        """Return the name under which this person last played here."""
        query = (
            select(players.c.name)
            .select_from(players.join(people).join(tables))
            .where(people.c.user_id == user_id, tables.c.server_id == server_id)
            .where(players.c.name != "")
        )
        return await self._database.value(query.order_by(tables.c.created_at.desc()).limit(1))

    async def has_ratings(self, server_id: int) -> bool:
        rated = select(stats.c.rating).filter_by(server_id=server_id).where(stats.c.rated > 0)
        return await self._database.value(rated.limit(1)) is not None

    async def matches(
        self, server_id: int, channel_id: int, user_id: int | None, skip: int, most: int
    ) -> list[int]:
        """List this person's matches that count, or else all between two people or more.

        Those in this channel come first, and then the latest.
        """
        here = players.c.table_id == tables.c.id
        seated = select(func.count()).select_from(players).where(here, players.c.seat.is_not(None))
        theirs = seated.join(people).where(people.c.user_id == user_id)
        has_results = exists().where(results.c.table_id == tables.c.id)
        query = (
            select(tables.c.id)
            .where(tables.c.server_id == server_id, ~tables.c.unlisted)
            .where(tables.c.status != Status.DAMAGED)
            .where((tables.c.status == Status.PLAYING) | has_results)
            .where(theirs.scalar_subquery() > 0 if user_id else seated.scalar_subquery() > 1)
            .order_by(tables.c.channel_id != channel_id, tables.c.created_at.desc(), tables.c.id)
        )
        return await self._database.values(query.offset(skip).limit(most))

    async def _measures(self, query: Select[Any]) -> list[Measure]:
        found = await self._database.rows(query)
        theirs = measure_parties.c.measure_id.in_([row["id"] for row in found])
        named = select(measure_parties, people.c.user_id).join(people).where(theirs)
        parties = {
            (row["measure_id"], row["part"]): value_of(Party, row)
            for row in await self._database.rows(named)
        }
        return [
            value_of(
                Measure,
                {**row, "kind": Kind(row["kind"])},
                reason=Reason(row["reason"]),
                progress=Progress(row["progress"]),
                table_ids=tuple(row["table_ids"]),
                **{part: parties.get((row["id"], part)) for part in _PARTS},
            )
            for row in found
        ]
