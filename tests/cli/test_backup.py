import asyncio
import os
import shutil
import stat
import time
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest

from rummy_bot.model.errors import Unavailable
from rummy_bot.storage import backups
from rummy_bot.storage.migrate import migrate
from tests.storage.databases import everything, opened, sql, sqlite_at
from tests.storage.games import Games

HOSTS_OWN = ("rummy-20270101-120000.db", "rummy-before-2027.db")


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


def copies(host):
    folder = host.file.parent
    return sorted(
        str(each.relative_to(folder)) for each in folder.rglob("*.db") if each != host.file
    )


@pytest.fixture
async def with_old_copies(host):
    """The bot made a copy of each kind in the first days of 2027, and the host made two."""
    async with opened(host.url) as store:
        await Games(store).lobby()
    backups.back_up(host.file, 7, date(2027, 1, 1))
    for name, day in [
        ("rummy-before-0004.db", 2),
        ("replaced-20270103-120000-x/rummy.db", 1),
        ("rummy.db_1234567.partial/rummy.db", 1),
        *((name, 1) for name in HOSTS_OWN),
    ]:
        (copy := host.file.parent / name).parent.mkdir(exist_ok=True)
        shutil.copy(host.file, copy)
        os.utime(copy, (0, datetime(2027, 1, day, tzinfo=UTC).timestamp()))


@pytest.mark.parametrize("days", [7, 0])
@pytest.mark.usefixtures("with_old_copies")
def test_every_copy_of_the_bots_own_goes_by_its_age_however_few_there_are(host, days):
    def left_on(day):
        backups.back_up(host.file, days, date(2027, 1, day))
        return [name[:12] for name in copies(host) if name not in HOSTS_OWN and "daily" not in name]

    assert left_on(8) == ["replaced-202", "rummy-before"]
    assert daily(host) == ["rummy-daily-2027-01-08.db"] * bool(days)
    assert (left_on(9), left_on(10)) == (["replaced-202"], [])
    assert not list(host.file.parent.glob("replaced-*"))
    assert set(HOSTS_OWN) <= set(copies(host))


@pytest.mark.parametrize("days", [7, 0])
@pytest.mark.parametrize("fate", ["damaged", "lost"])
@pytest.mark.usefixtures("with_old_copies")
async def test_the_last_good_copy_stays_however_old_it_is(host, days, fate):
    [newest] = host.file.parent.glob("replaced-*/rummy.db")
    newest.write_bytes(b"a ruin" * 99)
    host.file.write_bytes(b"a ruin" * 99 if fate == "damaged" else b"")
    if fate == "lost":
        await migrate(host.url)

    with suppress(Unavailable):
        backups.back_up(host.file, days, date(2027, 6, 1))

    old = [name for name in copies(host) if name not in HOSTS_OWN and "06-01" not in name]
    assert old == ["rummy-before-0004.db"]


async def test_a_backup_that_a_wrong_clock_dated_ahead_lasts_no_longer_than_others(host):
    await migrate(host.url)
    ahead = backups.back_up(host.file, 2, date(2028, 1, 1))
    backups.back_up(host.file, 2, date(2027, 1, 1))
    assert ahead.exists()
    backups.back_up(host.file, 2, date(2027, 1, 2))
    assert daily(host) == ["rummy-daily-2027-01-01.db", "rummy-daily-2027-01-02.db"]


async def test_doctor_gives_the_age_of_the_last_backup(host):
    await migrate(host.url)
    assert "note  Backups: There is none yet." in (await host.run("doctor"))[1]
    made = backups.back_up(host.file, 7, date(2027, 1, 1))
    for hours, said in [(3, "ok    Backups: The last is 3 hours"), (72, "note  Backups: The last")]:
        os.utime(made, (0, time.time() - hours * 3600))
        assert said in (await host.run("doctor"))[1]
    await host.run("backup")
    assert "ok    Backups" in (await host.run("doctor"))[1]
