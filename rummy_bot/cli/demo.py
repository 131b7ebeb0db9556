"""`rummy-bot demo`: a game in the browser, with no token and no Discord."""

import asyncio
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from rummy_bot.cli.settings import database_url, load_settings
from rummy_bot.engine.rules import Mode

if TYPE_CHECKING:
    from simcord import Env
    from simcord.preview import Preview

_TICK_SECONDS = 0.25


@click.command()
@click.option("--mode", type=click.Choice([mode.value for mode in Mode]), default=Mode.ROMME.value)
@click.option("--browser/--no-browser", default=True, help="Open the page, or only print it.")
def demo(mode: str, browser: bool) -> None:
    """Play the real bot in your browser, on a simulated Discord."""
    if not find_spec("simcord") or not find_spec("markdown_it"):
        raise click.ClickException('The demo needs the extra: pip install ".[demo]"')
    pace = load_settings().rummy_computer_delay
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_play(Path(folder), mode, pace, browser))


async def _play(folder: Path, mode: str, pace: float, browser: bool) -> None:
    from rummy_bot.cli.run import start_logging
    from rummy_bot.cli.simulation import simulated
    from rummy_bot.tables.club import Setup

    start_logging(quiet=True)
    url = database_url(f"sqlite:///{folder / 'demo.db'}", "The demo's database")
    async with simulated(url, Setup(pace)) as simulation:
        env = simulation.env
        server = env.create_guild("Rummy demo")
        channel = server.create_text_channel("rummy")
        player = server.add_member(env.create_user("Guest"))
        await player.slash(channel, "rummy solo", mode=mode)
        async with env.preview(channel.threads[0], viewers=[player], layout="channel") as page:
            click.echo(f"Play at {page.url}\nTap My hand to see your cards. Ctrl-C ends the demo.")
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            ticking = asyncio.create_task(_keep_live(env, page))
            await asyncio.wait(
                [ticking, asyncio.create_task(page.wait_closed())], return_when="FIRST_COMPLETED"
            )
            if ticking.done():
                ticking.result()
            ticking.cancel()


async def _keep_live(env: "Env", page: "Preview") -> None:
    """Move the simulated clock with the real one. A refresh can lose a click, so there is one
    only when the bot has done something by itself."""
    from simcord import SetupError

    ticked, outdated = time.monotonic(), False
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        # The page is in the middle of a click; the next tick makes up for this one.
        with suppress(SetupError):
            now, requests = time.monotonic(), len(env.http_requests)
            await env.advance_time(now - ticked)
            ticked, outdated = now, outdated or len(env.http_requests) > requests
            if outdated:
                await page.refresh()
                outdated = False
