"""The clock is an object, so that tests and the demo can supply their own."""

import asyncio
import time

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock:
    def now(self) -> float:
        """Return seconds since 1970, to store or show. The host may set this clock."""
        return time.time()

    def monotonic(self) -> float:
        """Return seconds that only ever grow, to measure intervals within this process."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
