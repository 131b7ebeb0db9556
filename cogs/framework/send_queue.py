"""Costly messages are queued, so that a busy bot still acknowledges every tap at once.

The event loop runs everything that is ready before it looks for new taps. With hundreds of messages
to draw, one pass of the loop would outlast Discord's three seconds, so each pass gets one message.
"""

import asyncio
import heapq
from itertools import count

# Each kind of message is queued as if it had come this many seconds later. The delays are long,
# because an answer to a tap that has to wait must be deferred, which costs a second request.
ANSWER = 0.0
PUSH = 8.0  # The panel of someone who has to act is updated.
PUBLIC = 12.0  # A message in a channel is posted or edited.
GLIMPSE = 20.0  # The update is for someone who only watches.


class SendQueue:
    def __init__(self) -> None:
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    def has_backlog(self) -> bool:
        return bool(self._queue)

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
