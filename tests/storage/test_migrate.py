import asyncio
import os
import stat
from importlib.resources import files
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from rummy_bot.storage.database import transaction
from rummy_bot.storage.migrate import MIGRATION_LOCK, TooNew, alembic_config, migrate
from rummy_bot.storage.schema import all_tables, metadata
from tests.storage.databases import everything, opened, own_postgres, sql, sqlite_at
from tests.storage.games import Games

NEWEST = ScriptDirectory.from_config(alembic_config()).get_current_head()
LATER = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{}"

def upgrade():
    with op.batch_alter_table("tables") as tables:
        tables.add_column(sa.Column("colour", sa.Text()))
        tables.alter_column("code", nullable=True)
    {}
"""


def later_release(folder, then=""):
    versions = folder / "later"
    versions.mkdir()
    (versions / "later.py").write_text(LATER.format(NEWEST, then))
    config = alembic_config()
    config.set_main_option("path_separator", "os")
    ours = files("migrations") / "versions"
    config.set_main_option("version_locations", f"{ours}{os.pathsep}{versions}")
    return config


async def version(url):
    return (await sql(url, "SELECT version_num FROM alembic_version"))[0][0]


async def test_the_migrations_make_exactly_the_schema(url):
    def differences(connection):
        keys = {
            table.name: inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            for table in all_tables()
        }
        assert keys == {n: t.primary_key.columns.keys() for n, t in metadata.tables.items()}
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, metadata)

    await migrate(url)
    async with transaction(url) as connection:
        assert await connection.run_sync(differences) == []


async def test_a_later_migration_keeps_every_row_and_this_release_then_refuses(
    url, games, tmp_path
):
    await games.some_of_everything()
    before = await everything(url)

    await migrate(url, later_release(tmp_path))

    with pytest.raises(TooNew):
        await migrate(url)
    assert (await version(url), await everything(url)) == ("later", before)


async def test_a_migration_that_fails_halfway_changes_nothing(url, store, tmp_path):
    with pytest.raises(ZeroDivisionError):
        await migrate(url, later_release(tmp_path, then="1 / 0"))

    assert await version(url) == NEWEST
    async with transaction(url) as connection:
        columns = await connection.run_sync(lambda sync: inspect(sync).get_columns("tables"))
    assert "colour" not in [column["name"] for column in columns]


async def test_sqlite_is_backed_up_before_a_migration_and_only_then(tmp_path):
    url, backup = sqlite_at(tmp_path / "rummy.db"), tmp_path / "rummy-before-later.db"
    async with opened(url) as store:
        await Games(store).some_of_everything()
        await migrate(url)
        assert not list(tmp_path.glob("*before*"))

        await migrate(url, later_release(tmp_path))

    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert await version(sqlite_at(backup)) == NEWEST
    assert await everything(sqlite_at(backup)) == await everything(url)


async def test_a_newer_sqlite_file_keeps_every_byte(tmp_path):
    url = sqlite_at(tmp_path / "rummy.db")
    await sql(url, "CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = await asyncio.to_thread(Path(url.database).read_bytes)

    with pytest.raises(TooNew):
        await migrate(url)

    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"rummy.db": before}


async def test_processes_that_start_together_migrate_once(caplog):
    async with own_postgres() as url:
        # The lock is held until all four queue for it, so that they really do start together.
        async with transaction(url) as gate:
            await gate.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            caplog.set_level("INFO", "alembic")
            starting = asyncio.gather(*(migrate(url) for _ in range(4)))
            here = "SELECT oid FROM pg_database WHERE datname = current_database()"
            queued = f"SELECT count(*) FROM pg_locks WHERE NOT granted AND database = ({here})"
            while await sql(url, queued) != [(4,)]:
                assert not starting.done()
        await starting

        assert await version(url) == NEWEST
        assert caplog.text.count("-> 0001") == 1
