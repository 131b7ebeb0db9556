"""Keeping two processes on one PostgreSQL database from running the same servers' games.

A process holds an advisory lock for each of its shards. The server frees them when the process's
connection ends, so a crash leaves none behind.
"""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.database import connect, plain_errors

log = logging.getLogger(__name__)

CHECK_SECONDS = 5
# A lock's first key is this plus the count of shards, and its second the shard.
_BASE, _MOST_SHARDS = 0x52550000, 0xFFFF
_TAKE = text("SELECT pg_try_advisory_lock(:kind, :shard)")
_HELD = text(f"""
    SELECT pid, classid::bigint - {_BASE}, objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2
      AND classid::bigint BETWEEN {_BASE} AND {_BASE + _MOST_SHARDS}
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    ORDER BY objid
""")
# By default the server would keep the locks of a machine that lost its power for two hours.
_KEEPALIVES = {"idle": 10, "interval": 5, "count": 3}


class ShardTaken(Exception):
    """Another process runs one of these shards, or has divided the servers in another way."""

    def __init__(self, theirs: Shards) -> None:
        super().__init__(theirs)
        self.theirs = theirs


class ShardLock:
    def __init__(self, url: URL, shards: Shards) -> None:
        self._engine = connect(url).execution_options(isolation_level="AUTOCOMMIT")
        self._shards = shards
        self._connection: AsyncConnection | None = None
        # The server may learn only later that a connection of ours has broken.
        self._sessions: set[int] = set()
        self._held = False

    async def take(self) -> None:
        """Take the lock on the shards. Raises `ShardTaken` or `Unavailable`."""
        await self._disconnect()
        count, ids = self._shards.count, self._shards.ids
        with plain_errors():
            self._connection = connection = await self._engine.connect()
            for name, value in _KEEPALIVES.items():
                await connection.exec_driver_sql(f"SET tcp_keepalives_{name} = {value}")
            self._sessions.add(await connection.scalar(text("SELECT pg_backend_pid()")))
            taken = [
                await connection.scalar(_TAKE, {"kind": _BASE + count, "shard": shard})
                for shard in ids
            ]
            held = (await connection.execute(_HELD)).all()
        rivals = [
            (their_count, shard)
            for session, their_count, shard in held
            if session not in self._sessions and (their_count != count or shard in ids)
        ]
        if rivals:
            raise ShardTaken(Shards(rivals[0][0], tuple(shard for _, shard in rivals)))
        self._held = all(taken)

    async def keep(self) -> None:
        """Take the locks again whenever the connection was lost. Ends only with `ShardTaken`."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            with suppress(Unavailable):
                if not await self._holds():
                    await self.take()

    async def release(self) -> None:
        await self._disconnect()
        await self._engine.dispose()

    async def _holds(self) -> bool:
        if not (self._held and self._connection):
            return False
        try:
            with plain_errors():
                await self._connection.exec_driver_sql("SELECT 1")
        except Unavailable as error:
            log.warning("The lock on the shards was lost, and will be taken again: %s", error)
            return False
        return True

    async def _disconnect(self) -> None:
        connection, self._connection, self._held = self._connection, None, False
        if connection:
            # Closing alone would hand it back to the pool, with its locks.
            await connection.invalidate()
            await connection.close()
