"""`rummy-bot demo`: a game in the browser, with no token and no Discord."""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import click

from rummy_bot.cli.host_log import start_logging
from rummy_bot.cli.settings import load_settings
from rummy_bot.engine.rules import Mode, game_of
from rummy_bot.locales import ENGLISH, LANGUAGES

NOT_INSTALLED = (
    "The demo isn't installed. To add it, run this in the bot's folder: "
    'python3 -m pip install ".[demo]"'
)


def is_installed() -> bool:
    return all(map(find_spec, ("simcord", "markdown_it")))


@click.command()
@click.option("--mode", type=click.Choice([mode.value for mode in Mode]), default=Mode.ROMME.value)
@click.option("--players", type=click.IntRange(1, 6), default=1, help="People, each with a link.")
@click.option("--language", type=click.Choice(LANGUAGES), default=ENGLISH)
@click.option("--deal/--no-deal", default=True, help="Deal at once, or begin with /rummy play.")
@click.option("--browser/--no-browser", default=True, help="Open the page, or only print it.")
def demo(mode: str, players: int, language: str, deal: bool, browser: bool) -> None:
    """Play the real bot in your browser, on a simulated Discord."""
    if not is_installed():
        raise click.ClickException(NOT_INSTALLED)
    if deal and players > (most := game_of(Mode(mode)).seats[-1]):
        raise click.BadParameter(f"{mode} has only {most} seats", param_hint="--players")
    pace = load_settings().rummy_computer_delay
    with suppress(KeyboardInterrupt):
        asyncio.run(_play(Mode(mode) if deal else None, players, language, pace, browser))


async def _play(mode: Mode | None, players: int, language: str, pace: float, browser: bool) -> None:
    # Imported here, so that `--help` works without the extra.
    from rummy_bot.cli.demo_server import demo_server
    from rummy_bot.tables.services.container import ServicesConfig

    start_logging(quiet=True)
    async with demo_server(mode, players, language, ServicesConfig(pace)) as server:
        for person in server.people:
            who = f"{person.name} plays" if players > 1 else "Play"
            click.echo(f"{who} at {server.page.address(person)}")
        click.echo(("" if mode else "Type /rummy play to begin. ") + "Ctrl-C ends the demo.")
        if browser:
            await asyncio.to_thread(webbrowser.open, server.page.address(server.people[0]))
        await server.page.wait_closed()
