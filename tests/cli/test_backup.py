import asyncio
import os
import stat
import time
from datetime import date

import pytest

from rummy_bot.model.errors import Unavailable
from rummy_bot.storage import backups
from rummy_bot.storage.migrate import migrate
from tests.storage.databases import everything, opened, sql, sqlite_at
from tests.storage.games import Games


async def test_a_backup_has_what_is_still_in_the_log_and_is_one_private_file(host):
    async with opened(host.url) as store:
        await Games(store).some_of_everything()

        code, output = await host.run("backup")

        [copy] = host.file.parent.glob("rummy-*")
        assert (code, output) == (0, f"Saved {copy}\n")
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        assert await everything(sqlite_at(copy)) == await everything(host.url)


async def test_a_backup_amid_writes_holds_each_commit_whole_or_not_at_all(host):
    async with opened(host.url) as store:
        games = Games(store)
        await games.dealt()
        copying = asyncio.create_task(host.run("backup", "my copy.db"))
        while not copying.done():
            await games.moved(await games.dealt(), 2)

    copy = sqlite_at(host.folder / "my copy.db")
    assert copying.result()[0] == 0
    assert await sql(copy, "PRAGMA integrity_check") == [("ok",)]
    async with opened(copy) as store:
        for table_id, revision in await sql(copy, "SELECT id, revision FROM tables"):
            assert (await store.games.load(table_id)).moves_made == (2 if revision == 4 else 0)


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ("old.db", "is taken"),
        ("data/rummy.db", "is taken"),
        ("data/rummy.db-wal", "is taken"),
        ("nowhere/copy.db", "No such file"),
    ],
)
async def test_a_backup_replaces_nothing_and_leaves_nothing_when_it_fails(host, target, said):
    await sql(host.url, "CREATE TABLE notes (name)")
    (host.folder / "old.db").write_text("last week")
    before = {file: file.is_file() and file.read_bytes() for file in host.folder.rglob("*")}

    code, output = await host.run("backup", target)

    assert (code, said in output) == (1, True)
    assert {file: file.is_file() and file.read_bytes() for file in host.folder.rglob("*")} == before


async def test_a_backup_says_why_there_is_nothing_to_copy(host):
    assert "There is no database at" in (await host.run("backup"))[1]
    assert "pg_dump" in (await host.run("backup", RUMMY_DATABASE_URL="postgresql:///rummy"))[1]
    host.file.write_text("not a database " * 100)
    assert "not a database" in (await host.run("backup"))[1]
    assert list(host.file.parent.iterdir()) == [host.file]


def daily(host):
    return sorted(each.name for each in (host.file.parent / "backups").iterdir())


async def test_one_backup_a_day_is_kept_for_a_week_and_no_other_file_is_removed(host):
    async with opened(host.url) as store:
        await Games(store).some_of_everything()
        first = backups.back_up(host.file, 7, date(2027, 1, 1))
        assert await everything(sqlite_at(first)) == await everything(host.url)
    assert backups.back_up(host.file, 7, date(2027, 1, 1)) is None
    (first.parent / "mine.db").touch()
    (first.parent / "rummy-daily-2027-01-02.db_x.partial").mkdir()

    for day in range(2, 10):
        backups.back_up(host.file, 7, date(2027, 1, day))

    assert daily(host) == ["mine.db", *(f"rummy-daily-2027-01-0{day}.db" for day in range(3, 10))]


async def test_a_full_disk_or_a_damaged_database_costs_no_older_backup(host, monkeypatch, caplog):
    await migrate(host.url)
    backups.back_up(host.file, 1, date(2020, 1, 1))
    with monkeypatch.context() as patch:
        patch.setattr(backups, "SPARE_BYTES", 10**18)
        trying = asyncio.create_task(backups.back_up_daily(host.file, 1))
        while "MB left" not in caplog.text:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert trying.cancel()

    host.file.write_bytes(host.file.read_bytes()[:-4096] + bytes(4096))
    with pytest.raises(Unavailable, match=r"damaged|malformed"):
        backups.back_up(host.file, 1, date(2020, 1, 2))
    assert daily(host) == ["rummy-daily-2020-01-01.db"]


async def test_doctor_gives_the_age_of_the_last_backup(host):
    await migrate(host.url)
    assert "note  Backups: There is none yet." in (await host.run("doctor"))[1]
    made = backups.back_up(host.file, 7, date(2027, 1, 1))
    for hours, said in [(3, "ok    Backups: The last is 3 hours"), (72, "note  Backups: The last")]:
        os.utime(made, (0, time.time() - hours * 3600))
        assert said in (await host.run("doctor"))[1]
    await host.run("backup")
    assert "ok    Backups" in (await host.run("doctor"))[1]
