"""Time, handed in so that tests and the demo can drive it."""

import asyncio
import time

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock:
    def now(self) -> float:
        """Seconds since 1970, for what is stored or shown. The host may set this clock."""
        return time.time()

    def monotonic(self) -> float:
        """For measuring intervals within this process."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
