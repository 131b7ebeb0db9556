import asyncio

from rummy_bot.support.alarms import Alarms
from rummy_bot.support.clock import DAY, Clock


class HurriedClock(Clock):
    """Every sleep is over at once."""

    time = offset = 0.0

    def now(self):
        return self.time + self.offset

    def monotonic(self):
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
    rung = await times_rung([OSError(), ValueError(), None], 0, expected=(OSError,))
    assert rung == [0, 1, 3]
    assert len(errors_logged) == 1
    errors_logged.clear()


async def test_a_new_alarm_does_not_cut_the_pause_after_a_failure_short():
    def set_and_fail(alarms, key):
        alarms.set(key)
        asyncio.get_running_loop().call_soon(alarms.set, key)
        raise OSError

    assert await times_rung([set_and_fail, None], 0, expected=(OSError,)) == [0, 1]


async def test_an_alarm_does_not_wait_for_a_clock_that_was_set_back():
    def set_clock_back(alarms, key):
        asyncio.get_running_loop().call_later(0, setattr, alarms._clock, "offset", -DAY)
        return 2000

    assert await times_rung([set_clock_back, None], 0) == [0, 2000 - DAY]
