"""Who has asked for a ping when a public table opens on a server."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select, update

from rummy_bot.storage.database import Database
from rummy_bot.storage.schema import people, watchers


class Watchers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def includes(self, server_id: int, person_id: int | None) -> bool:
        query = select(watchers.c.person_id).filter_by(server_id=server_id, person_id=person_id)
        return await self._database.value(query) is not None

    async def add(self, server_id: int, person_id: int) -> None:
        row = {"server_id": server_id, "person_id": person_id, "pinged_at": 0}
        await self._database.put_if_new(watchers, row)

    async def remove(self, server_id: int, person_id: int | None) -> None:
        await self._database.execute(
            delete(watchers).filter_by(server_id=server_id, person_id=person_id)
        )

    async def claim(
        self, server_id: int, now: float, rest: float, but: Collection[int], most: int
    ) -> list[int]:
        """Note a ping for those who had none in the last `rest` seconds. Return their Discord ids.

        Those who have waited longest come first. The people with the ids in `but` are left out.
        """
        here = watchers.c.server_id == server_id
        # A ping that lies far ahead was noted under a wrong clock, and silences nobody.
        rested = (watchers.c.pinged_at <= now - rest) | (watchers.c.pinged_at > now + rest)
        due = (
            select(watchers.c.person_id, people.c.user_id)
            .join(people)
            .where(here, rested, watchers.c.person_id.not_in(but))
            .order_by(watchers.c.pinged_at, watchers.c.person_id)
            .limit(most)
        )
        claimed: dict[int, int] = {}

        def work(connection: Connection) -> None:
            claimed.clear()
            claimed.update({row.person_id: row.user_id for row in connection.execute(due)})
            theirs = watchers.c.person_id.in_(claimed)
            connection.execute(update(watchers).where(here, theirs).values(pinged_at=now))

        if await self._database.rows(due):
            await self._database.commit(work=work)
        return list(claimed.values())
