"""People's and servers' settings, and a person's data as a whole."""

from collections import Counter
from collections.abc import AsyncIterator, Collection
from dataclasses import asdict

from sqlalchemy import RowMapping, Table, delete, func, select, update

from rummy_bot.model.channels import NO_SERVER
from rummy_bot.model.profiles import Person, Server, Settings, Sort
from rummy_bot.model.status import Mover, Role, Status
from rummy_bot.storage.database import Database, Row
from rummy_bot.storage.schema import all_tables, moves, people, players, servers, tables

_RECENT_SEATS = 200
_NOWHERE: Row = {
    "status": Status.UNREACHABLE,
    "channel_id": 0,
    **dict.fromkeys(("open_in", "due_at", "board_id", "ping_id")),
}


def _personal_tables() -> dict[str, Table]:
    return {table.info["personal"]: table for table in all_tables() if "personal" in table.info}


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, user_id: int) -> Person:
        for row in await self._database.rows(select(people).where(people.c.user_id == user_id)):
            settings = row["settings"] | {"sort": Sort(row["settings"].get("sort", Sort.MELDS))}
            return Person(row["id"], user_id, Settings(**settings), row["choices"])
        return Person(None, user_id)

    async def ids_of(self, user_ids: Collection[int]) -> set[int]:
        query = select(people.c.id).where(people.c.user_id.in_(user_ids))
        return set(await self._database.values(query))

    async def add(self, person_id: int, user_id: int) -> None:
        row = {"id": person_id, "user_id": user_id, "settings": {}, "choices": {}}
        await self._database.put_if_new(people, row)

    async def save(self, person: Person) -> None:
        await self._database.execute(
            update(people)
            .where(people.c.user_id == person.user_id)
            .values(settings=asdict(person.settings), choices=person.choices)
        )

    async def server(self, server_id: int) -> Server:
        query = select(servers.c.settings).where(servers.c.id == server_id)
        stored = await self._database.value(query) or {}
        language, channels = stored.pop("language", ""), tuple(stored.pop("channels", ()))
        return Server(server_id, language, channels, stored.pop("rules", {}), stored)

    async def save_server(self, server: Server) -> None:
        settings = asdict(server)
        row = {"id": settings.pop("id"), "settings": settings.pop("feature_settings") | settings}
        await self._database.put(servers, row)

    async def last_language(self, person_id: int | None) -> str | None:
        """Return the language of the person's Discord when they last sat down at a table."""
        theirs = select(players.c.language).join(tables).where(players.c.person_id == person_id)
        seated = theirs.where((players.c.role == Role.SEATED) | players.c.began)
        return await self._database.value(seated.order_by(tables.c.created_at.desc()).limit(1))

    async def players_languages(self, server_id: int) -> Counter[str]:
        """Count a server's recent players by the language that they last read."""
        found = await self._database.rows(
            select(players.c.person_id, players.c.language)
            .join(tables)
            .where(tables.c.server_id == server_id, players.c.language != "", players.c.began)
            .order_by(tables.c.created_at.desc())
            .limit(_RECENT_SEATS)
        )
        return Counter({row["person_id"]: row["language"] for row in reversed(found)}.values())

    async def export(self, person: Person, now: float) -> Row:
        async def mine(table: Table) -> list[Row]:
            found = self._database.many_rows(select(table).where(table.c.person_id == person.id))
            return [{k: v for k, v in row.items() if k != "person_id"} async for row in found]

        async def kept(table: Table) -> list[Row]:
            found = await self._database.rows(select(table).filter_by(user_id=person.user_id))
            return [{k: v for k, v in row.items() if k != "user_id"} for row in found]

        return {
            "discord_id": str(person.user_id),
            "settings": asdict(person.settings),
            "last_choices": dict(person.choices),
            "seats": await mine(players),
            "moves": await self._moves(person.id, now),
            "trophies": [
                {"table_id": table_id, "text": options["trophy"]}
                for table_id, options in (await self._trophies(person.id)).items()
            ],
            **{name: await mine(table) for name, table in _personal_tables().items()},
            **{t.info["kept"]: await kept(t) for t in all_tables() if "kept" in t.info},
        }

    async def forget(self, person_id: int) -> None:
        """Delete the person's data. What is left is a nameless seat in other people's matches."""
        theirs = select(players.c.table_id).where(players.c.person_id == person_id)
        await self._database.execute(
            *(
                update(tables)
                .where(tables.c.id == table_id)
                .values(
                    options=options | {"trophy": "", "trophy_by": None},
                    revision=tables.c.revision + 1,
                )
                for table_id, options in (await self._trophies(person_id)).items()
            ),
            *(
                update(tables).where(tables.c.id == table_id).values(options=options)
                for table_id, options in (await self._exercises_without_notes(person_id)).items()
            ),
            # Discord would tell whose DM a channel is.
            update(tables)
            .where(tables.c.id.in_(theirs), tables.c.server_id == NO_SERVER)
            .values(_NOWHERE | {"revision": tables.c.revision + 1}),
            *(
                delete(t).where(t.c.person_id == person_id)
                for t in reversed(_personal_tables().values())
            ),
            update(players)
            .where(players.c.person_id == person_id)
            .values(name="", language="", hand_order=""),
            update(people)
            .where(people.c.id == person_id)
            .values(user_id=None, settings={}, choices={}),
        )

    async def tables_of(self, person_id: int) -> dict[int, bool]:
        """Map the id of each table that knows this person to whether it is open."""
        query = select(tables.c.id, tables.c.status).join(players)
        found = await self._database.rows(query.where(players.c.person_id == person_id))
        return {row["id"]: row["status"] in (Status.LOBBY, Status.PLAYING) for row in found}

    def _tables_options(self, person_id: int | None) -> AsyncIterator[RowMapping]:
        query = select(tables.c.id, tables.c.options).join(players)
        readable = tables.c.status != Status.DAMAGED
        return self._database.many_rows(query.where(players.c.person_id == person_id, readable))

    async def _trophies(self, person_id: int | None) -> dict[int, Row]:
        """Return the options of each table whose trophy this person wrote."""
        return {
            row["id"]: row["options"]
            async for row in self._tables_options(person_id)
            if row["options"]["trophy"] and row["options"]["trophy_by"] == person_id
        }

    async def _exercises_without_notes(self, person_id: int) -> dict[int, Row]:
        """The options of the person's exercises without their notes, since a note may say something
        about them, such as a rating.
        """
        return {
            row["id"]: row["options"] | {"exercise": ""}
            async for row in self._tables_options(person_id)
            if row["options"].get("exercise")
        }

    async def _moves(self, person_id: int | None, now: float) -> list[Row]:
        """List the moves that the person made themselves, while the seat was theirs."""
        their_seat = (players.c.table_id == moves.c.table_id) & (players.c.seat == moves.c.seat)
        left = players.c.role != Role.SEATED
        query = (
            select(moves.c.table_id, moves.c.hand, moves.c.text, moves.c.at)
            .join(players, their_seat)
            .where(
                players.c.person_id == person_id,
                moves.c.mover == Mover.PERSON,
                moves.c.hand >= players.c.first_hand,
                moves.c.hand <= func.coalesce(players.c.last_hand + 1, moves.c.hand),
                moves.c.at >= players.c.seated_at,
                ~left | (moves.c.at <= func.coalesce(players.c.walked_at, moves.c.at)),
            )
            .order_by(moves.c.at, moves.c.table_id, moves.c.hand, moves.c.number)
        )
        known = self._tables_options(person_id)
        sealed = {row["id"] async for row in known if now < row["options"].get("sealed_until", 0)}
        return [
            {**move, "text": None} if move["table_id"] in sealed else dict(move)
            async for move in self._database.many_rows(query)
        ]
