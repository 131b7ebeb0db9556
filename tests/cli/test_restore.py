import shutil
from pathlib import Path

import pytest

from rummy_bot.cli.database import held
from rummy_bot.cli.deletions import DeletedPeople
from rummy_bot.storage.migrate import migrate
from tests.cli.solo import WITHIN, Solo
from tests.loopback import BotProcess
from tests.storage.databases import as_typed, everything, opened, sql, sqlite_at
from tests.storage.games import ANN, BOB, Games


def contents(folder):
    return {f: f.read_bytes() for f in folder.rglob("*") if f.is_file() and f.suffix != ".lock"}


async def test_a_restore_after_a_crash_that_left_a_log_can_be_undone(host):
    crashed = host.folder / "crashed"
    async with opened(host.url) as store:
        games = Games(store)
        await games.some_of_everything()
        await host.run("backup", "backup.db")
        saved = await everything(host.url)
        await games.finished()
        shutil.copytree(host.file.parent, crashed)
    assert (crashed / "rummy.db-wal").stat().st_size
    url = sqlite_at(crashed / "rummy.db")

    code, output = await host.run("restore", "backup.db", RUMMY_DATABASE_URL=as_typed(url))

    [replaced] = crashed.glob("*/rummy.db")
    assert (code, f"restore {replaced}" in output) == (0, True)
    assert await everything(url) == saved
    await host.run("restore", replaced, RUMMY_DATABASE_URL=as_typed(url))
    assert await everything(url) == await everything(host.url) != saved


@pytest.mark.parametrize("there", [None, b"too damaged for SQLite" * 99])
async def test_a_backup_is_restored_on_a_new_machine_or_over_a_ruin(host, there):
    await migrate(backup := sqlite_at(host.folder / "backup.db"))
    await sql(backup, "INSERT INTO notes VALUES ('a', 'b')")
    if there:
        host.file.write_bytes(there)

    assert (await host.run("restore", "backup.db"))[0] == 0

    assert await everything(host.url) == await everything(backup)
    assert host.file.stat().st_mode & 0o077 == 0
    kept = [file.read_bytes() for file in host.file.parent.glob("*/*")]
    assert kept == ([there] if there else [])


async def test_nothing_changes_for_a_bad_file_or_while_the_bot_runs(host):
    await migrate(host.url)
    for name in ("good.db", "newer.db"):
        await host.run("backup", name)
    await sql(sqlite_at("newer.db"), "UPDATE alembic_version SET version_num = '9999'")
    await sql(sqlite_at("invoices.db"), "CREATE TABLE invoices (id)")
    good = (host.folder / "good.db").read_bytes()
    spoilt = {"cut.db": good[:20_000], "holed.db": good[:-4096] + bytes(4096), "empty.db": b""}
    for name, data in (spoilt | {"text.db": b"hello" * 99}).items():
        (host.folder / name).write_bytes(data)
    before = contents(host.folder)

    for file, said in [
        ("missing.db", "There is no file"),
        ("data/rummy.db", "the database itself"),
        ("newer.db", "from a newer release"),
        ("invoices.db", "no database of Rummy Bot"),
        ("empty.db", "no database of Rummy Bot"),
        ("text.db", "not a database"),
        ("cut.db", "malformed"),
        ("holed.db", "Nothing was changed"),
    ]:
        code, output = await host.run("restore", file)
        assert (code, said in output) == (1, True), output
    with held(host.url):
        assert "Stop it first" in (await host.run("restore", "good.db"))[1]
    assert "pg_restore" in (await host.run("restore", RUMMY_DATABASE_URL="postgresql:///a"))[1]
    assert contents(host.folder) == before


async def test_with_no_file_the_backups_are_listed(host):
    assert "There are no backups" in (await host.run("restore"))[1]
    await migrate(host.url)
    saved = (await host.run("backup"))[1].removeprefix("Saved ")
    assert (await host.run("restore"))[1].endswith(saved)


@pytest.mark.parametrize("ruined", [False, True])
async def test_a_deletion_outlives_a_restore(host, ruined):
    async with opened(host.url) as store:
        games = Games(store)
        await games.some_of_everything()
        await host.run("backup", "backup.db")
        await games.profiles.forget(ANN)
        bobs = await games.profiles.export(BOB)
    if ruined:
        await DeletedPeople(host.url).update()
        host.file.write_bytes(b"a ruin" * 99)

    assert (await host.run("restore", "backup.db"))[0] == 0

    assert str(ANN) not in repr(await everything(host.url))
    assert b"Neil" not in host.file.read_bytes()
    assert str(ANN) not in host.file.with_name("rummy.db.deleted").read_text()
    async with opened(host.url) as store:
        assert (await Games(store).profiles.export(BOB))["results"] == bobs["results"] != []


async def test_an_older_releases_backup_is_left_for_the_start_to_delete_from(host):
    backup = Path(__file__).parents[1] / "releases/1.0.0/rummy.sqlite"
    shutil.copy(backup, host.file)
    shutil.copy(backup, "old.db")
    [(person_id,), *_] = await sql(host.url, "SELECT id FROM people")
    (deleted := DeletedPeople(host.url)).add([person_id])

    assert "deletes it again when it starts" in (await host.run("restore", "old.db"))[1]

    assert await sql(host.url, "SELECT * FROM alembic_version") == [("0001",)]
    await migrate(host.url)
    await deleted.delete_again(host.url)
    assert await sql(host.url, "SELECT id FROM people WHERE user_id IS NULL") == [(person_id,)]


async def test_a_start_repeats_a_deletion_in_a_database_that_was_put_back_by_hand(host, stand_in):
    solo = Solo(stand_in.server(), host.url)
    async with BotProcess(stand_in, env={"RUMMY_DATABASE_URL": as_typed(host.url)}) as bot:
        await solo.begin()
        await host.run("backup", "backup.db")
        await solo.person.slash("rummy data").answered(WITHIN)
        for label in ("Delete my data", "Yes, delete"):
            await solo.person.click(label).answered(WITHIN)
        await solo.person.sees("Your data is deleted", WITHIN)
        await bot.terminate(WITHIN)
        for part in host.file.parent.glob("rummy.db-*"):
            part.unlink()
        shutil.copy("backup.db", host.file)
        assert await sql(host.url, "SELECT user_id FROM people") == [(solo.person.id,)]

        await bot.start(within=WITHIN)

        assert await sql(host.url, "SELECT user_id FROM people") == [(None,)]
