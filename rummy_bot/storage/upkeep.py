"""What the bot remembers about itself: named notes, and when it was last up."""

from sqlalchemy import Connection, case, insert, select, update

from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Conflict
from rummy_bot.storage.database import Database, Write
from rummy_bot.storage.games import on_shards
from rummy_bot.storage.schema import notes, tables


def _beat_name(shards: Shards) -> str:
    return f"alive {','.join(map(str, shards.ids))} of {shards.count}"


class Upkeep:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, name: str) -> str | None:
        return await self._database.value(select(notes.c.value).filter_by(name=name))

    async def set_note(self, name: str, value: str) -> None:
        await self._database.put(notes, {"name": name, "value": value})

    async def first_time(self, name: str) -> bool:
        """Return True the first time that this name is given, and never again."""
        if await self.note(name) is not None:
            return False
        try:
            await self._database.execute(insert(notes).values(name=name, value=""))
        except Conflict:
            return False
        return True

    async def beat(self, shards: Shards, now: float) -> None:
        await self.set_note(_beat_name(shards), repr(now))

    async def forgive_downtime(self, shards: Shards, now: float) -> None:
        """Move the open tables' clocks by the time since the last beat, which may be negative."""
        found = await self._database.rows(select(notes).where(notes.c.name.startswith("alive ")))
        beats = {row["name"]: float(row["value"]) for row in found}
        # After the shards were divided anew, any process's beat is the best guess.
        down = now - beats.get(_beat_name(shards), max(beats.values(), default=now))
        later = {
            column.name: case((column + down > now, now), else_=column + down)
            for column in tables.c["since", "active_at", "paused_at"]
        }

        def shift(connection: Connection) -> None:
            # `due_at` is never put off: a table that is woken early works out its real time.
            earlier = {"due_at": tables.c.due_at + min(0, down)}
            ours = (tables.c.open_in.is_not(None), on_shards(shards, tables.c.server_id))
            connection.execute(update(tables).where(*ours).values(later | earlier))

        beat = {"name": _beat_name(shards), "value": repr(now)}
        writes = [Write(self._database.upsert(notes), [beat])]
        await self._database.commit(writes, shift if down else None)
