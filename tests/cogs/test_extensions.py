"""A feature can be taken out of the bot, and its data is still exported, deleted and copied."""

import subprocess
import sys

import pytest

from cogs import bot
from rummy_bot.storage.schema import all_tables
from tests.cogs.people import opened_room
from tests.cogs.quickly import finished


def test_every_table_is_known_to_a_process_that_has_loaded_no_feature():
    program = "from rummy_bot.storage.schema import *; print(*(t.name for t in all_tables()))"
    found = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"nights", "daily_tries", "reviews", "voice_channels"} < set(found)
    assert sorted(found) == sorted(table.name for table in all_tables())


def test_every_table_that_names_a_person_is_exported_and_deleted():
    unmarked = [t.name for t in all_tables() if "person_id" in t.c and "personal" not in t.info]
    # A seat outlives its person, without the name.
    assert unmarked == ["players"]


@pytest.mark.parametrize(
    ("feature", "command", "label"),
    [
        ("nights", "event", None),
        ("daily", "daily", "Daily deal"),
        ("review", None, "Review"),
        ("puzzles", "puzzle", None),
        ("moderation", "moderate", None),
    ],
)
async def test_the_bot_plays_without_a_feature(tmp_path, monkeypatch, feature, command, label):
    monkeypatch.setattr(bot, "EXTENSIONS", [each for each in bot.EXTENSIONS if each != feature])
    async with opened_room(tmp_path) as room:
        ann = room.person("Ann")
        pages = [await ann.slash("play")]
        await ann.slash("solo", mode="gin", length="1")
        await ann.go(room.thread).tap("My hand")
        await room.play_turn(ann)
        table = await finished(room)
        pages += [await ann.slash("stats"), await ann.slash("history"), *ann.sees()]

        assert table.status == "finished"
        assert command not in [each.name for each in room.simulation.bot.app.rummy.commands]
        offered = {each for page in pages for each in page.labels}
        assert offered & {"Daily deal", "Review"} == {"Daily deal", "Review"} - {label}


async def test_a_button_that_the_bot_no_longer_knows_gets_the_panel_or_what_to_type(room):
    ann = await room.solo()
    bob, table, cards = room.person("Bob").go(room.thread), await room.table(), ann.panel.cards
    unknown = f"r1:{table.id:x}:place::KH0"

    await room.at_once((ann, ann.panel, unknown))
    (told,) = await room.at_once((bob, bob.public()[0], unknown))

    assert (ann.panel.cards, "⚠️" in ann.panel.text) == (cards, False)
    assert "/rummy hand" in told.text
