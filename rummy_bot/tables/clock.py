"""Time and chance, handed in so that tests and the demo can drive them."""

import asyncio
import time
from dataclasses import dataclass
from random import Random

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a change to a table needs from outside."""

    now: float
    chance: Random


def new_id(chance: Random) -> int:
    """Random, so that processes needn't agree on a counter and a row's id is known at once."""
    return chance.getrandbits(62) + 1
