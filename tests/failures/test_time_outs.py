"""Requests and thoughts that never end. The bot runs in this process, with its patience cut."""

import asyncio
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import discord as dpy
import pytest
import yarl

from cogs.bot import RummyBot
from cogs.transport.custom_ids import Action
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.store import Store
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.services.container import Services, ServicesConfig
from tests.failures.stage import CALLBACK, EDIT, LONG, PANEL_EDIT, POST, Stage, answered, button
from tests.loopback import Loopback


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    async with Loopback(deadline=LONG) as discord:
        monkeypatch.setattr(dpy.http.Route, "BASE", f"{discord.url}/api/v10")
        gateway = yarl.URL(discord.gateway_url)
        monkeypatch.setattr(dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        stage = Stage(discord, tmp_path / "rummy.db")
        await migrate(stage.url)
        services = Services(
            Store(stage.url), WorkerPool(ThreadPoolExecutor), ServicesConfig(pace=0)
        )
        async with RummyBot(services, guild_ready_timeout=0.01) as bot:
            await bot.login(discord.token)
            running = asyncio.create_task(bot.connect())
            await stage.until(bot.is_ready)
            yield stage
            await bot.finish(0)
        await running
        await services.close()
        await stage.store.database.close()


@pytest.mark.parametrize(
    ("route", "limit"),
    [
        (CALLBACK, "cogs.transport.requests._ACKNOWLEDGE_TIMEOUT"),
        (PANEL_EDIT, "cogs.panel.message.REQUEST_TIMEOUT"),
    ],
)
async def test_a_tap_is_answered_though_a_request_hangs(stage, monkeypatch, route, limit):
    game = await stage.solo()
    ann = await game.on_turn()
    monkeypatch.setattr(limit, 1)
    hanging = stage.faults.add("hang", route, times=1)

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
    monkeypatch.setattr("cogs.transport.requests.REQUEST_TIMEOUT", 0.2)
    monkeypatch.setattr("cogs.channels.publisher.RETRY_SECONDS", (0.1,) * 10)
    late = stage.faults.add("delay", EDIT, seconds=1.5, times=1)

    bob.click(button(game.board, Action.LEAVE))
    await stage.until(lambda: late.hits)
    monkeypatch.setattr("cogs.transport.requests.REQUEST_TIMEOUT", LONG)
    cy.click(button(game.board, Action.JOIN))
    await game.until(lambda table: table.player(cy.id))
    await stage.until(lambda: stage.discord.requests(EDIT, fault="delay", status=200))

    await stage.until(lambda: "Cy" in game.board.text)
    assert "Bob" not in game.board.text


async def test_a_post_that_hangs_does_not_hold_up_its_thread(stage, monkeypatch):
    server = stage.discord.server()
    thread = server.general.thread("Cards")
    hanging = stage.faults.add("hang", POST, times=1)
    monkeypatch.setattr("cogs.transport.requests.LONGEST_REQUEST", 2)
    monkeypatch.setattr("cogs.channels.publisher.RETRY_SECONDS", (0.1,) * 10)

    server.member("Ann").go(thread).slash("rummy new")
    await stage.until(lambda: hanging.hits)
    monkeypatch.setattr("cogs.transport.requests.LONGEST_REQUEST", LONG)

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
