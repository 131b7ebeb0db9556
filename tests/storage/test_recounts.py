"""Taking a match back must give what a history without that match gives."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from rummy_bot.engine.rules import Mode
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.changes import lobby, seats
from rummy_bot.tables.changes.tally import tally
from rummy_bot.tables.services.recounts import Recounts
from tests.storage.databases import everything, opened, sql, sqlite_at
from tests.storage.games import ANN, BOB, ONE_HAND, SERVER, Games
from tests.storage.test_older_data import database_of

PEOPLE = range(1, 6)
SUMS = ("results", "stats", "duels", "old_ratings")


def recounts_in(store):
    return Recounts(store, WorkerPool(lambda: ThreadPoolExecutor(1)))


async def sums(url):
    stored = await everything(url)
    return {name: sorted(map(repr, stored[name])) for name in SUMS}


@pytest.fixture(scope="module")
def played():
    """A closed match for each number of seats. The histories seat other people in them."""
    return {}


async def closed_match(games, played, count):
    if count not in played:
        guests = [seats.Guest(n, n, str(n), "en") for n in PEOPLE[:count]]
        for guest in guests:
            await games.store.people.add(guest.person_id, guest.user_id)
        table = await games.directory.open(
            games.place(1), guests[0], Options(ONE_HAND, count), deal=False
        )
        for guest in guests[1:]:
            table = seats.join(table, games.tables.moment(), guest)
        table = lobby.start(table, games.tables.moment(), 1)
        over = games.with_moves(table, games.tables.moment(), 10_000)
        played[count] = replace(over, unsaved=())
    return played[count]


def variant(table, number, people, rng):
    """The match with these people, of whom some leave, and perhaps a computer or an early end."""
    players = []
    for player, person in zip(table.players, people, strict=False):
        player = replace(player, person_id=person, user_id=person, name=f"{person} in {number}")
        if rng.random() < 0.2:
            player = replace(
                player, role=Role.LEFT, left_at=rng.random(), last_hand=rng.randrange(2)
            )
        players.append(player)
    status = rng.choice([Status.FINISHED] * 4 + [Status.ENDED, Status.EXPIRED])
    return replace(
        table,
        id=number,
        code=str(number),
        server_id=SERVER,
        host_id=people[0],
        players=tuple(players),
        status=status,
    )


async def live_through(store, history, without=()):
    for person in PEOPLE:
        await store.people.add(person, person)
    for at, (event, what) in enumerate(history, 1):
        if event == "afresh":
            await recounts_in(store).start_afresh(SERVER, at)
        elif event == "deletion":
            await store.people.forget(what)
        elif what.id not in without:
            counting = store.results.counting(what, at, partial(tally, what))
            await store.games.save(None, what, counting)


async def random_history(games, played, rng):
    history, deleted = [], set()
    for number in range(1, 19):
        table = await closed_match(games, played, rng.choice((2, 3, 4)))
        people = rng.sample(PEOPLE, len(table.players) - (rng.random() < 0.3))
        table = variant(table, number, people, rng)
        for player in table.players:
            if player.person_id in deleted:
                table = table.with_player(player, user_id=None, name="")
        history.append(("match", table))
        if rng.random() < 0.1:
            history.append(("afresh", None))
        if rng.random() < 0.1:
            deleted.add(person := rng.choice(PEOPLE))
            history.append(("deletion", person))
    return history, deleted


@pytest.mark.parametrize("seed", range(2))
async def test_voiding_gives_the_history_without_those_matches(seed, played, tmp_path):
    rng, urls = Random(seed), [sqlite_at(tmp_path / f"{n}.db") for n in range(2)]
    async with opened(urls[0]) as store, opened(urls[1]) as other:
        history, deleted = await random_history(Games(store), played, rng)
        voided = rng.sample([what for event, what in history if event == "match"], 5)
        await live_through(store, history)
        await live_through(other, history, without={table.id for table in voided})
        assert await sums(urls[0]) != await sums(urls[1])

        for table in [*voided, voided[0]]:
            for player in (each for each in table.players if each.person_id in deleted):
                table = table.with_player(player, user_id=None, name="")
            await recounts_in(store).take_back(table)

    assert await sums(urls[0]) == await sums(urls[1])


async def test_a_match_that_ends_during_the_recount_is_rated_without_the_voided_one(store, games):
    voided, _ = await games.finished(), await games.finished()
    last, answers = await games.dealt(), []

    class Slow:
        async def run(self, function, counted):
            answers.append(function(counted))
            if len(answers) == 1:
                await games.moved(last)
            return answers[-1]

    await Recounts(store, Slow()).take_back(voided)

    assert [len(each.sides) for each in answers] == [1, 2]
    ann = (await store.results.stats(SERVER, voided.player(ANN).person_id))[Mode.BASIC]
    assert (ann.matches, ann.rated) == (2, 2)
    assert ann.rating == answers[-1].after_match[last.id, ann.person_id]


async def test_fresh_ratings_keep_the_old_table_and_the_wins(store, games):
    table, results = await games.finished(), store.results
    bob, before = table.player(BOB).person_id, await results.leaders(SERVER, Mode.BASIC, 9)

    now = games.clock.now()
    await recounts_in(store).start_afresh(SERVER, now)
    assert await results.leaders(SERVER, Mode.BASIC, 9) == []
    await games.finished()
    await recounts_in(store).start_afresh(SERVER, now)

    (old,) = await results.old_ratings(SERVER, Mode.BASIC)
    assert await results.leaders(SERVER, Mode.BASIC, 9, old) == before
    stats = (await results.stats(SERVER, bob))[Mode.BASIC]
    assert (stats.matches, stats.rated) == (2, 1)
    assert await results.ratings(SERVER, bob, Mode.BASIC, 9) == [stats.rating]


async def older_matches(url, store):
    found = await sql(url, "SELECT DISTINCT table_id FROM results ORDER BY at")
    return [await store.games.load(table_id) for (table_id,) in found]


async def test_voiding_a_new_match_leaves_what_an_earlier_release_counted(tmp_path):
    async with opened(url := database_of("1.1.0", tmp_path)) as store:
        before, (_, older) = await sums(url), await older_matches(url, store)
        again = replace(older, id=1, code="1")
        await store.games.save(
            None, again, store.results.counting(again, 2e9, partial(tally, again))
        )
        assert await sums(url) != before

        await recounts_in(store).take_back(again)

        assert await sums(url) == before


async def test_a_match_of_an_earlier_release_gives_back_its_points(tmp_path):
    """1.0.0's kept database has the first of the two matches that 1.1.0's has."""
    (tmp_path / "first").mkdir()
    figures = "SELECT name, matches, wins, hands, points, best_streak, rated, rating FROM stats"
    async with opened(first := database_of("1.0.0", tmp_path / "first")):
        expected = await sql(first, figures), (await sums(first))["duels"]
    async with opened(url := database_of("1.1.0", tmp_path)) as store:
        earlier, later = await older_matches(url, store)

        await recounts_in(store).take_back(later)
        assert (await sql(url, figures), (await sums(url))["duels"]) == expected
        await recounts_in(store).take_back(earlier)
        assert not any((await sums(url)).values())
