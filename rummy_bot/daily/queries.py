"""The daily deal's settings, days and tries. A try's result is read from its table."""

from dataclasses import asdict
from datetime import date
from typing import Any

from sqlalchemy import Select, select, update

from rummy_bot.daily.model import DailySettings, Day, Finished, Try
from rummy_bot.daily.schema import daily_days as days
from rummy_bot.daily.schema import daily_settings
from rummy_bot.daily.schema import daily_tries as tries
from rummy_bot.engine.lead import lead_of
from rummy_bot.engine.rules import Mode
from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Conflict
from rummy_bot.model.status import Status
from rummy_bot.storage import rows
from rummy_bot.storage.database import Database, Write
from rummy_bot.storage.games import on_shards
from rummy_bot.storage.schema import deals, notes, players, tables

_SECRET = "daily secret"
_SAME_DAY = (tries.c.server_id == days.c.server_id) & (tries.c.day == days.c.day)


def _key(day: Day) -> dict[str, Any]:
    return {"server_id": day.server_id, "day": day.date.isoformat()}


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self, new: bytes) -> bytes:
        """Return the installation's secret, storing `new` as that if there is none yet."""
        query = select(notes.c.value).filter_by(name=_SECRET)
        while (stored := await self._database.value(query)) is None:
            await self._database.put_if_new(notes, {"name": _SECRET, "value": new.hex()})
        return bytes.fromhex(stored)

    async def settings(self, server_id: int) -> DailySettings | None:
        for row in await self._database.rows(select(daily_settings).filter_by(server_id=server_id)):
            return DailySettings(server_id, Mode(row["mode"]), row["hour"], row["channel_id"])
        return None

    async def save_settings(self, settings: DailySettings) -> None:
        await self._database.put(daily_settings, asdict(settings))

    async def last_day(self, server_id: int, today: date) -> Day | None:
        """Find the latest day up to `today`. A later one was begun while the clock was ahead."""
        query = select(days).where(days.c.server_id == server_id, days.c.day <= today.isoformat())
        return next(iter(await self._days(query.order_by(days.c.day.desc()).limit(1))), None)

    async def table_of(self, day: Day, person_id: int) -> int | None:
        query = select(tries.c.table_id).filter_by(**_key(day), person_id=person_id)
        return await self._database.value(query)

    async def day_of(self, table_id: int, person_id: int) -> Day | None:
        query = select(days).join(tries, _SAME_DAY)
        query = query.where(tries.c.table_id == table_id, tries.c.person_id == person_id)
        return next(iter(await self._days(query)), None)

    async def unclosed_days(self, server_id: int) -> list[Day]:
        query = select(days).where(days.c.server_id == server_id, days.c.salt.is_not(None))
        return await self._days(query.order_by(days.c.day))

    async def servers_with_unclosed_days(self, shards: Shards) -> list[int]:
        ours = on_shards(shards, days.c.server_id)
        query = select(days.c.server_id).where(days.c.salt.is_not(None), ours)
        return await self._database.values(query.distinct())

    async def add_day(self, day: Day) -> None:
        """Store a day.

        This also reopens one that was closed too early, while the clock was ahead.
        """
        row = {"rules": rows.rules_json(day.rules), "ends_at": day.ends_at, "salt": day.salt}
        await self._database.put(days, _key(day) | row)

    async def change_day(self, day: Day, **values: Any) -> None:
        await self._database.execute(update(days).filter_by(**_key(day)).values(values))

    async def add_try(self, day: Day, person_id: int, table_id: int) -> None:
        row = {"person_id": person_id, "table_id": table_id, "shared": False}
        await self._database.put_if_new(tries, _key(day) | row)

    async def set_shared(self, day: Day, person_id: int, shared: bool) -> bool:
        """Note whether the result has been posted, and say whether that changed anything."""
        change = update(tries).filter_by(**_key(day), person_id=person_id, shared=not shared)
        try:
            await self._database.commit([Write(change.values(shared=shared), [{}], True)])
        except Conflict:
            return False
        return True

    async def tries_on(self, day: Day) -> list[Try]:
        """The results of this day, the earliest first."""
        query = (
            select(tries, players.c.name, players.c.seat, tables.c.status, tables.c.since)
            .add_columns(deals.c.score)
            .select_from(tries)
            .where(tries.c.server_id == day.server_id, tries.c.day == day.date.isoformat())
            .join(tables, tables.c.id == tries.c.table_id)
            .join(players, players.c.table_id == tables.c.id)
            .join(deals, (deals.c.table_id == tables.c.id) & (deals.c.hand == tables.c.hand))
            .order_by(tables.c.since, tries.c.person_id)
        )
        return [_try(day, row) for row in await self._database.rows(query)]

    async def finished(self, server_id: int, person_id: int) -> list[Finished]:
        """List the hands that the person played to their end, the earliest first."""
        query = (
            select(tries.c.day, tries.c.table_id, (tables.c.since - days.c.ends_at).label("over"))
            .join_from(tries, days, _SAME_DAY)
            .join(tables, tables.c.id == tries.c.table_id)
            .where(tries.c.server_id == server_id, tries.c.person_id == person_id)
            .where(tables.c.status == Status.FINISHED.value)
        )
        found = await self._database.rows(query.order_by(tries.c.day))
        return [Finished(date.fromisoformat(r["day"]), r["table_id"], r["over"]) for r in found]

    async def _days(self, query: Select[Any]) -> list[Day]:
        return [_day(row) for row in await self._database.rows(query)]


def _day(row: rows.Stored) -> Day:
    day, rules = date.fromisoformat(row["day"]), rows.rules_of(row["rules"])
    return rows.value_of(Day, row, date=day, rules=rules, salt=row["salt"] or "")


def _try(day: Day, row: rows.Stored) -> Try:
    status, lead = Status(row["status"]), None
    if status is Status.FINISHED:
        lead = round(lead_of(rows.score_of(row["score"]), row["seat"], day.rules))
    late = lead is not None and row["since"] >= day.ends_at
    return Try(row["person_id"], row["name"], row["table_id"], status, lead, late, row["shared"])
