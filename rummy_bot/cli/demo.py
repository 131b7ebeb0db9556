"""`rummy-bot demo`: a game in the browser, with no token and no Discord."""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rummy_bot.cli.settings import database_url, load_settings
from rummy_bot.engine.rules import Mode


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
    # Imported here, so that `--help` works without the extra.
    from rummy_bot.cli.run import start_logging
    from rummy_bot.cli.simulation import keep_live, simulated
    from rummy_bot.tables.services.container import ServicesConfig

    start_logging(quiet=True)
    url = database_url(f"sqlite:///{folder / 'demo.db'}", "The demo's database")
    async with simulated(url, ServicesConfig(pace)) as simulation:
        env = simulation.env
        server = env.create_guild("Rummy demo")
        channel = server.create_text_channel("rummy")
        player = server.add_member(env.create_user("Guest"))
        await player.slash(channel, "rummy solo", mode=mode)
        async with env.preview(channel.threads[0], viewers=[player], layout="channel") as page:
            click.echo(f"Play at {page.url}\nTap My hand to see your cards. Ctrl-C ends the demo.")
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await keep_live(env, page)
