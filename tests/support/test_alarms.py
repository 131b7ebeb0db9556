import asyncio

from rummy_bot.support.alarms import RETRY_SECONDS, Alarms
from rummy_bot.support.clock import DAY, Clock


class HurriedClock(Clock):
    """Every sleep is over at once."""

    time = 0.0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        await asyncio.sleep(0)
        self.time += seconds


async def times_rung(answers, *set_for, expected=()):
    """Each answer is what one ring returns, raises or does."""
    clock, rung, left = HurriedClock(), [], list(answers)

    async def ring(key):
        rung.append(clock.now())
        answer = left.pop(0)
        if isinstance(answer, Exception):
            raise answer
        return answer(alarms, key) if callable(answer) else answer

    alarms = Alarms(clock, ring, "Thing", expected)
    for when in set_for:
        alarms.set(1, when)
    for _ in range(300):
        await asyncio.sleep(0)
    await alarms.stop(0)
    return rung


async def test_the_earliest_time_rings_and_the_ring_says_when_next():
    assert await times_rung([DAY, None], 50, 10, 30) == [10, DAY]


async def test_an_alarm_set_during_a_ring_rings_afterwards():
    assert await times_rung([Alarms.set, None], 5) == [5, 5]


async def test_failures_are_retried_after_growing_pauses(errors_logged):
    first, second = RETRY_SECONDS[:2]
    rung = await times_rung([OSError(), ValueError(), None], 0, expected=(OSError,))
    assert rung == [0, first, first + second]
    assert len(errors_logged) == 1
    errors_logged.clear()
