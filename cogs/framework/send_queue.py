"""Costly messages are queued, so that a busy bot still acknowledges every tap at once.

The event loop runs all that is ready before it looks for new taps. With hundreds of messages to
draw, one round would outlast Discord's three seconds. So one is let through in each round.
"""

import asyncio
import heapq
from itertools import count

# Seconds by which each kind of message gives way to the answers to taps. They are long, because
# an answer that waits must be deferred, which costs a busy bot a second request.
# A `GLIMPSE` is for someone who only watches, and needn't do anything about it.
ANSWER, PUSH, GLIMPSE, PUBLIC = 0.0, 8.0, 20.0, 12.0


class SendQueue:
    def __init__(self) -> None:
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    async def wait(self, priority_delay: float) -> None:
        loop = asyncio.get_running_loop()
        if not self._queue:
            loop.call_soon(self._admit)
        admitted = loop.create_future()
        heapq.heappush(self._queue, (loop.time() + priority_delay, next(self._arrivals), admitted))
        await admitted

    def _admit(self) -> None:
        *_, admitted = heapq.heappop(self._queue)
        if not admitted.cancelled():
            admitted.set_result(None)
        if self._queue:
            admitted.get_loop().call_soon(self._admit)
