"""A rummy night on the real process, through kill -9, failing requests and people's mishaps.

    python -m benchmarks.soak.night [--players 23] [--mode basic] [--rounds 3] [--kills 10]

One kill in each round comes after Discord has made a thread and before the bot has heard of it.
From five players on, one never shows up, one leaves in the second round, one comes late, and a
thread is deleted in mid-hand. Any fault is printed, the database and the log are kept, and the
exit code is 1.
"""

import asyncio
import shutil
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

import click

from benchmarks.live.database import bot_on, errors_in, guest_of, services_at
from benchmarks.live.night_audit import faults_of
from benchmarks.live.night_crowd import LOOK_SECONDS, Crowd
from benchmarks.soak.crashes import ALL_BUT_LOGIN, FAILURES
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.channels import Place
from rummy_bot.nights import model
from rummy_bot.nights.service import NightService
from rummy_bot.support.clock import MINUTE
from rummy_bot.tables.services.container import Services
from tests.loopback import Loopback

MAKING_A_THREAD = "POST /channels/{channel}/messages/{message}/threads"
MISHAPS_FROM = 5  # players
MEAN_UPTIME = 8.0  # seconds between the kills that come at random
LONGEST = 30 * MINUTE


@dataclass(frozen=True)
class Plan:
    players: int = 23
    mode: Mode = Mode.BASIC
    rounds: int = 3
    hands: int = 2
    kills: int = 10  # besides the one in each round
    failures: float = 0.05
    seed: int = 0


class NightSoak:
    def __init__(self, discord: Loopback, services: Services, file: Path, plan: Plan) -> None:
        self.file, self.plan, self.discord = file, plan, discord
        self.figures: Counter[str] = Counter()
        self.faults: list[str] = []
        self.bot = bot_on(discord, file, RUMMY_COMPUTER_DELAY=0.05)
        self.crowd = Crowd(discord.server(), services, plan.players)
        self.crowd.server.allow("create_events")
        self._services = services
        self._restarting = asyncio.Lock()
        self._dice = Random(plan.seed)
        self._mishaps = plan.players >= MISHAPS_FROM

    async def run(self, within: float = LONGEST) -> None:
        async with self.bot:
            try:
                draft_id = await self._draft()
                await self.bot.start()
                self._fail_requests()
                async with asyncio.timeout(within), asyncio.TaskGroup() as group:
                    await self.crowd.announce(draft_id)
                    killing = group.create_task(self._kill_at_random())
                    await self._evening(group)
                    async with self._restarting:
                        killing.cancel()
            except TimeoutError:
                self.faults.append(f"The night wasn't over after {within:.0f} s")
            finally:
                self.file.with_name("bot.log").write_text(self.bot.output, encoding="utf-8")
            self.faults += [f"The log says: {line}" for line in errors_in(self.bot)]
        self.night = await self.crowd.night()
        self.faults += [*faults_of(self.file, self.crowd, self.night), *self._mishaps_missed()]
        counts = self.discord.counts
        self.figures.update(
            {
                "tables": len(self.crowd.threads),
                "second tries at a thread": counts[160004],
                "requests": counts["requests"],
                "failed requests": counts["faults"],
            }
        )

    async def _draft(self) -> int:
        plan, crowd = self.plan, self.crowd
        chosen = model.Plan(Rules.of(plan.mode), "Soak", plan.rounds, plan.hands, timer=MINUTE)
        place = Place(crowd.server.id, crowd.server.general.id)
        organiser = await guest_of(self._services, crowd.organiser)
        return (await NightService(self._services.tables).draft(place, organiser, chosen)).id

    def _fail_requests(self) -> None:
        self.discord.faults.add(FAILURES, ALL_BUT_LOGIN, share=self.plan.failures)

    async def _evening(self, group: asyncio.TaskGroup) -> None:
        crowd, people = self.crowd, self.crowd.people
        if self._mishaps:
            crowd.idle.add(people[0])
        await asyncio.gather(*map(crowd.join, people[:-1] if self._mishaps else people))
        await crowd.until(lambda night: night.posts.listed)
        if len(crowd.server.events) != 1:
            self.faults.append(f"{len(crowd.server.events)} scheduled events were made")
        for number in range(1, self.plan.rounds + 1):
            await self._start_through_a_kill(number)
            night = await crowd.night()
            if not night.stage.is_open:
                return
            for sitting in night.sittings:
                group.create_task(self._play(sitting.table_id))
            if self._mishaps:
                await self._mishap(number)
            await crowd.until(lambda night, n=number: night.rounds[n - 1].is_over)
        await crowd.until(lambda night: not night.has_work)

    async def _start_through_a_kill(self, number: int) -> None:
        async with self._restarting:
            faults, known = self.discord.faults, len(self.crowd.threads)
            faults.clear()
            faults.add("delay_after", MAKING_A_THREAD, times=1, seconds=5)
            self._fail_requests()
            await self.crowd.start_round(number)
            await self.crowd.until(lambda n: len(self.crowd.threads) > known or not n.stage.is_open)
            await self._restart("kills while a round is seated")

    async def _play(self, table_id: int) -> None:
        def thread_id(night: model.Night) -> int | None:
            sittings = (sitting for each in night.rounds for sitting in each.sittings)
            return next(each.thread_id for each in sittings if each.table_id == table_id)

        night = await self.crowd.until(lambda night: thread_id(night) in self.crowd.threads)
        await self.crowd.play(table_id, self.crowd.threads[thread_id(night)])

    async def _mishap(self, number: int) -> None:
        crowd, people = self.crowd, self.crowd.people
        if number == 1:
            await crowd.join(people[-1])
        if number == 2:
            leaver = (await crowd.night()).entrant(people[1].id)
            await crowd.until(lambda night: night.sitting_of(leaver).called)
            await crowd.leave(people[1])
        if number == self.plan.rounds:
            night = await crowd.until(lambda night: night.sittings[-1].called)
            doomed = night.sittings[-1]
            while (table := await crowd.table(doomed.table_id)).status.is_open:
                if table.hand_number == self.plan.hands:
                    break
                await asyncio.sleep(LOOK_SECONDS)
            crowd.threads[doomed.thread_id].delete()
            self.figures["threads deleted"] += 1

    def _mishaps_missed(self) -> list[str]:
        if not self._mishaps:
            return []
        night, people, every = self.night, self.crowd.people, range(1, self.plan.rounds + 1)
        expected = {person: list(every) for person in people}
        expected |= {people[0]: [1], people[1]: list(every[:2]), people[-1]: list(every[1:])}

        def rounds_of(user_id: int) -> list[int]:
            entrant = night.entrant(user_id)
            seated = ({p for s in each.sittings for p in s.people} for each in night.rounds)
            return [
                n for n, there in enumerate(seated, 1) if entrant and entrant.person_id in there
            ]

        return [
            f"{person.name} sat in the rounds {rounds_of(person.id)}, and should in {rounds}"
            for person, rounds in expected.items()
            if rounds_of(person.id) != rounds
        ]

    async def _kill_at_random(self) -> None:
        for _ in range(self.plan.kills):
            await asyncio.sleep(self._dice.expovariate(1 / MEAN_UPTIME))
            async with self._restarting:
                await self._restart("other kills")

    async def _restart(self, what: str) -> None:
        if not self.bot.running:
            self.faults.append("The bot ended by itself")
        await self.bot.restart()
        self.figures[what] += 1


async def soak(plan: Plan, folder: Path, within: float = LONGEST) -> NightSoak:
    file = folder / "rummy.db"
    async with Loopback(seed=plan.seed) as discord, services_at(file, plan.seed) as services:
        run = NightSoak(discord, services, file, plan)
        await run.run(within)
    return run


@click.command()
@click.option("--players", default=Plan.players, type=click.IntRange(2, 35), show_default=True)
@click.option("--mode", default=Plan.mode.value, type=click.Choice(list(map(str, Mode))))
@click.option("--rounds", default=Plan.rounds, type=click.IntRange(3, 10), show_default=True)
@click.option("--hands", default=Plan.hands, type=click.IntRange(1, 10), show_default=True)
@click.option("--kills", default=Plan.kills, type=click.IntRange(0), show_default=True)
@click.option("--failures", default=Plan.failures, type=click.FloatRange(0, 0.5), show_default=True)
@click.option(
    "--seed", default=Plan.seed, help="For kills and failures; not the draw or the cards."
)
def main(mode: str, **figures: float) -> None:
    folder, began = Path(tempfile.mkdtemp(prefix="rummy-night-")), time.monotonic()
    plan = Plan(mode=Mode(mode), **figures)
    run = asyncio.run(soak(plan, folder))
    print(f"{plan.players} players, {plan.rounds} rounds in {time.monotonic() - began:.0f} s")
    for name, count in [*run.figures.items(), ("faults", len(run.faults))]:
        print(f"{count:>9,} {name}")
    if run.faults:
        print(*run.faults, f"The database and the log are in {folder}", sep="\n")
        raise SystemExit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
