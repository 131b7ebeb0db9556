"""A bot that is near its limit declines new tables, and nothing else."""

import asyncio
from dataclasses import replace

import pytest

from cogs.framework.send_queue import ANSWER, SendQueue
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Place
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.limits import Limits
from rummy_bot.tables.services.capacity import SAMPLES
from tests.cogs.people import opened_room

DECLINED = "too busy for a new game"


@pytest.fixture
async def room(tmp_path):
    async with opened_room(tmp_path, limits=Limits(tables_at_any_load=1)) as room:
        yield room


def has_room_after(room, backlog, samples=SAMPLES):
    capacity = room.services.directory.capacity
    for _ in range(samples):
        capacity.note(backlog)
    try:
        capacity.require_room()
    except Refusal:
        return False
    return True


async def test_every_way_to_a_new_table_is_declined_until_there_is_room(room, caplog):
    ann, bob, cat = await room.solo("Ann"), await room.solo("Bob"), room.person("Cat")
    await bob.slash("end")
    await cat.slash("new")
    dora, tables = room.person("Dora"), room.sql("SELECT id FROM tables")
    assert not has_room_after(room, True)

    for command in ("solo", "new", "learn", "puzzle"):
        assert DECLINED in (await dora.slash(command)).text
    await dora.slash("daily")
    assert DECLINED in (await dora.press("daily-play")).text
    assert DECLINED in (await bob.tap("Rematch")).text
    assert "zu viel los" in (await room.person("Emil", locale="de").slash("solo")).text
    assert (room.sql("SELECT id FROM tables"), len(room.channel.threads)) == (tables, 3)
    assert caplog.text.count("The bot is at its limit") == 1

    await room.play_turn(ann)
    await dora.go(room.thread).tap("Join")
    await cat.go(room.thread).press("start")
    assert (await room.table()).deal

    assert has_room_after(room, False)
    await bob.slash("learn")
    assert len(room.sql("SELECT id FROM tables")) == len(tables) + 1


async def test_only_a_lasting_backlog_among_live_tables_counts(room):
    assert has_room_after(room, True)
    await room.solo()
    assert has_room_after(room, False)
    assert has_room_after(room, True, SAMPLES // 3)
    assert not has_room_after(room, True, SAMPLES // 3)
    assert not has_room_after(room, False, SAMPLES * 2 // 3)

    # This is how a night's round gets its tables.
    table = await room.table()
    host = table.players[0]
    guest = Guest(host.person_id, host.user_id, host.name, "en")
    place, options = Place(room.server.id, room.channel.id), replace(table.options, unlisted=True)
    with room.simulation.as_bot():
        seated = await room.services.directory.arrange(place, [guest, None], options, table_id=7)
    await room.env.settle()
    assert seated.deal


async def test_the_send_queue_has_a_backlog_only_while_a_message_waits():
    queue = SendQueue()
    waiting = asyncio.ensure_future(queue.wait(ANSWER))
    await asyncio.sleep(0)
    assert queue.has_backlog()
    await waiting
    assert not queue.has_backlog()
