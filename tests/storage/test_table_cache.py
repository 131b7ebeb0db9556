from rummy_bot.model.status import Status
from rummy_bot.tables.changes import seats
from rummy_bot.tables.services import table_service
from tests.storage.games import Games


async def test_closed_tables_soon_leave_memory_and_can_still_be_read(store, monkeypatch):
    monkeypatch.setattr(table_service, "CACHED_TABLES", 50)
    games, closed = Games(store), []
    running = await games.dealt()
    for _ in range(5):
        closed.append(await games.change(await games.lobby(), seats.close, Status.EXPIRED))
        running = await games.moved(running, 1)

    assert {table.id for table in games.tables.in_memory()} == {
        table.id for table in (running, *closed[-2:])
    }
    assert await games.tables.get(closed[0].id) == closed[0]
