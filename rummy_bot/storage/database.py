"""The connection, with one writer that commits all waiting changes together."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, Connection, Executable, Insert, RowMapping, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError, StatementError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from rummy_bot.model.errors import Conflict, Unavailable, Unstorable
from rummy_bot.storage.schema import all_tables

LOCKED_SECONDS = 2
_BATCH = 200
_BAD_VALUE = "22"  # This is PostgreSQL's class of errors for a value that doesn't fit its column.
Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Write:
    """Rows for one statement. Waiting writes that share a statement go in one call."""

    statement: Any
    rows: Sequence[Row]
    must_match: bool = False  # If set, a row that changes nothing raises `Conflict`.


# Work is synchronous, because each `await` in it would hold up every move that waits to be stored.
Work = Callable[[Connection], None]


@dataclass(frozen=True, slots=True)
class _Job:
    writes: Sequence[Write]
    work: Work | None
    done: asyncio.Future[None]


def connect(url: URL, *, patient: bool = False) -> AsyncEngine:
    """Connect to the database.

    With `patient`, statements have no time limit, which suits those that read all history.
    """
    # Parameters hold seeds and moves, which no error message may repeat.
    if url.get_backend_name() != "sqlite":
        arguments = {
            # asyncpg reads libpq's options, such as sslmode, only if they come in a DSN.
            "dsn": f"postgresql://?{urlencode(url.query, doseq=True)}",
            "timeout": 10,
            "command_timeout": None if patient else 30,
        }
        return create_async_engine(
            url.set(query={}), hide_parameters=True, pool_pre_ping=True, connect_args=arguments
        )
    engine = create_async_engine(
        url, hide_parameters=True, max_overflow=0, connect_args={"timeout": LOCKED_SECONDS}
    )
    event.listen(engine.sync_engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _record: Any) -> None:
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


class _FileWriter:
    """Commits to SQLite with one hand-over to a thread, where aiosqlite makes three for each
    statement.
    """

    def __init__(self, url: URL) -> None:
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self.engine = create_engine(
            url.set(drivername="sqlite"),
            hide_parameters=True,
            connect_args={"timeout": LOCKED_SECONDS},
        )
        event.listen(self.engine, "connect", _configure_sqlite)

    async def commit(self, jobs: list[_Job]) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, jobs)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self.engine.dispose)

    def _commit(self, jobs: list[_Job]) -> None:
        with self.engine.begin() as connection:
            _write_all(connection, jobs)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        # PostgreSQL's message would quote the row.
        raise Conflict from None
    except DBAPIError as error:
        if (getattr(error.orig, "sqlstate", None) or "").startswith(_BAD_VALUE):
            raise Unstorable(type(error.orig).__name__) from None
        raise Unavailable(str(error.orig).partition("\n")[0]) from None
    except StatementError as error:
        raise Unstorable(type(error.orig).__name__) from None
    except (OSError, SQLAlchemyError) as error:
        raise Unavailable(str(error).partition("\n")[0] or type(error).__name__) from None


@asynccontextmanager
async def transaction(url: URL) -> AsyncIterator[AsyncConnection]:
    """Open a separate connection, for work on the database as a whole."""
    engine = connect(url, patient=True)
    try:
        with plain_errors():
            async with engine.begin() as connection:
                yield connection
    finally:
        await engine.dispose()


class Database:
    def __init__(self, url: URL, gather: float = 0) -> None:
        """Commits begin at least `gather` seconds apart, so that a busy bot makes fewer."""
        self.engine = connect(url)
        self._file_writer = _FileWriter(url) if self.engine.name == "sqlite" else None
        # Making one of these statements costs more than running it.
        self.upsert = cache(self._upsert)
        self._insert_if_new = cache(lambda table: self.insert(table).on_conflict_do_nothing())
        self._gather = gather
        self._next_commit = 0.0
        self._waiting: list[_Job] = []
        self._writer: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with plain_errors():
            async with self.engine.connect() as connection:
                yield connection

    async def rows(self, query: Executable) -> Sequence[RowMapping]:
        async with self.reading() as connection:
            return (await connection.execute(query)).mappings().all()

    async def many_rows(self, query: Executable) -> AsyncIterator[RowMapping]:
        """Stream a result of any size. The event loop is free while each batch is fetched."""
        async with self.reading() as connection, connection.stream(query) as result:
            async for batch in result.mappings().partitions(_BATCH):
                for row in batch:
                    yield row

    async def values(self, query: Executable) -> list[Any]:
        async with self.reading() as connection:
            return list((await connection.execute(query)).scalars())

    async def value(self, query: Executable) -> Any | None:
        return next(iter(await self.values(query)), None)

    async def commit(self, writes: Sequence[Write] = (), work: Work | None = None) -> None:
        """Store the writes and then do the work, all or nothing. Returns once it is on disk."""
        job = _Job(writes, work, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        await job.done

    async def execute(self, *statements: Executable) -> None:
        def work(connection: Connection) -> None:
            for statement in statements:
                connection.execute(statement)

        await self.commit(work=work)

    async def put(self, table: Table, row: Row) -> None:
        """Store the row, in place of any that has the same primary key."""
        await self.commit([Write(self.upsert(table), [row])])

    async def put_if_new(self, table: Table, row: Row) -> None:
        await self.commit([Write(self._insert_if_new(table), [row])])

    def _upsert(self, table: Table) -> Insert:
        """Make an insert that replaces the row with the same primary key."""
        insert = self.insert(table)
        rest = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
        return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return sqlite.insert(table) if self.engine.name == "sqlite" else postgresql.insert(table)

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])
        if self._file_writer:
            await self._file_writer.close()
        await self.engine.dispose()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            if (wait := self._next_commit - loop.time()) > 0:
                await asyncio.sleep(wait)
            self._next_commit = loop.time() + self._gather
            jobs, self._waiting = self._waiting, []
            await self._settle(jobs)

    async def _settle(self, jobs: list[_Job]) -> None:
        failure = None
        try:
            await self._transact(jobs)
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, Unavailable):
                # One job's fault must not cost the others their moves.
                for job in jobs:
                    await self._settle([job])
                return
            failure = error
        for job in jobs:
            if job.done.cancelled():
                continue
            if failure:
                job.done.set_exception(failure)
            else:
                job.done.set_result(None)

    async def _transact(self, jobs: list[_Job]) -> None:
        with plain_errors():
            if self._file_writer:
                return await self._file_writer.commit(jobs)
            async with self.engine.begin() as connection:
                await connection.run_sync(_write_all, jobs)


def _write_all(connection: Connection, jobs: list[_Job]) -> None:
    merged: dict[tuple[Any, bool], list[Row]] = defaultdict(list)
    for job in jobs:
        for write in job.writes:
            merged[write.statement, write.must_match] += write.rows
    for statement, must_match in sorted(merged, key=_parents_first):
        if rows := merged[statement, must_match]:
            _write(connection, statement, rows, must_match)
    for job in jobs:
        if job.work:
            job.work(connection)


def _parents_first(key: tuple[Any, bool]) -> int:
    return all_tables().index(key[0].table)


def _write(connection: Connection, statement: Any, rows: list[Row], match: bool) -> None:
    at_once = not match or connection.dialect.supports_sane_multi_rowcount
    for batch in [rows] if at_once else [[row] for row in rows]:
        result = connection.execute(statement, batch)
        if match and result.rowcount != len(batch):
            raise Conflict
