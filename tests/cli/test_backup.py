import asyncio
import re
import shutil
import stat
from pathlib import Path

import pytest

from tests.storage.databases import everything, opened, sql, sqlite_at
from tests.storage.games import Games

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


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


async def test_the_documented_restore_works_after_a_crash_that_left_a_log(host):
    crashed = host.folder / "crashed"
    async with opened(host.url) as store:
        games = Games(store)
        await games.some_of_everything()
        await host.run("backup", "backup.db")
        saved = await everything(host.url)
        await games.finished()
        shutil.copytree(host.file.parent, crashed)
    assert (crashed / "rummy.db-wal").stat().st_size
    steps = re.search(r"### Restoring.*?```sh\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
    steps = steps.replace("~/.local/share/rummy-bot", "crashed").replace("/path/to", "..")

    shell = await asyncio.create_subprocess_exec("sh", "-ec", steps)

    assert await shell.wait() == 0
    assert await everything(sqlite_at(crashed / "rummy.db")) == saved
    [replaced] = crashed.glob("*/rummy.db")
    assert await everything(sqlite_at(replaced)) == await everything(host.url) != saved
