import pytest
from sqlalchemy import JSON, insert, select

from rummy_bot.cli.database import held
from rummy_bot.storage import moving
from rummy_bot.storage.database import transaction
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.schema import all_tables
from tests.storage.databases import as_typed, everything, opened, own_postgres, sql
from tests.storage.games import ANN, Games

SAMPLES = {bool: True, int: 7, float: 0.1, str: "Rommé", bytes: b"\0", dict: {"a": [1]}}


async def fill_the_rest(url):
    """Give a row to each table that has none, so that no later table goes untried."""
    async with transaction(url) as connection:
        for table in all_tables():
            # A copy is compared in the order of its keys, and moves no sequence on.
            assert (bool(table.primary_key), table.autoincrement_column) == (True, None)
            if await connection.scalar(select(1).select_from(table)):
                continue
            row = {
                column.name: SAMPLES[
                    dict if isinstance(column.type, JSON) else column.type.python_type
                ]
                for column in table.columns
            }
            for key in table.foreign_keys:
                row[key.parent.name] = await connection.scalar(select(key.column))
            await connection.execute(insert(table).values(row))


@pytest.fixture
async def target(host):
    async with own_postgres() as url:
        async with opened(host.url) as store:
            await Games(store).some_of_everything()
        yield url


async def test_every_row_is_copied_and_play_goes_on_there(host, target, monkeypatch):
    monkeypatch.setattr(moving, "BATCH", 4)
    await fill_the_rest(host.url)
    rows = await everything(host.url)
    assert all(rows.values())

    code, output = await host.run("copy-db", as_typed(target))

    assert code == 0
    assert f"checked {sum(map(len, rows.values()))} rows" in output
    assert await everything(target) == await everything(host.url) == rows
    async with opened(target) as store:
        games = Games(store)
        [table] = [table for table in await games.directory.games_of(ANN) if table.deal]
        assert (await games.moved(table, 1)).moves_made == 8

    code, output = await host.run("copy-db", as_typed(target))
    assert (code, "isn't empty" in output) == (1, True)


async def test_a_database_with_other_tables_is_left_alone(host, target):
    await sql(target, "CREATE TABLE invoices (id integer)")

    code, output = await host.run("copy-db", as_typed(target))

    assert (code, "isn't empty" in output) == (1, True)
    ours = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert await sql(target, ours) == [("invoices",)]


async def test_a_copy_that_differs_is_not_kept(host, target):
    await migrate(target)
    await sql(target, "ALTER TABLE moves ALTER at TYPE real")  # which rounds each time

    code, output = await host.run("copy-db", as_typed(target))

    assert (code, 'The copy of "moves" differs' in output) == (1, True)
    assert await moving.is_empty(target)


async def test_a_damaged_row_is_placed_and_the_copy_can_be_tried_again(host, target):
    await sql(host.url, "UPDATE servers SET settings = 'not JSON'")
    code, output = await host.run("copy-db", as_typed(target))
    assert (code, 'a damaged row of "servers"' in output) == (1, True)

    await sql(host.url, "UPDATE servers SET settings = '{}'")
    assert (await host.run("copy-db", as_typed(target)))[0] == 0


async def test_it_refuses_a_wrong_source_or_target_and_a_running_bot(host):
    nowhere = f"postgresql://me:hunter2@/rummy?host={host.folder}"  # a folder with no socket

    async def refusal(url, **settings):
        code, output = await host.run("copy-db", url, **settings)
        assert (code, output.count("\n"), "hunter2" in output) == (1, 1, False)
        return output

    assert "There is no database" in await refusal(nowhere)
    await migrate(host.url)
    assert "must look like postgresql" in await refusal("sqlite:///other.db")
    assert "PostgreSQL already" in await refusal(nowhere, RUMMY_DATABASE_URL=nowhere)
    assert "that PostgreSQL is running" in await refusal(nowhere)
    with held(host.url):
        assert "Stop it first" in await refusal(nowhere)
