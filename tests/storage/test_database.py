import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, insert, text, update

from rummy_bot.model.errors import Conflict, Unavailable
from rummy_bot.storage import database
from rummy_bot.storage.database import Write
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.schema import notes, servers
from tests.storage.databases import opened, own_postgres, sql, sqlite_at

ADD = insert(notes)


def note(name):
    return Write(ADD, [{"name": name, "value": "secret"}])


async def names(url):
    return sorted(name for (name,) in await sql(url, "SELECT name FROM notes"))


async def test_changes_that_wait_together_share_one_commit(url, store):
    commits = []
    writer = store.database._file_writer
    engine = writer.engine if writer else store.database.engine.sync_engine
    event.listen(engine, "commit", commits.append)

    statement = store.database.execute(ADD.values(name="work", value=""))
    await asyncio.gather(statement, *(store.database.commit([note(str(n))]) for n in range(50)))

    assert (len(commits), len(await names(url))) == (1, 51)


async def test_a_bad_job_stores_nothing_and_costs_the_others_nothing(url, store):
    def fails(_connection):
        raise RuntimeError

    def server(**row):
        return [Write(insert(servers), [row])]

    faults = {
        "twice": ([note("twice")], None),
        "no match": ([Write(update(servers), [{"settings": {}}], must_match=True)], None),
        "too large": (server(id=2**70, settings={"a": "secret"}), None),
        "not JSON": (server(id=1, settings={"a": {"secret"}}), None),
        "not text": ([note("secret \ud83c")], None),
        "raises": ([], fails),
    }
    commit = store.database.commit
    for name, (writes, work) in faults.items():
        before, bad, after = await asyncio.gather(
            commit([note(f"before {name}")]),
            commit([note(name), *writes], work),
            commit([note(f"after {name}")]),
            return_exceptions=True,
        )
        assert (before, after) == (None, None), name
        assert isinstance(bad, Exception)
        assert not isinstance(bad, Unavailable), name
        assert "secret" not in str(bad)
    assert await names(url) == sorted(f"{w} {name}" for w in ("before", "after") for name in faults)


async def test_a_caller_that_gives_up_stops_no_other_and_closing_waits_for_both(url, store):
    gone, waiting = (asyncio.create_task(store.database.commit([note(n)])) for n in "ab")
    await asyncio.sleep(0)
    gone.cancel()

    await store.database.close()

    assert await names(url) == ["a", "b"]
    assert await waiting is None


async def test_a_row_needs_its_parent(store):
    with pytest.raises(Conflict):
        await store.database.execute(text("INSERT INTO moves VALUES (1, 1, 1, 0, 'a', 'b', 0)"))


async def test_sqlite_puts_each_commit_on_disk_and_overwrites_what_is_deleted(tmp_path):
    async with opened(sqlite_at(tmp_path / "rummy.db")) as store:
        pragmas = ("journal_mode", "synchronous", "secure_delete")
        assert [await store.database.value(text(f"PRAGMA {p}")) for p in pragmas] == ["wal", 2, 1]


async def test_a_locked_file_is_unavailable_until_the_lock_clears(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCKED_SECONDS", 0)
    url = sqlite_at(tmp_path / "rummy.db")
    async with opened(url) as store:
        with closing(sqlite3.connect(url.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(Unavailable, match="locked"):
                await store.database.commit([note("refused")])
        await store.database.commit([note("stored")])
    assert await names(url) == ["stored"]


async def test_postgresql_is_used_again_after_it_has_cut_every_connection():
    async with own_postgres() as url, opened(url) as store:
        await store.database.commit([note("before")])
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        await sql(
            url, f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {others}"
        )
        await store.database.commit([note("after")])
        assert await names(url) == ["after", "before"]


async def test_postgresql_takes_libpqs_options_and_names_what_is_wrong_with_an_address():
    async with own_postgres() as url:
        named = url.update_query_dict({"sslmode": "prefer", "application_name": "rummy"})
        assert await sql(named, "SHOW application_name") == [("rummy",)]
        for wrong, cause in [
            (url.set(database="missing"), "missing"),
            (url.set(username="nobody_here"), "nobody_here"),
            (url.update_query_dict({"sslmode": "maybe"}), "sslmode"),
            (url.update_query_dict({"colour": "red"}), "colour"),
        ]:
            with pytest.raises(Unavailable, match=cause):
                await migrate(wrong)
