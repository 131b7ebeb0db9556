"""Bringing back the world in which a release's database was written."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from unittest.mock import patch

from alembic import command
from sqlalchemy import MetaData, insert, select

from rummy_bot.storage.database import transaction
from rummy_bot.storage.migrate import alembic_config, migrate
from rummy_bot.support.clock import HOUR
from tests.cogs.people import opened_room
from tests.storage.databases import sql, sqlite_at


async def copy_unmigrated(source, target):
    """Give an empty database the source's version of the schema, and its rows."""
    ((version,),) = await sql(source, "SELECT version_num FROM alembic_version")
    config, schema = alembic_config(), MetaData()

    def create(connection):
        config.attributes["connection"] = connection
        command.upgrade(config, version)
        schema.reflect(connection)

    async with transaction(source) as old, transaction(target) as new:
        await new.run_sync(create)
        old_schema = MetaData()
        await old.run_sync(old_schema.reflect)
        for table in schema.sorted_tables:
            rows = (await old.execute(select(old_schema.tables[table.name]))).mappings().all()
            for row in rows if table.name != "alembic_version" else ():
                # An absent value is SQL's NULL, where None would be JSON's.
                await new.execute(insert(table), {k: v for k, v in row.items() if v is not None})


@asynccontextmanager
async def reopened(release, folder):
    """The bot on a copy of the release's database, with its people and channels by their ids."""
    file = shutil.copy(release / "rummy.sqlite", folder)
    with closing(sqlite3.connect(file)) as stored:
        users = stored.execute("SELECT user_id FROM people").fetchall()
        places = stored.execute("SELECT server_id, channel_id, parent_id FROM tables").fetchall()
    async with opened_room(folder) as room:
        backend = room.env.backend
        # Ids count up with the clock, so new ones must not start where the stored ones did.
        await room.wait(HOUR)
        if room.server.id != places[0][0]:
            room.server = room.env.create_guild("Card club", id=places[0][0])
        people, channels = {}, {}
        for (user_id,) in users:
            with patch.object(backend, "snowflake", return_value=user_id):
                people[user_id] = room.person(f"Player {len(people) + 1}")
        for channel_id in {each for _, *ids in places for each in ids if each}:
            with patch.object(backend, "snowflake", return_value=channel_id):
                channels[channel_id] = room.server.create_text_channel("games")
        room.file, room.simulation.url = file, sqlite_at(file)
        await migrate(room.simulation.url)
        await room.simulation.restart()
        yield room, people, channels
