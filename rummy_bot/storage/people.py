"""People's and servers' settings, and a person's data as a whole."""

from dataclasses import asdict

from sqlalchemy import Table, delete, select, update

from rummy_bot.model.channels import NO_SERVER
from rummy_bot.model.profiles import Person, Server, Settings, Sort
from rummy_bot.model.status import Status
from rummy_bot.storage.database import Database, Row, Write
from rummy_bot.storage.schema import metadata, people, players, servers, tables

_PERSONAL = {t.info["personal"]: t for t in metadata.sorted_tables if "personal" in t.info}
_NOWHERE: Row = {
    "status": Status.UNREACHABLE.value,
    "channel_id": 0,
    **dict.fromkeys(("open_in", "due_at", "board_id", "ping_id")),
}


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, user_id: int) -> Person:
        for row in await self._database.rows(select(people).where(people.c.user_id == user_id)):
            settings = row["settings"] | {"sort": Sort(row["settings"].get("sort", Sort.MELDS))}
            return Person(row["id"], user_id, Settings(**settings), row["choices"])
        return Person(None, user_id)

    async def add(self, person_id: int, user_id: int) -> None:
        row = {"id": person_id, "user_id": user_id, "settings": {}, "choices": {}}
        insert = self._database.insert(people).on_conflict_do_nothing()
        await self._database.commit([Write(insert, [row])])

    async def save(self, person: Person) -> None:
        await self._database.execute(
            update(people)
            .where(people.c.user_id == person.user_id)
            .values(settings=asdict(person.settings), choices=person.choices)
        )

    async def server(self, server_id: int) -> Server:
        query = select(servers.c.settings).where(servers.c.id == server_id)
        stored = await self._database.value(query) or {}
        return Server(server_id, **stored | {"channels": tuple(stored.get("channels", ()))})

    async def save_server(self, server: Server) -> None:
        settings = asdict(server)
        row = {"id": settings.pop("id"), "settings": settings}
        await self._database.commit([Write(self._database.upsert(servers), [row])])

    async def export(self, person: Person) -> Row:
        async def mine(table: Table) -> list[Row]:
            found = await self._database.rows(select(table).where(table.c.person_id == person.id))
            return [{k: v for k, v in row.items() if k != "person_id"} for row in found]

        return {
            "discord_id": str(person.user_id),
            "settings": asdict(person.settings),
            "last_choices": dict(person.choices),
            "seats": await mine(players),
            **{name: await mine(table) for name, table in _PERSONAL.items()},
        }

    async def forget(self, person_id: int) -> None:
        """What is left is a nameless seat in other people's matches."""
        theirs = select(players.c.table_id).where(players.c.person_id == person_id)
        await self._database.execute(
            # Discord would tell whose DM a channel is.
            update(tables)
            .where(tables.c.id.in_(theirs), tables.c.server_id == NO_SERVER)
            .values(_NOWHERE | {"revision": tables.c.revision + 1}),
            *(delete(t).where(t.c.person_id == person_id) for t in reversed(_PERSONAL.values())),
            update(players)
            .where(players.c.person_id == person_id)
            .values(name="", language="", hand_order=""),
            update(people)
            .where(people.c.id == person_id)
            .values(user_id=None, settings={}, choices={}),
        )

    async def tables_of(self, person_id: int) -> dict[int, bool]:
        """Every table that knows this person, and whether it is open."""
        query = select(tables.c.id, tables.c.status).join(players)
        found = await self._database.rows(query.where(players.c.person_id == person_id))
        return {row["id"]: row["status"] in (Status.LOBBY, Status.PLAYING) for row in found}
