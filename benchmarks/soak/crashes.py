"""Matches on the real process, through kill -9 and failing requests. Nothing may be lost.

    python -m benchmarks.soak.crashes [--tables 50] [--kills 200] [--failures 0.05]

People open their tables by command and play rematches until the last kill, then finish the match.
Any fault is printed, the database and the log are kept, and the exit code is 1.
"""

import asyncio
import shutil
import tempfile
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

import click

from benchmarks.live.audit import Audit, Witness
from benchmarks.live.database import bot_on, errors_in, query, services_at
from benchmarks.live.party import ONE_HAND, SHORT, Party, Tapped, crowd, table_plan
from rummy_bot.support.clock import MINUTE
from rummy_bot.tables.limits import Limits
from tests.loopback import Loopback, Person

FAILURES = ("rate_limit", "error", "error_after", "drop", "drop_after")
ALL_BUT_LOGIN = "/(interactions|webhooks|channels|guilds)/"

KILLED_WHILE_STARTING = 0.15  # the share of kills
MEAN_UPTIME = 0.8  # seconds from connecting to the kill
TAP_AGAIN_SECONDS = 1.0  # seconds after which a person taps again
STUCK = 90  # seconds without a move or a message, after which the run is given up


@dataclass(frozen=True)
class Plan:
    tables: int = 50
    kills: int = 200
    failures: float = 0.05
    one_hand: bool = False
    seed: int = 0


class Soak:
    def __init__(self, discord: Loopback, file: Path, plan: Plan) -> None:
        self.file, self.plan, self.discord = file, plan, discord
        self.figures: Counter[str] = Counter()
        self.faults: list[str] = []
        self.witness = Witness()
        self.bot = bot_on(discord, file, RUMMY_COMPUTER_DELAY=0.05)
        self._dice = Random(plan.seed)
        plans = [
            table_plan(number, ONE_HAND if plan.one_hand or number % 3 == 2 else SHORT)
            for number in range(plan.tables)
        ]
        self._parties = crowd(discord, plans, plan.seed)
        for party in self._parties:
            party.thread.onlookers.append(self.witness.saw)

    async def run(self) -> None:
        await self._choose_games()
        self.discord.faults.add(FAILURES, ALL_BUT_LOGIN, share=self.plan.failures)
        async with self.bot:
            try:
                await self._play_through_kills()
                last_kill = time.time()
                await self._play_out()
            finally:
                self.file.with_name("bot.log").write_text(self.bot.output, encoding="utf-8")
            self.faults += [f"The log says: {line}" for line in errors_in(self.bot)]
        audit = Audit(self.file, self.witness)
        await audit.run()
        self.faults += audit.faults
        self.figures.update(audit.figures)
        early = query(
            self.file, "SELECT mover, count(*) FROM moves WHERE at < ? GROUP BY 1", last_kill
        )
        self.figures.update({f"moves by {mover} before the last kill": n for mover, n in early})
        counts = self.discord.counts
        self.figures.update({"requests": counts["requests"], "failed requests": counts["faults"]})

    async def _choose_games(self) -> None:
        """A command with no options opens the game that its host chose last."""
        async with services_at(self.file, self.plan.seed) as services:
            for party in self._parties:
                server = await services.profiles.server(party.thread.server.id)
                host, solo = party.people[0], len(party.people) == 1
                await services.profiles.remember(host.id, server, party.options, solo=solo)
                await services.profiles.choose_rules(host.id, server, None, party.options.rules)

    async def _play_through_kills(self) -> None:
        start_up = 0.0
        for _ in range(self.plan.kills):
            if start_up and self._dice.random() < KILLED_WHILE_STARTING:
                await self.bot.start(wait=False)
                await asyncio.sleep(self._dice.uniform(0, start_up))
                await self._kill()
                continue
            began = time.monotonic()
            await self.bot.start()
            start_up = time.monotonic() - began
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(self._play(party)) for party in self._parties]
                await asyncio.sleep(self._dice.expovariate(1 / MEAN_UPTIME))
                await self._kill()
                for task in playing:
                    task.cancel()

    async def _kill(self) -> None:
        if not self.bot.running:
            self.faults.append("The bot ended by itself")
        await self.bot.kill()
        self.figures["kills"] += 1

    async def _play_out(self) -> None:
        await self.bot.start()
        async with asyncio.TaskGroup() as group:
            playing = []
            for party in self._parties:
                party.plays_again = False
                playing.append(group.create_task(self._play(party)))
            await self._wait_for_the_end(playing)
            for task in playing:
                task.cancel()
        if code := await self.bot.terminate(within=STUCK):
            self.faults.append(f"After SIGTERM the bot exited with {code}")

    async def _wait_for_the_end(self, playing: list[asyncio.Task[None]]) -> None:
        """Until every match is over and nothing is left to post, or until nothing moves."""
        known, since = None, time.monotonic()
        while time.monotonic() - since < STUCK:
            ((changes, due),) = query(self.file, "SELECT sum(revision), count(due_at) FROM tables")
            if not due and all(task.done() for task in playing):
                return
            if changes != known:
                known, since = changes, time.monotonic()
            await asyncio.sleep(0.2)
        self.faults.append(f"Nothing has moved for {STUCK} s")
        self.faults += [
            f"{person.name} is left with {person.panel}"
            for party in self._parties
            for person in party.people
            if not party.is_done
        ]

    async def _play(self, party: Party) -> None:
        """For one life of the bot, as fast as it answers and as its limit on taps allows."""
        most = Limits().taps_a_minute - 1
        latest: dict[Person, deque[float]] = defaultdict(lambda: deque(maxlen=most))
        while not party.is_done:
            # A new process updates no panel until its owner has tapped.
            pause = TAP_AGAIN_SECONDS if len(latest) == len(party.people) else 0
            if not (tapped := await self._tap(party, pause)):
                continue
            self.figures["taps"] += 1
            self.witness.noted(tapped)
            with suppress(TimeoutError):
                async with asyncio.timeout(TAP_AGAIN_SECONDS):
                    await tapped.interaction
            times = latest[tapped.interaction.person]
            times.append(time.monotonic())
            if len(times) == most:
                await asyncio.sleep(times[0] + MINUTE - time.monotonic())

    async def _tap(self, party: Party, pause: float) -> Tapped | None:
        try:
            await party.thread.until(lambda: party.is_done or party.has_a_move, pause)
        except TimeoutError:
            return party.nudge(my_hand=0.5)
        return party.tap()


async def soak(plan: Plan, folder: Path) -> Soak:
    async with Loopback(seed=plan.seed) as discord:
        run = Soak(discord, folder / "rummy.db", plan)
        await run.run()
    return run


@click.command()
@click.option("--tables", default=Plan.tables, type=click.IntRange(1), show_default=True)
@click.option("--kills", default=Plan.kills, type=click.IntRange(0), show_default=True)
@click.option("--failures", default=Plan.failures, type=click.FloatRange(0, 0.5), show_default=True)
@click.option("--one-hand", is_flag=True, help="Every match is one hand long.")
@click.option("--seed", default=Plan.seed, help="For people, kills and failures; not the cards.")
def main(tables: int, kills: int, failures: float, one_hand: bool, seed: int) -> None:
    folder, began = Path(tempfile.mkdtemp(prefix="rummy-soak-")), time.monotonic()
    run = asyncio.run(soak(Plan(tables, kills, failures, one_hand, seed), folder))
    print(f"{tables} tables in {time.monotonic() - began:.0f} s")
    for name, count in [*run.figures.items(), ("faults", len(run.faults))]:
        print(f"{count:>9,} {name}")
    if run.faults:
        print(*run.faults, f"The database and the log are in {folder}", sep="\n")
        raise SystemExit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
