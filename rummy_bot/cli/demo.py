"""`rummy-bot demo`: a game in the browser, with no token and no Discord."""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rummy_bot.cli.settings import database_url, load_settings
from rummy_bot.engine.rules import Mode, game_of
from rummy_bot.locales import ENGLISH, LANGUAGES


@click.command()
@click.option("--mode", type=click.Choice([mode.value for mode in Mode]), default=Mode.ROMME.value)
@click.option("--players", type=click.IntRange(1, 6), default=1, help="People, each with a link.")
@click.option("--language", type=click.Choice(LANGUAGES), default=ENGLISH)
@click.option("--deal/--no-deal", default=True, help="Deal at once, or begin with /rummy play.")
@click.option("--browser/--no-browser", default=True, help="Open the page, or only print it.")
def demo(mode: str, players: int, language: str, deal: bool, browser: bool) -> None:
    """Play the real bot in your browser, on a simulated Discord."""
    if not find_spec("simcord") or not find_spec("markdown_it"):
        raise click.ClickException('The demo needs the extra: pip install ".[demo]"')
    if deal and players > (most := game_of(Mode(mode)).seats[-1]):
        raise click.BadParameter(f"{mode} has only {most} seats", param_hint="--players")
    pace = load_settings().rummy_computer_delay
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        dealt = Mode(mode) if deal else None
        asyncio.run(_play(Path(folder), dealt, players, language, pace, browser))


async def _play(
    folder: Path, mode: Mode | None, players: int, language: str, pace: float, browser: bool
) -> None:
    # Imported here, so that `--help` works without the extra.
    from rummy_bot.cli.demo_pages import keep_live, links, set_up
    from rummy_bot.cli.run import start_logging
    from rummy_bot.cli.simulation import simulated
    from rummy_bot.tables.services.container import ServicesConfig

    start_logging(quiet=True)
    url = database_url(f"sqlite:///{folder / 'demo.db'}", "The demo's database")
    async with simulated(url, ServicesConfig(pace)) as simulation:
        thread, people = await set_up(simulation, mode, players, language)
        async with (
            simulation.env.preview(thread, viewers=people, layout="channel") as page,
            links(page) as addresses,
        ):
            for person, address in zip(people, addresses, strict=True):
                click.echo(
                    f"{person.name} plays at {address}" if people[1:] else f"Play at {address}"
                )
            click.echo(("" if mode else "Type /rummy play to begin. ") + "Ctrl-C ends the demo.")
            if browser:
                await asyncio.to_thread(webbrowser.open, addresses[0])
            await keep_live(simulation.env, page)
