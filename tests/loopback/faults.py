"""Failures on demand, for chosen routes or a seeded share of all requests."""

import random
import re
from dataclasses import dataclass

# What each does, and its `seconds` unless told.
KINDS = {
    "delay": 1.0,  # waits, then takes effect
    "delay_after": 1.0,  # takes effect, then waits before answering
    "rate_limit": 0.2,  # 429 with `seconds` to wait
    "error": 0,  # `status` without taking effect
    "error_after": 0,  # takes effect, then answers with `status`
    "hang": 600.0,  # no effect and no answer; hangs up after `seconds`
    "drop": 0,  # hangs up without taking effect
    "drop_after": 0,  # takes effect, then hangs up
    "drop_gateway": 0,  # cuts every websocket; the request itself succeeds
}
MIXED = ("delay", "rate_limit", "error", "error_after", "drop", "drop_after")


@dataclass(eq=False)
class Fault:
    kinds: tuple[str, ...]
    route: re.Pattern
    times: int | None
    share: float
    seconds: float | None
    status: int
    hits: int = 0


class Faults:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self._faults = []

    def add(self, kind, route="", *, times=None, share=1.0, seconds=None, status=500):
        """Spoils `share` of the requests on `route`, `times` times or until cleared.

        `kind` is one of KINDS, or several to choose from, such as MIXED. `route` is a regular
        expression sought in names such as "POST /channels/{channel}/messages". discord.py itself
        retries status 500, 502 and 504, and 503 only on routes with a token.
        """
        kinds = (kind,) if isinstance(kind, str) else tuple(kind)
        if unknown := set(kinds) - set(KINDS):
            raise ValueError(f"no such fault as {unknown}; there are {list(KINDS)}")
        fault = Fault(kinds, re.compile(route), times, share, seconds, status)
        self._faults.append(fault)
        return fault

    def clear(self):
        self._faults.clear()

    def draw(self, route):
        """The kind, seconds and status of what befalls a request; the first fault to fit wins."""
        for fault in self._faults:
            fits = fault.hits != fault.times and fault.route.search(route)
            if fits and self._random.random() < fault.share:
                fault.hits += 1
                kind = self._random.choice(fault.kinds)
                return kind, KINDS[kind] if fault.seconds is None else fault.seconds, fault.status
        return None, 0, 0
