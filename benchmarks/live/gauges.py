"""Measuring a process and the answers that it gives, and printing the figures."""

import math
import os
import platform
import time
from collections.abc import Iterable
from typing import NamedTuple

import psutil

from tests.loopback import Interaction

MEGABYTE = 1_000_000


class Usage(NamedTuple):
    """CPU in seconds so far, and resident memory in MB."""

    at: float
    cpu: float  # of the main process, with its threads
    workers_cpu: float
    own_cpu: float  # of the benchmark, which competes for the cores
    memory: float  # with children
    main_memory: float

    @staticmethod
    def of(pid: int) -> "Usage":
        main = psutil.Process(pid)
        family = [main, *main.children(recursive=True)]
        cpu = [sum(process.cpu_times()[:2]) for process in family]
        memory = [process.memory_info().rss / MEGABYTE for process in family]
        return Usage(
            time.monotonic(), cpu[0], sum(cpu[1:]), time.process_time(), sum(memory), memory[0]
        )


def wait_for(interaction: Interaction, moment: float | None) -> float:
    """In seconds; endless if it never came."""
    return math.inf if moment is None else moment - interaction.dispatched_at


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1] if ordered else math.nan


def spread(seconds: list[float]) -> str:
    marks = {"p50": 50, "p99": 99, "worst": 100}
    return ", ".join(f"{name} {ms(percentile(seconds, at))}" for name, at in marks.items())


def ms(seconds: float) -> str:
    return "never" if seconds == math.inf else f"{1000 * seconds:,.1f} ms"


def hardware() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"


def say(name: str, figure: object) -> None:
    print(f"{name:<36}{figure}", flush=True)
