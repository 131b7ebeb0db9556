"""A connection that goes silent without closing must cost nobody their turn."""

import asyncio
from dataclasses import replace

import pytest

from cogs.tables.channels import connection
from rummy_bot.tables.changes.timing import deadline
from tests.failures.sockets import bot_on_sockets


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "ANSWER_SECONDS", 0.3)
    monkeypatch.setattr("rummy_bot.tables.services.outages._BRIEF_SECONDS", 0.4)
    async with bot_on_sockets(tmp_path) as stage:
        yield stage


async def nearly_out_of_time(stage, silent):
    """A game whose turn runs out after longer than a heartbeat may take."""
    game = await stage.pair()
    await game.settled()
    stage.discord.gateway.fall_silent(silent)

    def shortened(table, moment):
        return replace(table, since=moment.now - table.options.timer + 0.6, pinged=True)

    return game, await stage.app.services.tables.change(game.id, shortened)


async def test_a_turn_times_out_on_a_quiet_connection_that_still_answers(stage):
    game, _ = await nearly_out_of_time(stage, silent=False)

    assert await stage.until(lambda: game.moves("timer"))
    assert stage.app.client.problems() == []


@pytest.mark.parametrize("reconnects", [True, False])
async def test_no_turn_times_out_in_silence_and_the_time_is_given_back(stage, reconnects):
    gateway, services = stage.discord.gateway, stage.app.services
    game, before = await nearly_out_of_time(stage, silent=True)

    await stage.until(lambda: stage.app.client.problems() == ["shard 0 is down"])
    await asyncio.sleep(0.2)
    assert not game.moves("timer")

    if reconnects:
        gateway.ask_to_reconnect()
    gateway.fall_silent(False)
    await stage.until(lambda: not stage.app.client.problems())
    assert deadline(await services.tables.get(game.id)) > deadline(before) + 0.5
    assert await stage.until(lambda: game.moves("timer"))
