"""Many live tables on the real process, and then the same taps on a bare discord.py bot.

    python -m benchmarks.speed.load [--tables 500] [--interval 5] [--seconds 60] [--limit] [--ramp]
        [--round-trip 0.15] [--kept-files listed]

Taps keep to their schedule whether or not the bot keeps up. The stand-in for Discord and the
players run in this process, and take their share of the same cores.
"""

import asyncio
import gc
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import click

from benchmarks.live import database
from benchmarks.live.avatars import avatar_server
from benchmarks.live.database import bot_on, errors_in, query, services_at
from benchmarks.live.gauges import Usage, hardware, ms, say, spread, wait_for
from benchmarks.live.party import Party, Tapped, crowd, table_plan
from benchmarks.live.player import SELECT
from benchmarks.live.traffic import Traffic
from cogs.tables.ids import Action
from rummy_bot.support.clock import MINUTE
from rummy_bot.tables.limits import Limits
from tests.loopback import BotProcess, Interaction, Loopback, Person

Item = TypeVar("Item")

FLOOR_BOT = Path(__file__).with_name("floor_bot.py")
# The floor stays the same from version to version: these are the first release's mean pictures.
FLOOR_PICTURES = (8_100, 7_500)
GLOBAL_LIMIT = 50
RAMP_STEP, RAMP_SECONDS = 1.25, 15
_AT_ONCE = 8  # taps while setting up
_SET_UP_SECONDS = 5 * MINUTE
_PROBED_TABLES = 100
_MESSAGE_ROUTES = {
    "posts": "POST /channels/{channel}/messages",
    "edits": "PATCH /channels/{channel}/messages/{message}",
    "deletions": "DELETE /channels/{channel}/messages/{message}",
}
_TOKEN_ROUTES = (
    "POST /interactions/{interaction}/{token}/callback",
    "POST /webhooks/{app}/{token}",
    *(
        f"{method} /webhooks/{{app}}/{{token}}/messages/{message}"
        for method in ("PATCH", "DELETE")
        for message in ("@original", "{message}")
    ),
)


@dataclass(frozen=True)
class Plan:
    tables: int
    interval: float
    seconds: float
    limit: bool
    floor: bool
    ramp: bool
    round_trip: float
    kept_files: str


@dataclass(frozen=True)
class Run:
    """A stretch of tapping. The usage is from its start, middle and end."""

    taps: list[Tapped]
    usage: list[Usage]

    @property
    def acknowledgements(self) -> list[float]:
        return [wait_for(tap.interaction, tap.interaction.acknowledged_at) for tap in self.taps]

    @property
    def updates(self) -> list[float]:
        """But for taps that got only an acknowledgement, as a repeated one does."""
        taps = (tap.interaction for tap in self.taps)
        return [wait_for(t, t.updated_at) for t in taps if t.updated_at or not t.acknowledged_at]

    @property
    def missed(self) -> int:
        """The stand-in, like Discord, refuses an acknowledgement after three seconds."""
        return sum(tap.interaction.acknowledged_at is None for tap in self.taps)

    def spent(self, what: str) -> float:
        return getattr(self.usage[-1], what) - getattr(self.usage[0], what)

    def a_tap(self, what: str) -> float:
        return self.spent(what) / len(self.taps)


async def _a_few_at_once(work: Callable[[Item], Awaitable[None]], items: Sequence[Item]) -> None:
    waiting = iter(items)

    async def worker() -> None:
        for item in waiting:
            await work(item)

    await asyncio.gather(*(worker() for _ in range(_AT_ONCE)))


async def _deal(file: Path, parties: list[Party]) -> None:
    """Every table is somewhere in its first hand."""
    async with services_at(file) as services:

        async def deal(party: Party) -> None:
            guests = [await database.guest_of(services, person) for person in party.people]
            table = await database.dealt(services, database.place_of(party), guests, party.options)
            await services.tables.change(table.id, database.in_mid_hand)

        await _a_few_at_once(deal, parties)


async def _sit_down(discord: Loopback, parties: list[Party], dice: Random) -> None:
    """Everyone gets their panel, and the tables get to different points of a turn."""

    async def sit_down(party: Party) -> None:
        await party.thread.until(lambda: party.thread.public(Action.HAND), _SET_UP_SECONDS)
        for person in party.people:
            await party.fetch_hand(person).interaction
        for _ in range(dice.randrange(3)):
            if tapped := party.tap():
                await tapped.interaction

    deadline, discord.deadline = discord.deadline, _SET_UP_SECONDS
    await _a_few_at_once(sit_down, parties)
    discord.deadline = deadline


def _schedule(
    tables: int, interval: float, seconds: float, dice: Random
) -> list[tuple[float, int]]:
    """When each table is tapped: at the interval on average, and never in step with another."""
    taps = []
    for table in range(tables):
        at = dice.uniform(0, interval)
        while at < seconds:
            taps.append((at, table))
            at += interval * dice.uniform(0.8, 1.2)
    return sorted(taps)


def hold_garbage() -> None:
    """A pause for this process's garbage would be charged to the bot."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 50, 1000)


async def _measured(
    bot: BotProcess, schedule: list[tuple[float, Item]], tap: Callable[[Item], Tapped]
) -> Run:
    hold_garbage()
    taps, usage, began = [], [Usage.of(bot.pid)], time.monotonic()
    for number, (at, item) in enumerate(schedule):
        await asyncio.sleep(began + at - time.monotonic())
        taps.append(tap(item))
        if number == len(schedule) // 2:
            usage.append(Usage.of(bot.pid))
    waits = (tapped.interaction.answered() for tapped in taps if not tapped.interaction.updated_at)
    await asyncio.gather(*waits, return_exceptions=True)
    return Run(taps, [*usage, Usage.of(bot.pid)])


def next_tap(party: Party) -> Tapped:
    return party.tap() or party.nudge(my_hand=0.1)


def _report(run: Run, traffic: Traffic) -> None:
    count, seconds, lags = len(run.taps), run.spent("at"), traffic.lags
    kinds = Counter(tap.kind for tap in run.taps).most_common()
    say("Taps", f"{count:,} in {seconds:.0f} s")
    say("  of which", ", ".join(f"{kind} {n / count:.1%}" for kind, n in kinds))
    say("Missed 3 s deadlines", run.missed)
    say("To the acknowledgement", spread(run.acknowledgements))
    say("To the updated panel", spread(run.updates))
    say("  acknowledged, but left unchanged", count - len(run.updates))
    own = sum(tap.interaction.requests for tap in run.taps)
    say("Requests until the tap is answered", f"{own / count:.3f} a tap")
    pushes = sum(traffic.count(route) for route in _TOKEN_ROUTES) - own
    say("  and for pushes to panels", f"{pushes / count:.3f} a tap")
    say("  refused as invalid, since the start", traffic.count_ever(400))
    say("CPU a tap", ms(run.a_tap("cpu")))
    say("  workers' thinking, apart", ms(run.a_tap("workers_cpu")))
    shares = {"bot": "cpu", "workers": "workers_cpu", "benchmark": "own_cpu"}
    say(
        "Share of a core", ", ".join(f"{n} {run.spent(w) / seconds:.0%}" for n, w in shares.items())
    )
    say("Memory: start, middle, end", ", ".join(f"{each.memory:.0f} MB" for each in run.usage))
    say("  the main process alone", ", ".join(f"{each.main_memory:.0f} MB" for each in run.usage))
    counted, pings = traffic.count("global") - traffic.count(429), traffic.ping_requests
    say(
        "Counted requests a person's turn",
        f"{(counted - pings) / max(1, len(lags)):.2f} ({counted - pings:,} in {len(lags):,} turns;"
        f" {pings:,} more for pings; {counted / seconds:.1f} a second in all)",
    )
    sent = {name: traffic.count(route) for name, route in _MESSAGE_ROUTES.items()}
    say("  tried, with pings", ", ".join(f"{n:,} {name}" for name, n in sent.items()))
    say("  refused by the limit", traffic.count(429))
    say("Public table behind the panel", spread(lags))
    uploads = traffic.count("uploads")
    mean_size = traffic.count("uploaded bytes") / max(1, uploads)
    say("Uploads a tap", f"{uploads / count:.2f}, of {mean_size:,.0f} bytes each")


async def _probe_selecting(file: Path, parties: list[Party]) -> None:
    """At solo tables that are at rest, where nothing else could upload or commit."""
    sql = "SELECT channel_id, revision FROM tables WHERE due_at > ?"
    before = dict(query(file, sql, time.time() + MINUTE))
    resting = [party for party in parties if party.thread.id in before and not party.people[1:]]
    probed, uploads = [], 0
    for party in resting[:_PROBED_TABLES]:
        panel = party.thread.panel_of(party.people[0])
        if card := panel.button(Action.CARD):
            known = {upload.id for upload in panel.message.files.values()}
            answer = await party.people[0].click(card.control)
            uploads += sum(upload.id not in known for upload in answer.message.files.values())
            probed.append(party.thread.id)
    # Every commit for a table raises its revision.
    after = dict(query(file, "SELECT open_in, revision FROM tables"))
    commits = sum(after[thread] - before[thread] for thread in probed)
    say("Selecting a card", f"{uploads} uploads and {commits} commits in {len(probed)} taps")


async def _ramp(bot: BotProcess, parties: list[Party], interval: float, dice: Random) -> None:
    """Tap ever faster, until a deadline is missed."""
    while (interval := interval / RAMP_STEP) > MINUTE / Limits().taps_a_minute:
        schedule = _schedule(len(parties), interval, RAMP_SECONDS, dice)
        run = await _measured(bot, schedule, lambda table: next_tap(parties[table]))
        taps, seconds = [tap.interaction for tap in run.taps], run.spent("at")
        say(
            f"{len(taps) / (taps[-1].dispatched_at - taps[0].dispatched_at):.0f} taps a second",
            f"{run.missed} missed; panel {spread(run.updates)}; share of a core:"
            f" bot {run.spent('cpu') / seconds:.0%}, workers"
            f" {run.spent('workers_cpu') / seconds:.0%},"
            f" benchmark {run.spent('own_cpu') / seconds:.0%}",
        )
        if run.missed:
            return
    print("None missed before people would reach their limit on taps. Use more tables.")


async def _floor(run: Run, round_trip: float) -> Run:
    """Each tap again at its own moment: a card for a card, and any other button for the rest."""
    async with Loopback(kept_files="all") as discord:
        server, people = discord.server(), {}
        for tap in run.taps:
            if (person := tap.interaction.person) not in people:
                people[person] = server.member(person.name).go(server.general.thread("Game"))
        async with BotProcess(discord, *FLOOR_PICTURES, script=FLOOR_BOT) as bot:
            buttons = {}

            async def sit_down(person: Person) -> None:
                answer: Interaction = await people[person].slash("rummy hand")
                buttons[person] = answer.message.buttons

            def again(tapped: Tapped) -> Tapped:
                person = tapped.interaction.person
                button = buttons[person][0 if tapped.kind == SELECT else -1]
                return Tapped(tapped.kind, people[person].click(button))

            await _a_few_at_once(sit_down, list(people))
            began, discord.round_trip = run.usage[0].at, round_trip
            schedule = [(tap.interaction.dispatched_at - began, tap) for tap in run.taps]
            return await _measured(bot, schedule, again)


@asynccontextmanager
async def playing(
    file: Path, tables: int, kept_files: str, dice: Random
) -> AsyncIterator[tuple[Loopback, BotProcess, list[Party], Traffic]]:
    """The real process with this many tables in mid-hand. Everyone has an avatar and a panel."""
    began = time.monotonic()
    async with (
        Loopback(kept_files=kept_files) as discord,
        avatar_server() as pictures,
        bot_on(discord, file, LOOPBACK_PICTURES=pictures) as bot,
    ):
        parties, traffic = crowd(discord, [*map(table_plan, range(tables))], 0), Traffic(discord)
        for party in parties:
            party.thread.onlookers.append(traffic.saw)
            for person in party.people:
                person.json["avatar"] = f"{person.id:032x}"
        await _deal(file, parties)
        await bot.start()
        say("The bot's pid", bot.pid)
        await _sit_down(discord, parties, dice)
        say("Set up in", f"{time.monotonic() - began:.0f} s; measuring now")
        yield discord, bot, parties, traffic


async def load(file: Path, plan: Plan) -> None:
    tables, interval, limit, dice = plan.tables, plan.interval, plan.limit, Random(0)
    say("Load", f"{tables} tables, each tapped every {interval:g} s; {hardware()}")
    async with playing(file, tables, plan.kept_files, dice) as (discord, bot, parties, traffic):
        say("Limit of 50 requests a second", "enforced" if limit else "not enforced")
        discord.global_limit = GLOBAL_LIMIT if limit else None
        discord.round_trip = plan.round_trip
        traffic.reset()
        schedule = _schedule(tables, interval, plan.seconds, dice)
        run = await _measured(bot, schedule, lambda table: next_tap(parties[table]))
        _report(run, traffic)
        if not run.missed:
            await _probe_selecting(file, parties)
        if plan.ramp and not run.missed:
            await _ramp(bot, parties, interval, dice)
        say("Errors in the bot's log", "\n".join([str(len(errors := errors_in(bot))), *errors[:9]]))
    if plan.floor:
        bare = await _floor(run, plan.round_trip)
        say("Floor: missed deadlines", bare.missed)
        say("Floor: to the acknowledgement", spread(bare.acknowledgements))
        say("Floor: to the updated panel", spread(bare.updates))
        say("Floor: memory", f"{bare.usage[-1].memory:.0f} MB")
        say("Floor: CPU a tap", ms(bare.a_tap("cpu")))
        say("The bot's CPU against the floor", f"{run.spent('cpu') / bare.spent('cpu'):.2f} times")


@click.command()
@click.option("--tables", default=500, type=click.IntRange(1), show_default=True)
@click.option("--interval", default=5.0, type=click.FloatRange(0.25), show_default=True)
@click.option("--seconds", default=60.0, type=click.FloatRange(5), show_default=True)
@click.option("--limit", is_flag=True, help="Enforce Discord's 50 requests a second.")
@click.option("--floor/--no-floor", default=True, help="Measure the bare bot too.")
@click.option("--ramp", is_flag=True, help="Then tap ever faster until a deadline is missed.")
@click.option("--round-trip", default=0.0, type=click.FloatRange(0, 1), help="In seconds.")
@click.option(
    "--kept-files",
    default="listed",
    type=click.Choice(["all", "listed", "none"]),
    show_default=True,
    help="Which files of a message the stand-in keeps through an edit.",
)
def main(**options: Any) -> None:
    if (plan := Plan(**options)).seconds < plan.interval:
        raise click.UsageError("--seconds must be at least --interval.")
    with tempfile.TemporaryDirectory(prefix="rummy-load-") as folder:
        asyncio.run(load(Path(folder) / "rummy.db", plan))


if __name__ == "__main__":
    main()
