"""The demo's small server: its channel, its people and their first game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from tempfile import TemporaryDirectory

import simcord

from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from renderers.portraits import bot_portrait, portrait
from rummy_bot.cli.settings import database_url
from rummy_bot.cli.simulation import Simulation
from rummy_bot.cli.simulation.page import LivePage
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import ENGLISH
from rummy_bot.tables.services.container import ServicesConfig


@dataclass(frozen=True)
class DemoServer:
    simulation: Simulation
    channel: simcord.ChannelHandle
    people: list[simcord.MemberActor]  # The first owns the server.
    page: LivePage


@asynccontextmanager
async def demo_server(
    mode: Mode | None, players: int, language: str, config: ServicesConfig
) -> AsyncIterator[DemoServer]:
    """Run the demo's server.

    If a mode is given, the cards are dealt and each page opens on its panel.
    """
    with TemporaryDirectory() as folder:
        url = database_url(f"sqlite:///{folder}/demo.db", "The demo's database")
        async with Simulation(url, config, start=datetime.now(UTC)).running() as simulation:
            channel, people = await _found_server(simulation, players, language)
            first = await _deal(simulation, channel, people, mode) if mode else channel
            async with LivePage(channel, people, language, opens_on=first) as page:
                yield DemoServer(simulation, channel, people, page)


async def _found_server(
    simulation: Simulation, players: int, language: str
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    env = simulation.env
    names = [f"Guest {number}" for number in range(1, players + 1)] if players > 1 else ["Guest"]
    users = [env.create_user(name) for name in names]
    simulation.set_avatar(env.backend.bot_user.id, bot_portrait())
    for number, user in enumerate(users):
        simulation.set_avatar(user.id, portrait(number))
        if language != ENGLISH:
            simulation.locales[user.id] = language
    server = env.create_guild("Rummy demo", owner=users[0])
    channel = server.create_text_channel("rummy")
    people = [server.add_member(user) for user in users]
    await env.settle()
    return channel, people


async def _deal(
    simulation: Simulation,
    channel: simcord.ChannelHandle,
    people: list[simcord.MemberActor],
    mode: Mode,
) -> simcord.ChannelHandle:
    """Start a game as its players would, and return its thread."""
    host, *guests = people
    await host.slash(channel, "rummy new" if guests else "rummy solo", mode=mode.value)
    thread = channel.threads[0]
    table = await simulation.bot.services.directory.latest_in(thread.id)
    assert table is not None

    async def tap(person: simcord.MemberActor, action: Action) -> None:
        wanted = custom_id(table.id, action)
        shown = simulation.visible(thread.id, person.id)
        await person.click(
            next(m for m in shown if repr(wanted) in str(m.components)), custom_id=wanted
        )

    for guest in guests:
        await tap(guest, Action.JOIN)
    if guests:
        await tap(host, Action.START)
    for person in people:
        shown = simulation.visible(thread.id, person.id)
        if not any(each.ephemeral and "attachment" in str(each.components) for each in shown):
            await person.slash(thread, "rummy hand")
    return thread
