"""The demo's people, and a live page in the browser for each."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, cast
from unittest.mock import patch

import discord
import simcord
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from rummy_bot.cli.simulation import Simulation
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import ENGLISH

_TICK_SECONDS = 0.25


async def set_up(
    simulation: Simulation, mode: Mode | None, players: int, language: str
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """A thread and its people. With a mode, their cards are dealt and their panels open."""
    env = simulation.env
    server = env.create_guild("Rummy demo")
    channel = server.create_text_channel("rummy")
    names = [f"Guest {number}" for number in range(1, players + 1)] if players > 1 else ["Guest"]
    people = [server.add_member(env.create_user(name)) for name in names]
    if language != ENGLISH:
        simulation.locales.update({person.id: language for person in people})
    await env.settle()
    if mode is None:
        # The page shows one channel, and in a thread the bot plays in place.
        parent = cast(discord.TextChannel, simulation.bot.get_channel(channel.id))
        with simulation.as_bot():
            await parent.create_thread(name="Rummy", type=discord.ChannelType.public_thread)
        return channel.threads[0], people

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
        await tap(person, Action.HAND)
    return thread, people


class _OpenedAs:
    """The page, but a new tab shows this person's screen. simcord always shows the first's."""

    def __init__(self, page: Preview, user_id: int) -> None:
        self._page, self._user_id = page, user_id
        self.server = PreviewServer(cast(Preview, self))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._page, name)

    @property
    def _origin(self) -> str:
        return f"http://127.0.0.1:{self.server.port}"

    def _open_page(self, viewer_id: str | None, target_id: str | None) -> Any:
        return self._page._open_page(viewer_id or str(self._user_id), target_id)


@asynccontextmanager
async def links(page: Preview) -> AsyncIterator[list[str]]:
    """An address for each of the page's viewers."""
    async with AsyncExitStack() as stack:
        addresses = [page.url]
        for viewer in page.viewers[1:]:
            opened = _OpenedAs(page, viewer.id)
            await opened.server.start()
            stack.push_async_callback(opened.server.close)
            addresses.append(f"{opened._origin}/#{page.capability}")
        yield addresses


async def keep_live(env: simcord.Env, page: Preview) -> None:
    """Move the simulated clock with the real one until the page is closed."""
    # simcord fails a click that overlaps anything else, and the page then waits for ever.
    one_at_a_time, click = asyncio.Lock(), page._action

    async def queued(tab: str | None, body: Any) -> Any:
        async with one_at_a_time:
            requests = len(env.http_requests)
            answer = await click(tab, body)
            # simcord shows the outcome only in the tab that clicked.
            if len(env.http_requests) > requests:
                for other in [each for each in page._pages.values() if each.id != tab]:
                    page._publish(other, reason="refresh")
            return answer

    ticked = time.monotonic()
    with patch.object(page, "_action", queued):
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with one_at_a_time:
                if page._closed:
                    return
                now, requests = time.monotonic(), len(env.http_requests)
                await env.advance_time(now - ticked)
                ticked = now
                # A refresh can lose a click, so only when the bot has done something by itself.
                if len(env.http_requests) > requests:
                    await page.refresh()
