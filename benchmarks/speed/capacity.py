"""The highest tap rate with a panel p99 of 500 ms, here and in another checkout.

    python -m benchmarks.speed.capacity [--against OTHER] [--tables 500] [--seconds 10]

Each checkout plays with its own load benchmark and its own `.venv`, because players and databases
differ between versions. Both bots stay up and take their steps in turns, so that they meet the
same machine. This file also runs as a script in the other checkout, so it imports nothing of ours.
"""

import asyncio
import importlib
import json
import math
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Any

import click

LONGEST_P99 = 0.5
STEP = 1.12
_MISSES = 2  # steps in a row over the limit that end the search; one may be the machine's fault
_RESULT = "step:"


class Contender:
    def __init__(self, name: str, checkout: Path, python: Path, tables: int) -> None:
        self.name = name
        self.best = 0.0
        self.misses = 0
        self._process = subprocess.Popen(
            [python, "-P", __file__, "--serve", "--tables", str(tables)],
            cwd=checkout,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def wait_until_ready(self) -> None:
        self._answer()

    def step(self, rate: float, seconds: float) -> None:
        print(rate, seconds, file=self._process.stdin, flush=True)
        result = self._answer()
        holds = result["p99"] <= LONGEST_P99 and not result["missed"]
        self.best, self.misses = (rate, 0) if holds else (self.best, self.misses + 1)
        print(
            f"{self.name:<8}{rate:5.0f} taps a second: panel p50 {1000 * result['p50']:,.0f} ms,"
            f" p99 {1000 * result['p99']:,.0f} ms, {result['missed']} missed,"
            f" {1000 * result['cpu']:.1f} ms of CPU a tap",
            flush=True,
        )

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate()

    def _answer(self) -> dict[str, float]:
        for line in self._process.stdout:
            if line.startswith(_RESULT):
                return json.loads(line.removeprefix(_RESULT))
        raise click.ClickException(f"The benchmark of {self.name} ended early.")


def _serve(tables: int) -> None:
    """Run this checkout's load benchmark, with the steps of its ramp taken from standard input."""
    sys.path.insert(0, str(Path.cwd()))
    load: Any = importlib.import_module("benchmarks.speed.load")

    def tap(party: Any) -> Any:
        return party.tap() or party.nudge(my_hand=0.1)

    async def steps(bot: Any, parties: list[Any], _interval: float, dice: Random) -> None:
        print(_RESULT, "{}", flush=True)
        while line := await asyncio.to_thread(sys.stdin.readline):
            rate, seconds = map(float, line.split())
            schedule = load._schedule(len(parties), len(parties) / rate, seconds, dice)
            run = await load._measured(bot, schedule, lambda table: tap(parties[table]))
            waits = sorted(run.updates)
            result = {
                "p50": waits[len(waits) // 2],
                "p99": waits[math.ceil(len(waits) * 0.99) - 1],
                "missed": run.missed,
                "cpu": run.a_tap("cpu"),
            }
            print(_RESULT, json.dumps(result), flush=True)

    load._ramp = steps
    arguments = ["--tables", tables, "--interval", 10, "--seconds", 10, "--limit", "--no-floor"]
    load.main([*map(str, arguments), "--ramp"])


@click.command()
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, path_type=Path, resolve_path=True),
    help="Another checkout, in which `uv sync` has been run.",
)
@click.option("--tables", default=500, type=click.IntRange(1), show_default=True)
@click.option("--seconds", default=10.0, type=click.FloatRange(5), show_default=True)
@click.option("--start", default=60.0, type=click.FloatRange(1), show_default=True)
@click.option("--serve", is_flag=True, hidden=True)
def main(against: Path | None, tables: int, seconds: float, start: float, serve: bool) -> None:
    if serve:
        return _serve(tables)
    contenders = []
    try:
        if against:
            contenders.append(Contender("other", against, against / ".venv/bin/python", tables))
        contenders.append(Contender("this", Path.cwd(), Path(sys.executable), tables))
        for each in contenders:
            each.wait_until_ready()
        rate = start
        while searching := [each for each in contenders if each.misses < _MISSES]:
            for each in searching:
                each.step(rate, seconds)
                if each.misses == _MISSES:
                    each.close()
            rate *= STEP
    finally:
        for each in contenders:
            each.close()
    for each in contenders:
        found = f"{each.best:.0f} taps a second" if each.best else "no step held; lower --start"
        print(f"{each.name:<8}{found}")
    if against and all(each.best for each in contenders):
        print(f"This checkout takes {contenders[1].best / contenders[0].best:.2f} times as many.")


if __name__ == "__main__":
    main()
