"""Limits on how often something may happen.

This is not aiolimiter, because that reads the event loop's clock and can't be given another.
"""

import math

from cachetools import TTLCache

from rummy_bot.support.clock import MINUTE, Clock

_ROUNDING_SECONDS = 1e-6


class TokenBucket:
    """Holds up to `burst` tokens, and gains `per_second` of them each second."""

    def __init__(self, clock: Clock, *, per_second: float, burst: int) -> None:
        self._clock = clock
        self._seconds_a_token = 1 / per_second
        self._burst = burst
        self._full_at = -math.inf

    def try_take(self) -> bool:
        """Take a token if there is one."""
        if self._seconds_until_token():
            return False
        self._spend()
        return True

    async def take(self) -> None:
        """Wait for a token. Callers are served in the order in which they came."""
        wait = self._seconds_until_token()
        self._spend()
        if wait:
            await self._clock.sleep(wait)

    def _seconds_until_token(self) -> float:
        until_full = self._full_at - self._clock.monotonic()
        wait = until_full - (self._burst - 1) * self._seconds_a_token
        return wait if wait > _ROUNDING_SECONDS else 0

    def _spend(self) -> None:
        self._full_at = max(self._full_at, self._clock.monotonic()) + self._seconds_a_token


class Throttle:
    """Lets each person do something `per_minute` times at once, and then at that rate."""

    def __init__(self, clock: Clock, per_minute: int) -> None:
        self._clock = clock
        self._per_minute = per_minute
        # A bucket that was left alone for a minute is full, so it can be forgotten.
        self._buckets: TTLCache[int, TokenBucket] = TTLCache(math.inf, MINUTE, clock.monotonic)

    def allows(self, user_id: int) -> bool:
        bucket = self._buckets[user_id] = self._buckets.get(user_id) or TokenBucket(
            self._clock, per_second=self._per_minute / MINUTE, burst=self._per_minute
        )
        return bucket.try_take()
