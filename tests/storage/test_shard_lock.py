import asyncio
from contextlib import AsyncExitStack

import click
import pytest

from rummy_bot.cli.database import shards_held
from rummy_bot.model.channels import Shards
from rummy_bot.storage import shard_lock
from tests.storage.databases import own_postgres, sql

HOLDERS = """SELECT pid FROM pg_locks JOIN pg_database ON oid = database
    WHERE locktype = 'advisory' AND datname = current_database()"""
CUT = f"SELECT pg_terminate_backend(pid, 5000) FROM ({HOLDERS}) AS holders"


@pytest.fixture
async def url():
    async with own_postgres() as url:
        yield url


async def take(url, shards):
    async with shards_held(url, shards):
        pass


async def test_a_shard_is_in_one_process_and_all_processes_count_alike(url):
    async with shards_held(url, Shards(4, (0, 1))):
        for shards, said in [
            (Shards(4, (1, 2)), "already runs shard 1 in"),
            (Shards(2, (1,)), "with --shard-count 4"),
            (Shards(), "with --shard-count 4"),
        ]:
            with pytest.raises(click.ClickException, match=said):
                await take(url, shards)
        await take(url, Shards(4, (2, 3)))
        async with own_postgres() as other:
            await take(other, Shards(4, (0, 1)))

    async with shards_held(url, Shards()):
        with pytest.raises(click.ClickException, match="already runs all the games"):
            await take(url, Shards())


async def test_a_lost_lock_is_taken_again_unless_another_process_came_first(url, monkeypatch):
    monkeypatch.setattr(shard_lock, "CHECK_SECONDS", 0.01)
    async with asyncio.timeout(60), AsyncExitStack() as stack:
        lock = await stack.enter_async_context(shards_held(url, Shards()))
        keeping = asyncio.create_task(lock.keep())
        await sql(url, CUT)
        while not await sql(url, HOLDERS):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        keeping.cancel()
        await asyncio.wait([keeping])

        await sql(url, CUT)
        await stack.enter_async_context(shards_held(url, Shards()))
        with pytest.raises(shard_lock.ShardTaken):
            await lock.keep()
