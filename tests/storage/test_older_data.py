"""The migration of what 1.0.0 and 1.1.0 stored, in cases that their kept databases don't have."""

import json
import shutil
from pathlib import Path

import pytest

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.profiles import Server
from rummy_bot.nights import entries
from rummy_bot.nights.model import NightCode
from rummy_bot.nights.queries import NightStore
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.choices import usual_rules
from tests.nights.nights import when
from tests.storage.databases import everything, opened, sql, sqlite_at
from tests.storage.games import Games


def database_of(release, folder):
    kept = Path(__file__).parents[1] / "releases" / release / "rummy.sqlite"
    return sqlite_at(shutil.copy(kept, folder))


async def test_a_trophy_from_1_0_0_is_its_hosts_to_export_and_delete(tmp_path):
    url = database_of("1.0.0", tmp_path)
    await sql(url, "UPDATE tables SET options = json_set(options, '$.trophy', 'the pie')")
    hosts = await sql(url, "SELECT DISTINCT user_id FROM people JOIN tables ON host_id = people.id")

    async with opened(url) as store:
        profiles = Games(store).profiles
        for (host,) in hosts:
            assert (await profiles.export(host))["trophies"][0]["text"] == "the pie"
            await profiles.forget(host)

    assert "the pie" not in repr(await everything(url))


@pytest.mark.parametrize("server_has_rules", [False, True])
async def test_rules_chosen_in_1_0_0_hold_unless_the_server_has_its_own(tmp_path, server_has_rules):
    url = database_of("1.0.0", tmp_path)
    [(server_id, user_id), *_] = await sql(
        url, "SELECT server_id, user_id FROM tables JOIN people ON people.id = host_id"
    )
    standard = [
        json.loads(options)["rules"] for (options,) in await sql(url, "SELECT options FROM tables")
    ]
    kept = {rules["mode"]: rules["house"] for rules in standard}
    kept["romme"] |= {"jokers": 2, "scoring": "collect", "target": 500}
    await sql(url, f"UPDATE people SET choices = '{json.dumps({'rules': kept})}'")
    if server_has_rules:
        settings = json.dumps({"rules": {"romme": {"opening": 30}}})
        await sql(url, f"INSERT INTO servers VALUES ({server_id}, '{settings}')")

    async with opened(url) as store:
        person, server = await store.people.find(user_id), await store.people.server(server_id)

    chosen = {"jokers": 2, "scoring": "collect", "target": 500}
    assert "rules" not in person.choices
    assert person.choices["own_rules"]["0"] == {"romme": chosen}
    # A match has five hands, unless the host or the server's rules have set its length.
    length = {"most_hands": 5}
    assert usual_rules(person, Server(0), Mode.ROMME).differences() == chosen | length
    here = usual_rules(person, server, Mode.ROMME).differences()
    assert here == ({"opening": 30} if server_has_rules else chosen | length)


async def test_someone_removed_from_a_night_in_1_1_0_stays_out_after_deleting_their_data(tmp_path):
    url = database_of("1.1.0", tmp_path)
    [(night_id, person_id, user_id), *_] = await sql(
        url, "SELECT night_id, id, user_id FROM night_entrants JOIN people ON id = person_id"
    )
    await sql(url, f"UPDATE night_entrants SET presence = 'removed' WHERE person_id = {person_id}")

    async with opened(url) as store:
        await store.people.forget(person_id)
        night = await NightStore(store.database).load(night_id)

    with pytest.raises(Refusal, match=NightCode.REMOVED_FROM_NIGHT):
        entries.join(night, when(), Guest(7, user_id, "Ann", "en"))
