from rummy_bot.engine.rules import Mode
from rummy_bot.storage.seasons import Seasons
from tests.storage.games import SERVER


async def test_a_match_counts_in_the_month_in_which_it_ended(store, games):
    seasons = Seasons(store.database)
    assert await seasons.first_month(SERVER, Mode.BASIC) is None
    table = await games.finished()
    winner, loser = sorted(table.players, key=lambda player: table.match.places[player.seat])
    month = await seasons.first_month(SERVER, Mode.BASIC)
    ranked = await seasons.winners(SERVER, Mode.BASIC, month, 10)
    assert ranked == [(winner.name, 1, 1), (loser.name, 0, 1)]
    assert await seasons.winners(SERVER, Mode.BASIC, month.plus(1), 10) == []
    assert await seasons.winners(SERVER - 1, Mode.BASIC, month, 10) == []
