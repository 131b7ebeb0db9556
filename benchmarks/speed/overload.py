"""People keep opening tables until twice as many taps are asked for as the bot can take.

    python -m benchmarks.speed.overload --capacity RATE [--tables 500] [--seconds 90]

RATE is what `benchmarks.speed.capacity` found. The first tables ask for 70% of it. Newcomers then
start solo games at an even pace, and each who gets a table taps as often as the others do.
"""

import asyncio
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import click

from benchmarks.live.database import errors_in
from benchmarks.live.gauges import Usage, hardware, say, spread
from benchmarks.live.message_reader import WORDS, Thread
from benchmarks.live.party import Party, Tapped, table_plan
from benchmarks.speed.load import GLOBAL_LIMIT, Run, hold_garbage, next_tap, playing

FIRST_SHARE, LAST_SHARE = 0.7, 2
_STAY_SECONDS = 15  # The games go on for this long after the last newcomer.
_STRETCH_SECONDS = 15
_PATIENCE_SECONDS = 10
_SEATED, _DECLINED, _UNANSWERED = "got a table", "were declined", "got no answer in time"


class Rush:
    def __init__(self, interval: float, seconds: float) -> None:
        self.taps: list[Tapped] = []
        self.outcomes = dict.fromkeys((_SEATED, _DECLINED, _UNANSWERED), 0)
        self._interval = interval
        self._end = time.monotonic() + seconds
        self._dice = Random(0)

    async def play(self, party: Party) -> None:
        await asyncio.sleep(self._dice.uniform(0, self._interval))
        while time.monotonic() < self._end:
            self.taps.append(next_tap(party))
            await asyncio.sleep(self._interval * self._dice.uniform(0.8, 1.2))

    async def arrive(self, party: Party, after: float) -> None:
        await asyncio.sleep(after)
        person = party.people[0]
        person.slash("rummy solo", mode=party.options.rules.mode.value)

        def outcome() -> str | None:
            if party.thread.panel_of(person):
                return _SEATED
            return _DECLINED if person.find(WORDS("refusal-bot-full")) else None

        with suppress(TimeoutError):
            await party.thread.until(outcome, _PATIENCE_SECONDS)
        self.outcomes[outcome() or _UNANSWERED] += 1
        if outcome() == _SEATED:
            await self.play(party)


def _newcomer(number: int, neighbours: Party) -> Party:
    server = neighbours.thread.server
    person = server.member(f"Newcomer {number}")
    return Party(Thread(server), [person], table_plan(number)[0], f"new {number}")


async def overload(file: Path, capacity: float, tables: int, seconds: float) -> None:
    interval = tables / (FIRST_SHARE * capacity)
    count = round(LAST_SHARE * capacity * interval) - tables
    say("Load", f"{tables} tables and {count} newcomers, each every {interval:.1f} s; {hardware()}")
    async with playing(file, tables, "listed", Random(0)) as (discord, bot, parties, _):
        discord.global_limit, discord.round_trip = GLOBAL_LIMIT, 0.15
        newcomers = [_newcomer(number, parties[number % tables]) for number in range(count)]
        hold_garbage()
        rush, began = Rush(interval, seconds + _STAY_SECONDS), time.monotonic()
        arrivals = (rush.arrive(party, seconds * n / count) for n, party in enumerate(newcomers))
        await asyncio.gather(*map(rush.play, parties), *arrivals)
        waits = (tap.interaction.answered() for tap in rush.taps if not tap.interaction.updated_at)
        await asyncio.gather(*waits, return_exceptions=True)
        for start in range(0, int(seconds) + _STAY_SECONDS, _STRETCH_SECONDS):
            since = ((tap, tap.interaction.dispatched_at - began - start) for tap in rush.taps)
            taps = [tap for tap, at in since if 0 <= at < _STRETCH_SECONDS]
            rate = len(taps) / _STRETCH_SECONDS
            say(f"From {start} s", f"{rate:.0f} taps a second; {spread(Run(taps, []).updates)}")
        run = Run(rush.taps, [])
        say("To the updated panel", spread(run.updates))
        say("Missed 3 s deadlines", run.missed)
        say("Newcomers", ", ".join(f"{n} {outcome}" for outcome, n in rush.outcomes.items()))
        say("Warnings of the limit in the log", bot.output.count("The bot is at its limit"))
        say("Memory", f"{Usage.of(bot.pid).memory:.0f} MB")
        say("Errors in the bot's log", "\n".join([str(len(errors := errors_in(bot))), *errors[:9]]))


@click.command()
@click.option("--capacity", required=True, type=click.FloatRange(1), help="In taps a second.")
@click.option("--tables", default=500, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=90.0, type=click.FloatRange(5), show_default=True)
def main(capacity: float, tables: int, seconds: float) -> None:
    with tempfile.TemporaryDirectory(prefix="rummy-overload-") as folder:
        asyncio.run(overload(Path(folder) / "rummy.db", capacity, tables, seconds))


if __name__ == "__main__":
    main()
