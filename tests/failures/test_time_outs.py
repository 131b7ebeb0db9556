"""Requests and thoughts that never end. The bot runs in this process, with its patience cut."""

import os
import time
from concurrent.futures import BrokenExecutor

import psutil
import pytest

from cogs.tables.ids import Action
from rummy_bot.support.workers import WorkerPool
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import CALLBACK, EDIT, LONG, PANEL_EDIT, POST, answered, button


@pytest.fixture
async def stage(tmp_path):
    async with bot_on_sockets(tmp_path) as stage:
        yield stage


@pytest.mark.parametrize(
    ("route", "limit"),
    [
        (CALLBACK, "cogs.framework.tokens.RESPONSE_TIMEOUT"),
        (PANEL_EDIT, "cogs.framework.tokens.REQUEST_TIMEOUT"),
    ],
)
async def test_a_tap_is_answered_though_a_request_hangs(stage, monkeypatch, route, limit):
    game = await stage.solo()
    ann = await game.on_turn()
    monkeypatch.setattr(limit, 1)
    hanging = stage.faults.add("hang", route, times=1)
    # Only an acknowledged tap is answered by an edit, and this one's first attempt is.
    stage.faults.add("drop_after", CALLBACK, times=1)

    tap = ann.click(button(ann.panel, Action.PLAY, "draw"))
    await stage.until(lambda: hanging.hits)
    monkeypatch.setattr(limit, LONG)

    assert button(await answered(tap), Action.DISCARD)
    assert game.moves() == ["draw"]


async def test_an_edit_that_arrives_after_a_newer_one_is_corrected(stage, monkeypatch):
    game = await stage.lobby("Ann", "Bob", "Cy")
    _, bob, cy = game.people
    await answered(bob.click(button(game.board, Action.JOIN)))
    await game.settled()
    monkeypatch.setattr("cogs.framework.requests.REQUEST_TIMEOUT", 0.2)
    monkeypatch.setattr("rummy_bot.support.retries.LONGEST_PAUSE", 0.1)
    late = stage.faults.add("delay", EDIT, seconds=1.5, times=1)

    bob.slash("rummy leave")
    await stage.until(lambda: late.hits)
    monkeypatch.setattr("cogs.framework.requests.REQUEST_TIMEOUT", LONG)
    cy.click(button(game.board, Action.JOIN))
    await game.until(lambda table: table.player(cy.id))
    await stage.until(lambda: stage.discord.requests(EDIT, fault="delay", status=200))

    await stage.until(lambda: "Cy" in game.board.alt_texts[0])
    assert "Bob" not in game.board.alt_texts[0]


async def test_a_post_that_hangs_does_not_hold_up_its_thread(stage, monkeypatch):
    server = stage.discord.server()
    thread = server.general.thread("Cards")
    hanging = stage.faults.add("hang", POST, times=1)
    monkeypatch.setattr("cogs.framework.requests.LONGEST_REQUEST", 2)
    monkeypatch.setattr("rummy_bot.support.retries.LONGEST_PAUSE", 0.1)

    server.member("Ann").go(thread).slash("rummy new")
    await stage.until(lambda: hanging.hits)
    monkeypatch.setattr("cogs.framework.requests.LONGEST_REQUEST", LONG)

    assert await stage.until(lambda: [m for m in thread.messages if button(m, Action.START)])


async def test_a_worker_that_is_stuck_ends_itself_and_is_replaced():
    workers = WorkerPool(longest=0.2)
    try:
        with pytest.raises(BrokenExecutor):
            await workers.run(time.sleep, 10 * LONG)
        workers._longest = LONG
        assert await workers.run(abs, -1) == 1
    finally:
        workers.close()


async def test_a_background_worker_ends_when_idle_and_the_next_job_starts_another(
    stage, monkeypatch
):
    monkeypatch.setattr("rummy_bot.support.workers.IDLE_SECONDS", 0.01)
    workers = WorkerPool(low_priority=True)
    try:
        first = await workers.run(os.getpid)
        await stage.until(lambda: not psutil.pid_exists(first))
        assert await workers.run(os.getpid) != first
    finally:
        workers.close()
