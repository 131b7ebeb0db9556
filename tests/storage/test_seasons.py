from rummy_bot.engine.rules import Mode
from tests.storage.games import SERVER


async def test_a_match_counts_in_the_month_in_which_it_ended(store, games):
    assert await store.results.first_month(SERVER, Mode.BASIC) is None
    table = await games.finished()
    winner, loser = sorted(table.players, key=lambda player: table.match.places[player.seat])
    month = await store.results.first_month(SERVER, Mode.BASIC)
    ranked = await store.results.month_winners(SERVER, Mode.BASIC, month, 10)
    assert ranked == [(winner.user_id, winner.name, 1, 1), (loser.user_id, loser.name, 0, 1)]
    assert await store.results.month_winners(SERVER, Mode.BASIC, month.plus(1), 10) == []
    assert await store.results.month_winners(SERVER - 1, Mode.BASIC, month, 10) == []
