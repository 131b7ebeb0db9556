"""Bringing a database to this release's schema."""

import logging
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection

from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.database import transaction

log = logging.getLogger(__name__)

MIGRATION_LOCK = 0x52554D4D59  # Any number would do, if all processes use the same.


class TooNew(Exception):
    """A later release has migrated this database."""


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    return config


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def copy_sqlite(source: Path, target: Path, *, checked: bool = False) -> None:
    """Make a consistent copy, even of a file in use. It gets its name only once it is whole.

    With `checked`, the copy of a damaged database isn't kept.
    """
    try:
        with tempfile.TemporaryDirectory(".partial", target.name, target.parent) as folder:
            partial = Path(folder) / target.name
            # Hands in play can be worked out from it, so it is the owner's alone.
            partial.touch(mode=0o600)
            with (
                closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
                if checked and copy.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                    raise Unavailable("the database is damaged")
            partial.replace(target)
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from None
    except OSError as error:
        raise Unavailable(error.strerror) from None


def versions(connection: Connection, config: Config) -> tuple[str | None, str | None]:
    """The database's version and this release's. Raises `TooNew`."""
    script = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in {each.revision for each in script.walk_revisions()}:
        raise TooNew(current)
    return current, script.get_current_head()


async def migrate(url: URL, config: Config | None = None) -> None:
    async with transaction(url) as connection:
        await connection.run_sync(_upgrade, sqlite_file(url), config or alembic_config())


def _upgrade(connection: Connection, file: Path | None, config: Config) -> None:
    if not file:
        # Processes that start together queue here, and all but the first find nothing to do.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    current, newest = versions(connection, config)
    if file:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if current == newest:
        return
    if file:
        if current:
            backup = file.with_name(f"{file.stem}-before-{newest}{file.suffix}")
            copy_sqlite(file, backup)
            log.info("Saved a backup as %s before migrating", backup)
        # SQLite alters a table by copying and dropping it, which references to it would forbid.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        # The driver would commit each change of schema by itself, and a crash leave half.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
