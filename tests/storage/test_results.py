from dataclasses import replace
from functools import partial

import pytest

from rummy_bot.engine.rules import Mode
from rummy_bot.model.errors import Conflict
from rummy_bot.model.stats import Duel, Outcome
from rummy_bot.tables.changes.tally import tally
from tests.storage.databases import everything
from tests.storage.games import ANN, BOB, SERVER


async def test_each_match_adds_to_stats_duels_ratings_and_history(store, games):
    matches = [await games.finished() for _ in range(3)]
    ann, bob = (matches[0].player(user).person_id for user in (ANN, BOB))
    won = [table.player(ANN).seat in table.match.winners for table in matches]
    results = store.results

    stats = (await results.stats(SERVER, ann))[Mode.BASIC]
    assert (stats.matches, stats.wins, stats.rated) == (3, sum(won), 3)
    assert await results.duels(SERVER, ann, Mode.BASIC) == [Duel(bob, 3, sum(won), 3 - sum(won))]
    assert (await results.ratings(SERVER, ann, Mode.BASIC, 2))[1:] == [stats.rating]
    history = await results.history(SERVER, ann, 1, 5)
    assert [(past.table_id, past.outcome is Outcome.WON) for past in history] == [
        (matches[n].id, won[n]) for n in (1, 0)
    ]
    first, second = await results.leaders(SERVER, Mode.BASIC, 10)
    assert first.score > second.score
    assert await results.leaders(SERVER - 1, Mode.BASIC, 10) == []


async def test_a_match_cannot_be_counted_twice(url, store, games):
    table = await games.finished()
    once = await everything(url)

    with pytest.raises(Conflict):
        await store.games.save(
            table,
            replace(table, revision=table.revision + 1),
            store.results.counting(table, 0, partial(tally, table)),
        )

    assert await everything(url) == once
    assert len(once["results"]) == 2


async def test_the_last_move_and_the_result_are_stored_together_or_not_at_all(url, store, games):
    def crash(connection):
        store.results.counting(after, 0, partial(tally, after))(connection)
        raise RuntimeError

    before = await games.dealt()
    after, rows = games.with_moves(before, games.tables.moment(), 10_000), await everything(url)

    with pytest.raises(RuntimeError):
        await store.games.save(before, after, crash)

    assert await everything(url) == rows
