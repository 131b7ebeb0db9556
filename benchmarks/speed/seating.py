"""Seating a large night on the real process, under Discord's limits, while someone else plays.

    python -m benchmarks.speed.seating [--players 200] [--size 4]

It gives the time that seating takes, the requests that were refused for being too many, and how
long the other person waited for their panel before the night began and while it was seated.
"""

import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import quantiles

import click

from benchmarks.live.database import bot_on, errors_in, guest_of, services_at
from benchmarks.live.night_crowd import Crowd
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.channels import Place
from rummy_bot.nights import entries
from rummy_bot.nights.model import Plan
from rummy_bot.nights.service import NightService
from rummy_bot.support.clock import HOUR
from tests.loopback import Loopback, Person

QUIET_TAPS = 100
TAP_SECONDS = 0.25


async def waits_until(done: Callable[[list[float]], bool], person: Person) -> list[float]:
    waits: list[float] = []
    while not done(waits):
        began = time.monotonic()
        await person.click("Sort").answered()
        waits.append(time.monotonic() - began)
        await asyncio.sleep(TAP_SECONDS)
    return waits


async def measure(file: Path, players: int, size: int) -> None:
    limits = {"global_limit": 50, "channel_limit": (5, 5)}
    async with Loopback(**limits) as discord, services_at(file) as services:
        crowd, nights = Crowd(discord.server(), services, players), NightService(services.tables)
        server, plan = crowd.server, Plan(Rules.of(Mode.ROMME), table_size=size, starts_in=HOUR)
        organiser = await guest_of(services, crowd.organiser)
        draft = await nights.draft(Place(server.id, server.general.id), organiser, plan)
        crowd.night_id = (await nights.announce(draft, server.general.id)).id
        for person in crowd.people:
            await nights.change(draft.id, entries.join, await guest_of(services, person))
        other = discord.person("Other")
        async with bot_on(discord, file) as bot:
            await bot.start()
            await other.slash("rummy solo")
            await other.sees("Sort", within=30)
            quiet = await waits_until(lambda waits: len(waits) == QUIET_TAPS, other)
            await crowd.start_round(1)
            began = time.monotonic()
            seating = asyncio.create_task(crowd.until(lambda night: night.sittings[-1].called, 1))
            busy = await waits_until(lambda _: seating.done(), other)
            seconds = time.monotonic() - began
            print(*errors_in(bot), sep="\n", end="")
    public = Counter(int(each.at) for each in discord.requests("/channels/") if each.at > began)
    print(f"{len(server.threads)} tables were seated in {seconds:.0f} s")
    print(f"{discord.counts[429]} requests were refused; at most {max(public.values())} a second")
    for name, waits in (("before", quiet), ("meanwhile", busy)):
        cuts = quantiles(waits, n=100, method="inclusive")
        print(f"The panel {name}: median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms")


@click.command()
@click.option("--players", default=200, type=click.IntRange(8, 200), show_default=True)
@click.option("--size", default=4, type=click.IntRange(2, 6), show_default=True)
def main(players: int, size: int) -> None:
    with tempfile.TemporaryDirectory(prefix="rummy-seating-") as folder:
        asyncio.run(measure(Path(folder) / "rummy.db", players, size))


if __name__ == "__main__":
    main()
