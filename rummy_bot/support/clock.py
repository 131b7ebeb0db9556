"""Time, handed in so that tests and the demo can drive it."""

import asyncio
import time

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
