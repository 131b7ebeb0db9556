import pytest

from rummy_bot.tables.changes import play
from rummy_bot.tables.services.access import Access
from rummy_bot.tables.services.history import History
from tests.storage.games import ANN, BOB, CEM, SERVER


@pytest.mark.parametrize("private", [True, False])
async def test_an_outsider_gets_no_name_from_a_private_match(store, games, private):
    table = await games.moved(await games.dealt(private=private))
    while table.status.is_open:
        table = await games.moved(await games.change(table, play.deal_next))
    history = History(store, games.tables, Access(store))

    cards = [await history.card(SERVER, ANN, None, reader) for reader in (ANN, BOB, CEM)]

    listed = [(len(card.duels), list(card.names.values())) for card in cards]
    assert listed == [(1, ["Bob"]), (1, ["Bob"]), (0, []) if private else (1, ["Bob"])]
