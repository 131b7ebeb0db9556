"""Plays with the rummy-bot that is installed for this Python. `check-install` runs it."""

import asyncio
import sys
from pathlib import Path

import click

# Last, so that only `tests` comes from the checkout. The bot's own process never sees it.
sys.path.append(str(Path(__file__).parents[1]))

from rummy_bot.cli.settings import database_url
from tests.cli.duo import play_to_a_finish
from tests.cli.solo import WITHIN, Solo
from tests.loopback import BotProcess, Loopback

PACKAGES = ("rummy_bot", "cogs", "renderers", "migrations")
WHERE = f"for name in {PACKAGES}: print(__import__(name).__file__)"


async def require_installed(discord):
    """Asks a process that is started just as the bot is."""
    script = Path(sys.prefix) / "bin" / "where"
    script.write_text(WHERE)
    async with BotProcess(discord, script=script, start=False) as probe:
        code, output = await probe.run(within=WITHIN)
    installed = [Path(file).is_relative_to(sys.prefix) for file in output.splitlines()]
    assert (code, installed) == (0, [True] * len(PACKAGES)), output


async def main():
    async with Loopback(deadline=WITHIN) as discord:
        await require_installed(discord)
        server = discord.server()
        async with BotProcess(discord, env={"RUMMY_COMPUTER_DELAY": 0}, start=False) as bot:
            # Help imports every command, here without any extra.
            code, output = await bot.run("--help", within=WITHIN)
            assert code == 0, output
            await bot.start(within=WITHIN)
            [file] = bot.folder.rglob("rummy.db")
            url = database_url(f"sqlite:///{file}", "The bot's database")
            solo = Solo(server, url)
            await solo.begin()
            table = await solo.play_turn()
            while not table.deal.result:
                table = await solo.play_turn()
            assert table.moves_made >= 4
            assert discord.counts["uploads"]
            await play_to_a_finish(server, url)
            assert await bot.terminate(WITHIN) == 0
            assert "Traceback" not in bot.output
    click.echo(f"The copy installed in {sys.prefix} played a hand of Rommé, and Gin to a Finish.")


asyncio.run(main())
