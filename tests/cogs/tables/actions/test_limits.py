"""The limits, and taps that none of our messages could have sent."""

from random import Random

import pytest

from cogs.framework.router import UNKNOWN
from cogs.tables.ids import Action
from rummy_bot.tables.limits import Limits
from tests.cogs.people import opened_room

SMALL = Limits(tables_a_person=2, tables_a_server=3, invitations_a_minute=1, taps_a_minute=8)


@pytest.fixture
async def small(tmp_path):
    async with opened_room(tmp_path, limits=SMALL) as room:
        yield room


async def test_open_tables_for_a_person_and_a_server(small):
    ann, bob = small.person("Ann"), small.person("Bob")
    for person in (ann, ann, bob):
        await person.slash("new")
    assert "You are at 2 tables" in (await ann.slash("solo")).text
    assert "You are at 2 tables" in (await ann.slash("join", code=(await small.table()).code)).text
    assert "has 3 open tables" in (await bob.slash("solo")).text
    assert len(small.channel.threads) == 3


async def test_invitations_and_taps_a_minute(small):
    ann, bob, cat = (small.person(name) for name in ("Ann", "Bob", "Cat"))
    await ann.slash("new", friend=bob)
    assert "a lot of invitations" in (await ann.slash("invite", friend=cat)).text
    answers = [await ann.slash("games") for _ in range(7)]
    assert ["too fast" in answer.text for answer in answers] == [False] * 6 + [True]
    await small.wait(60)
    assert "Cat is invited" in (await ann.slash("invite", friend=cat)).text


async def test_an_id_that_names_another_table_seat_or_card_does_nothing(room):
    bob = await room.solo("Bob")
    draw = bob.panel.button("Draw")["custom_id"]
    ann = await room.solo_at("KS 4H", "3S 9H", "8C 8D", pile="2C", tapping=True)
    own = ann.panel.button("Draw")["custom_id"]
    forged = (
        draw,
        own.replace(":draw", ":claim 2"),
        own.replace(":draw", ":discard 3S"),
        own.replace(":play:", ":card:").replace(":draw", ":+3S0"),
        f"r1:{'f' * 16}:hand::",
        "r1:1:hand::",
        "r2:1:hand::",
        "",
    )
    for custom_id in forged:
        (answer,) = await room.at_once((ann, ann.find("Draw"), custom_id))
        assert answer.text
    assert (room.moves(), ann.find("Draw").selected) == ([], [])


async def test_garbled_arguments_and_values_get_an_answer_and_play_nothing(room):
    ann = await room.solo_at("KS 4H", "3S 9H", mode="robber", table=["4D 5D 6D"], opened=[1])
    table, chance = await room.table(), Random(1)
    stamp = ann.panel.button("Draw")["custom_id"].split(":")[3]
    junk = [
        "#",
        "#9",
        "-1",
        "9" * 30,
        "²",
        "KS",
        "+",
        "+KS9",
        "0 x",
        "layoff KS 0",
        "\x00",
        "a b c",
    ]
    message = ann.panel.message
    for action in sorted(set(room.simulation.bot.app.routes) - {Action.END, UNKNOWN}):
        for _ in range(3):
            data = {
                "custom_id": f"r1:{table.id:x}:{action}:{stamp}:{chance.choice(junk)}",
                "component_type": 3,
                "values": chance.sample(junk, chance.randrange(3)),
            }
            (result,) = await room.simulation.emit_taps((ann.member, message, data))
            assert result.acknowledged
    assert (room.moves(), (await room.table()).status) == ([], "playing")
