import io
import json
import zipfile

import discord
import pytest

from cogs.settings import my_data
from tests.cogs.quickly import finished


@pytest.fixture
def admin(room):
    role = room.server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return room.person("Admin", roles=[role])


async def test_a_panel_follows_its_players_language_and_the_table_its_hosts(room):
    ann, uwe = room.person("Ann"), room.person("Uwe", locale="de")
    await room.game(ann, uwe)
    await room.arrange([uwe, ann], "JS QH KD", "3S 9H QD")
    assert (uwe.panel.cards, bool(uwe.panel.button("Ziehen"))) == (["B♠", "D♥", "K♦"], True)
    assert ann.panel.button("Draw")
    assert "It's **Uwe**'s turn" in uwe.find("My hand").text


async def test_settings_override_discord_and_outlive_a_restart(room):
    ann = room.person("Ann")
    await ann.slash("settings")
    await ann.tap("Four colours: off")
    assert "Deine Einstellungen" in (await ann.choose("Language: Deutsch")).text
    await room.simulation.restart()
    assert "Vier Farben: an" in (await ann.slash("settings")).labels


async def test_commands_are_described_in_german_too(room):
    (sync,) = [request for request in room.env.http_requests if request.method == "PUT"]
    rummy = next(command for command in sync.json if command["name"] == "rummy")
    described = [rummy, *rummy["options"], *(o for c in rummy["options"] for o in c["options"])]
    assert all(0 < len(each["description_localizations"]["de"]) <= 100 for each in described)


async def test_an_admin_sets_channels_language_rules_and_voice(room, admin):
    page = await admin.slash("rummy-admin")
    await admin.member.select(page.message, [room.channel], custom_id=page.menus[0]["custom_id"])
    await admin.fill("Language & more", "Make voice channels for tables", "Language: Deutsch")
    await admin.choose("Rommé")
    await admin.pick("Open with 30 points")

    ann = room.person("Ann").go(room.server.create_text_channel("general"))
    assert room.channel.mention in (await ann.slash("solo")).text
    await ann.go(room.channel).slash("new")
    assert "mit 30 Punkten" in ann.go(room.thread).public()[0].text
    assert "don't make voice channels" in (await ann.slash("voice")).text


async def test_the_admins_menus_do_nothing_for_others(room, admin):
    ann = await room.solo()
    (answer,) = await room.at_once((ann, ann.panel, "r1:0:admin::channels"))
    assert ("Manage Server" in answer.text, room.sql("SELECT * FROM servers")) == (True, [])


async def test_data_is_exported_and_deleted_and_leaves_the_others_history_whole(room):
    ann, bob = room.person("Ann"), room.person("Bobbington")
    await room.game(ann, bob, mode="gin", rules=["1 hand"])
    await finished(room)
    await ann.tap("Rematch")
    await bob.tap("Rematch")
    await ann.tap("Start")
    history = await ann.slash("history")
    record = (await ann.choose(history.menus[0]["options"][0]["label"])).download

    await bob.slash("data")
    exported = json.loads((await bob.tap("Export my data")).download)
    assert (exported["discord_id"], exported["stats"][0]["matches"]) == (str(bob.id), 1)
    await bob.tap("Delete my data")
    await bob.tap("Yes, delete it")
    await ann.slash("end")

    tables = [name for (name,) in room.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = repr([room.sql(f"SELECT * FROM {name}") for name in tables])
    assert ("Bobbington" in stored, str(bob.id) in stored) == (False, False)
    assert "Former player" in (await ann.tap("Head to head", await ann.slash("stats"))).text
    history = await ann.slash("history")
    assert (await ann.choose(history.menus[0]["options"][0]["label"])).download == record


async def test_an_export_that_is_too_large_for_one_file_arrives_whole(room, monkeypatch):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    [(table_id, seat)] = room.sql("SELECT table_id, seat FROM players WHERE name = 'Ann'")
    moves = (f"({table_id}, 9, {n}, {seat}, 'draw', 'person', {2e9 + n**2})" for n in range(500))
    room.sql(f"INSERT INTO moves VALUES {', '.join(moves)}")
    monkeypatch.setattr(my_data, "_MOST_BYTES", 2000)

    await ann.slash("data")
    await ann.tap("Export my data")

    urls = [part["file"]["url"] for seen in ann.sees() for part in seen.parts if "file" in part]
    files = [ann.panel.message._env.backend.cdn.get(url) for url in urls]
    parts = [json.loads(zipfile.ZipFile(io.BytesIO(f)).read("rummy-data.json")) for f in files]
    assert len(files) > 1
    assert max(map(len, files)) <= 2000
    assert len({move["at"] for part in parts for move in part["moves"]}) == 500
