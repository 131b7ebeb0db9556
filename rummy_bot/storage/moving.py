"""Copying a whole SQLite database into an empty PostgreSQL one."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from sqlalchemy import URL, Connection, Table, Text, func, insert, inspect, select
from sqlalchemy.ext.asyncio import AsyncConnection

from rummy_bot.model.errors import Conflict, Unstorable
from rummy_bot.storage.database import Row, plain_errors, transaction
from rummy_bot.storage.schema import all_tables

BATCH = 2000

Progress = Callable[[int], object]


class BadCopy(Exception):
    """The copy was given up, and none of its rows were kept."""


async def is_empty(url: URL) -> bool:
    """Whether the database is empty.

    It may have our tables with no rows, which a failed copy leaves behind.
    """

    def look(connection: Connection) -> bool:
        names = set(inspect(connection).get_table_names()) - {"alembic_version"}
        ours = {table.name: table for table in all_tables()}
        if names - ours.keys():
            return False
        return not any(
            connection.scalar(select(1).select_from(ours[name]).limit(1)) for name in names
        )

    async with transaction(url) as connection:
        return await connection.run_sync(look)


async def count_rows(url: URL) -> int:
    async with transaction(url) as connection:
        counts = (select(func.count()).select_from(table) for table in all_tables())
        return sum([await connection.scalar(count) or 0 for count in counts])


async def copy_rows(source: URL, target: URL, progress: Progress) -> None:
    """Copy every row, and commit only after reading them back and comparing them.

    `progress` counts each row twice.
    """
    async with transaction(source) as old, transaction(target) as new:
        for table in all_tables():
            try:
                with plain_errors():
                    async with aclosing(_batches(table, old)) as batches:
                        async for rows in batches:
                            await new.execute(insert(table), rows)
                            progress(len(rows))
            except (Conflict, Unstorable, ValueError):
                raise BadCopy(f'PostgreSQL refuses a damaged row of "{table.name}"') from None
        for table in all_tables():
            if not await _same(table, old, new, progress):
                raise BadCopy(f'The copy of "{table.name}" differs from the original')


async def _same(
    table: Table, old: AsyncConnection, new: AsyncConnection, progress: Progress
) -> bool:
    async with (
        aclosing(_batches(table, old)) as originals,
        aclosing(_batches(table, new)) as copies,
    ):
        async for rows in originals:
            if rows != await anext(copies, None):
                return False
            progress(len(rows))
        return await anext(copies, None) is None


async def _batches(table: Table, connection: AsyncConnection) -> AsyncGenerator[list[Row], None]:
    # Text is ordered by its bytes on both sides, whatever the server's language.
    by_bytes = "BINARY" if connection.dialect.name == "sqlite" else "C"
    key = [c.collate(by_bytes) if isinstance(c.type, Text) else c for c in table.primary_key]
    async with connection.stream(select(table).order_by(*key)) as result:
        async for rows in result.mappings().partitions(BATCH):
            yield [dict(row) for row in rows]
