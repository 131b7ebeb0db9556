import json
from dataclasses import replace

from rummy_bot.model.channels import NO_SERVER
from rummy_bot.model.profiles import Person, Server, Settings, Sort
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options
from rummy_bot.storage.watchers import Watchers
from rummy_bot.tables.changes import seats
from tests.storage.databases import everything, opened, sqlite_at
from tests.storage.games import ANN, BOB, NAMES, ONE_HAND, SERVER, Games


async def test_settings_come_back_and_a_person_is_added_once(store):
    people = store.people
    assert (await people.find(ANN), await people.server(1)) == (Person(None, ANN), Server(1))

    await people.add(7, ANN)
    await people.add(8, ANN)
    ann = Person(7, ANN, Settings("de", Sort.RANK, True, False), {"trophy": "Tee 🫖"})
    await people.save(ann)
    server = Server(SERVER, "de", (2**63 - 1,), {"gin": {"target": 250}}, {"voice": False})
    await people.save_server(replace(server, feature_settings={"voice": True}))
    await people.save_server(server)

    assert (await people.find(ANN), await people.server(SERVER)) == (ann, server)


async def test_an_export_holds_a_persons_own_data_and_nobody_elses(games):
    await games.some_of_everything()

    export = await games.profiles.export(ANN)

    assert [len(export[part]) for part in ("seats", "results", "stats", "head_to_head")] == [
        3,
        1,
        1,
        1,
    ]
    assert not any(str(theirs) in json.dumps(export) for theirs in (BOB, NAMES[BOB]))


async def test_deleting_a_person_leaves_no_id_or_name_and_the_others_their_matches(
    url, store, games
):
    await games.some_of_everything()
    ended, bobs = await games.finished(), await games.profiles.export(BOB)
    dm, ann = games.place(NO_SERVER), await games.guest(ANN)
    alone = await games.directory.open(dm, ann, Options(ONE_HAND, 2), deal=True)

    await games.profiles.forget(ANN)

    left = repr(await everything(url))
    assert str(ANN) not in left
    assert "Neil" not in left
    assert str(dm.channel_id) not in left
    assert not (await store.games.load(alone.id)).undelivered
    assert await store.people.find(ANN) == Person(None, ANN)
    assert await store.games.open_for(ANN) == []
    assert (await games.profiles.export(BOB))["results"] == bobs["results"]
    assert (await store.games.load(ended.id)).scores == ended.scores


async def test_a_deleted_name_is_gone_from_the_sqlite_file_itself(tmp_path):
    async with opened(sqlite_at(tmp_path / "rummy.db")) as store:
        games = Games(store)
        await games.some_of_everything()
        await games.profiles.forget(ANN)

    on_disk = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert (b"Bob" in on_disk, b"Neil" in on_disk) == (True, False)


async def test_a_watcher_is_claimed_once_an_hour_and_never_for_their_own_table(store, games):
    watchers, ann, bob = Watchers(store.database), await games.guest(ANN), await games.guest(BOB)
    for guest in (ann, bob, bob):
        await watchers.add(SERVER, guest.person_id)

    claims = [await watchers.claim(SERVER, t, 3600, [ann.person_id], 9) for t in (4000, 7599, 7600)]

    assert claims == [[BOB], [], [BOB]]
    ahead = [await watchers.claim(SERVER, t, 3600, [], 9) for t in (10**7, 20_000)]
    assert [BOB in each for each in ahead] == [True, True]
    await games.profiles.forget(BOB)
    assert not await watchers.includes(SERVER, bob.person_id)


async def test_a_trophy_is_exported_and_deleted_with_its_writer(url, games):
    ann = await games.guest(ANN)
    await games.lobby(trophy="the cake", trophy_by=ann.person_id)
    closed = await games.lobby(trophy="the pie", trophy_by=ann.person_id)
    await games.change(closed, seats.close, Status.ENDED)

    exported = [(await games.profiles.export(each))["trophies"] for each in (ANN, BOB)]
    await games.profiles.forget(ANN)

    assert [{row["text"] for row in rows} for rows in exported] == [{"the cake", "the pie"}, set()]
    assert "the cake" not in (left := repr(await everything(url)))
    assert "the pie" not in left
