"""Time in which people can't play counts against nobody. These need simcord's virtual clock."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.support.clock import DAY, HOUR
from rummy_bot.tables.changes import seats
from rummy_bot.tables.changes.computer_turn import least_turn
from rummy_bot.tables.changes.timing import deadline


@pytest.fixture
async def mover(room):
    """The person to move, with 20 of their 120 seconds left."""
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await room.wait(100)
    return await room.on_turn(ann, bob)


def moves(room, mover):
    return room.sql("SELECT text FROM moves WHERE mover = ? ORDER BY number", mover)


async def assert_the_rest_of_the_turn_is_left(room):
    await room.wait(19)
    assert not moves(room, "timer")
    await room.wait(22)  # the start of an outage is known only to within a heartbeat
    assert moves(room, "timer")


async def disconnect(room):
    room.simulation.bot.dispatch("shard_disconnect", 0)
    await room.env.settle()


async def resume(room):
    room.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await room.env.settle()


@contextmanager
def database_down(room):
    with patch.object(
        room.services.store.database, "commit", side_effect=Unavailable("disk is full")
    ):
        yield


async def test_timers_stand_still_while_the_bot_is_down(room, mover):
    await room.simulation.restart(down_for=40 * DAY)
    await assert_the_rest_of_the_turn_is_left(room)


async def test_timers_stand_still_while_the_gateway_is_down(room, mover):
    await disconnect(room)
    await room.wait(90)
    await resume(room)

    board = next(shown for shown in mover.sees() if not shown.private and shown.alts)
    assert f"<t:{int(deadline(await room.table()))}" in board.text
    await assert_the_rest_of_the_turn_is_left(room)


async def test_timers_stand_still_while_the_machine_is_suspended(room, mover):
    room.env.backend.advance_clock(8 * HOUR)
    await assert_the_rest_of_the_turn_is_left(room)


async def test_timers_stand_still_while_the_database_is_down(room, mover):
    with database_down(room):
        await room.wait(60)
        assert room.simulation.bot.problems() == ["database is down"]
    await room.wait(5)

    assert room.simulation.bot.problems() == []
    await room.wait(14)
    assert not moves(room, "timer")
    await room.wait(25)
    assert moves(room, "timer")


async def test_overlapping_outages_are_given_back_once_and_whole(room, mover):
    await disconnect(room)
    await room.wait(30)
    with database_down(room):
        await resume(room)
        await room.wait(29)
    await room.wait(1)
    await assert_the_rest_of_the_turn_is_left(room)


async def test_a_crash_during_an_outage_forgives_both(room, mover):
    await disconnect(room)
    await room.wait(60)
    await room.simulation.restart(down_for=HOUR)
    await assert_the_rest_of_the_turn_is_left(room)


async def test_a_table_that_is_not_in_memory_gets_its_time_back_too(room):
    await room.person("Ann").slash("new")
    lobby = await room.table()
    await room.wait(100)
    await room.services.tables.evict(lobby.id)

    await disconnect(room)
    await room.wait(90)
    await resume(room)

    assert (await room.table()).active_at == pytest.approx(lobby.active_at + 90, abs=0.01)


async def test_a_table_that_cannot_be_stored_stops_no_other_tables_timer(room, mover):
    game = room.thread
    await room.person("Cy").slash("new")
    broken, games = (await room.table()).id, room.services.store.games
    save = games.save

    async def failing(before, after, *more):
        if after.id == broken:
            raise Unavailable("malformed")
        await save(before, after, *more)

    room.sql("UPDATE tables SET due_at = 0, active_at = 0 WHERE id = ?", broken)
    await room.services.tables.evict(broken)
    with patch.object(games, "save", failing):
        await room.wait(21)

    assert (await room.table(game)).deal.turn_number == 1


@contextmanager
def slow_timer(room):
    """The timer's computer thinks until the event is set."""
    thought, run = asyncio.Event(), room.services.workers.run

    async def slowly(think, *arguments):
        if think is least_turn:
            await room.env.external_wait(thought.wait(), reason="the timer's computer")
        return await run(think, *arguments)

    with patch.object(room.services.workers, "run", slowly):
        yield thought


async def test_a_turn_that_ends_just_before_the_timers_is_the_only_one(room, mover):
    with slow_timer(room) as thought:
        await room.wait(21)
        await room.play_turn(mover)
        thought.set()
        await room.wait(1)

    assert not moves(room, "timer")
    assert (await room.table()).deal.turn_number == 1


async def test_the_timer_finishes_a_turn_that_began_while_it_was_thinking(room, mover):
    with slow_timer(room) as thought:
        await room.wait(21)
        await mover.press("draw")
        thought.set()
        await room.wait(29)
        assert not moves(room, "timer")
        await room.wait(2)

    assert moves(room, "person") == [("draw",)]
    assert ("draw",) not in moves(room, "timer")
    assert (await room.table()).deal.turn_number == 1


async def test_a_tap_that_arrives_just_after_the_timer_plays_nothing(room, mover):
    panel = await mover.press("hand")
    await room.wait(31)

    (answer,) = await room.at_once((mover, panel, mover.words("button-draw")))

    assert not moves(room, "person")
    assert mover.words("refusal-stale") in answer.text


async def test_a_game_that_ends_while_the_timer_is_thinking_stays_ended(room, mover):
    with slow_timer(room) as thought:
        await room.wait(21)
        await room.services.tables.change((await room.table()).id, seats.close, Status.ENDED)
        thought.set()
        await room.wait(1)

    assert room.sql("SELECT status FROM tables") == [("ended",)]
    assert not moves(room, "timer")
