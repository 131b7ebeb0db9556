"""Does the bot slow down as its history grows? The real process, on one database and on one with
ten times the matches, paused games and people, and ten times the measured person's own matches.

    python -m benchmarks.speed.history [--matches 10000]

The two take turns, so that the machine's moods fall on both. Figures are medians. The files are
in the system's cache, as after a restart of the bot but not of the machine.
"""

import asyncio
import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import click

from benchmarks.live import archive
from benchmarks.live.database import bot_on, errors_in, query
from benchmarks.live.gauges import MEGABYTE, hardware, ms, say, wait_for
from benchmarks.live.message_reader import Thread
from benchmarks.live.party import Party, table_plan
from tests.loopback import Channel, Interaction, Loopback, Person
from tests.loopback.wire import PUBLIC_THREAD

GROWTH = 10
SERVERS = 10
STARTS = 5
REPEATS = 15  # of each kind of request, after each start
_MOVES = ("draw", "take", "discard", "meld", "layoff", "advice")
_WITHIN = 60


class Installation:
    def __init__(self, discord: Loopback, file: Path, person: Person) -> None:
        self._discord, self._file, self._person = discord, file, person
        self._thread = Thread(next(iter(discord.servers.values())))
        self._party = Party(self._thread, [person], table_plan(archive.PAUSED)[0], "history")
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def build(self, samples: Path, matches: int) -> None:
        began = time.monotonic()
        shutil.copy(samples, self._file)
        archive.multiply(self._file, matches, list(self._discord.servers), self._thread.id)
        self._archive_threads()
        counted = {
            "matches": "tables WHERE open_in IS NULL",
            "paused games": "tables WHERE open_in",
            "moves": "moves",
            "people": "people",
            "matches of the measured person": "results WHERE person_id = 1",
        }
        counts = ", ".join(
            f"{query(self._file, f'SELECT count(*) FROM {rows}')[0][0]:,} {name}"
            for name, rows in counted.items()
        )
        size = self._file.stat().st_size / MEGABYTE
        print(f"{counts}: {size:,.0f} MB, built in {time.monotonic() - began:.0f} s", flush=True)

    def _archive_threads(self) -> None:
        """Give each paused game a thread, without which the bot would close it."""
        discord = self._discord
        paused = query(self._file, "SELECT server_id, open_in FROM tables WHERE open_in")
        for server_id, thread_id in paused:
            if thread_id not in discord.channels:
                server = discord.servers[server_id]
                place = {"parent_id": server.general.id, "channel_id": thread_id}
                Channel(discord, server, "Paused", PUBLIC_THREAD, **place).archived = True

    async def run_once(self) -> None:
        """One life of the process. The first only registers the commands and fetches a panel."""
        person = self._person.go(self._thread)
        # Both databases hold the same game, whose messages Discord would take for repeats.
        self._discord.nonces.clear()
        async with bot_on(self._discord, self._file, RUMMY_COMPUTER_DELAY=0) as bot:
            began = time.monotonic()
            await bot.start()
            if not self._thread.panel_of(person):
                await person.slash("rummy hand")
            else:
                first = await self._tap()
                self.seconds["Start-up to the first answered tap"].append(first.updated_at - began)
                await self._ask()
            await self._thread.until(lambda: self._party.has_a_move, _WITHIN)
            await bot.terminate()
            if errors := errors_in(bot):
                raise click.ClickException("\n".join(errors))

    async def _ask(self) -> None:
        for command in ("stats", "leaderboard", "history"):
            for repeat in range(REPEATS):
                answer = await self._person.slash(f"rummy {command}")
                self._note(f"/rummy {command}" + ("" if repeat else ", the first time"), answer)
                answer.message.delete()
        for _ in range(2 * REPEATS):
            await self._tap(noted=True)

    async def _tap(self, *, noted: bool = False) -> Interaction:
        await self._thread.until(lambda: self._party.has_a_move, _WITHIN)
        tapped = self._party.tap()
        answer = await tapped.interaction
        if noted and tapped.kind in _MOVES:
            self._note("A tap that makes a move", answer)
        return answer

    def _note(self, name: str, answer: Interaction) -> None:
        self.seconds[name].append(wait_for(answer, answer.updated_at))


async def history(folder: Path, matches: int) -> None:
    print(hardware())
    async with Loopback() as discord:
        home, *_ = (discord.server() for _ in range(SERVERS))
        friends = [home.member(name) for name in ("North", "East", "South")]
        await archive.play_samples(folder / "samples.db", home.id, friends)
        small, large = (Installation(discord, folder / f"{n}.db", friends[0]) for n in (1, GROWTH))
        small.build(folder / "samples.db", matches)
        large.build(folder / "samples.db", GROWTH * matches)
        for start in range(STARTS + 1):
            for each in (small, large) if start % 2 else (large, small):
                await each.run_once()
    for name in small.seconds:
        short, long = median(small.seconds[name]), median(large.seconds[name])
        say(name, f"{ms(short):>12}{ms(long):>12}{long / short:7.2f} times")


@click.command()
@click.option(
    "--matches",
    default=10_000,
    type=click.IntRange(archive.SAMPLES),
    show_default=True,
    help="In the smaller database.",
)
def main(matches: int) -> None:
    with tempfile.TemporaryDirectory(prefix="rummy-history-") as folder:
        asyncio.run(history(Path(folder), matches))


if __name__ == "__main__":
    main()
