"""Empty databases for tests. PostgreSQL's need RUMMY_TEST_POSTGRES_URL, and are skipped without."""

import os
import uuid
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import select, text

from rummy_bot.cli.settings import database_url
from rummy_bot.storage.database import connect, transaction
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.schema import all_tables
from rummy_bot.storage.store import Store

SERVER = os.environ.get("RUMMY_TEST_POSTGRES_URL")


def sqlite_at(file):
    return database_url(f"sqlite:///{file}", "the test's URL")


def as_typed(url):
    return url.set(drivername=url.get_backend_name()).render_as_string(hide_password=False)


@asynccontextmanager
async def own_postgres():
    """The URL of a new database on the test server."""
    if not SERVER:
        pytest.skip("RUMMY_TEST_POSTGRES_URL is not set")
    server, name = database_url(SERVER, "RUMMY_TEST_POSTGRES_URL"), f"rummy_{uuid.uuid4().hex}"
    await on_server(server, f"CREATE DATABASE {name}")
    try:
        yield server.set(database=name)
    finally:
        await on_server(server, f"DROP DATABASE {name} WITH (FORCE)")


async def on_server(url, statement):
    engine = connect(url, patient=True).execution_options(isolation_level="AUTOCOMMIT")
    async with engine.connect() as connection:
        await connection.exec_driver_sql(statement)
    await engine.dispose()


@asynccontextmanager
async def opened(url):
    await migrate(url)
    store = Store(url)
    try:
        yield store
    finally:
        await store.database.close()


async def sql(url, statement):
    async with transaction(url) as connection:
        result = await connection.execute(text(statement))
        return [tuple(row) for row in result] if result.returns_rows else None


async def everything(url):
    """All rows by table, in an order that doesn't depend on the database."""
    async with transaction(url) as connection:
        return {
            table.name: sorted(map(tuple, await connection.execute(select(table))), key=repr)
            for table in all_tables()
        }
