import pytest

from rummy_bot.support.rate_limits import Throttle, TokenBucket
from tests.support.clocks import JumpingClock


async def test_a_bucket_allows_its_burst_and_then_its_rate():
    clock = JumpingClock()
    bucket = TokenBucket(clock, per_second=12, burst=24)
    assert sum(bucket.try_take() for _ in range(100)) == 24
    for _ in range(6):
        await bucket.take()
    assert clock.sleeps == pytest.approx([1 / 12] * 6)
    clock.time += 3600
    assert sum(bucket.try_take() for _ in range(100)) == 24


def test_each_person_has_a_limit_of_their_own_and_refusals_cost_nothing():
    clock = JumpingClock()
    throttle = Throttle(clock, 3)
    assert [throttle.allows(1) for _ in range(5)] == [True] * 3 + [False] * 2
    assert throttle.allows(2)
    for _ in range(5):
        clock.time += 20
        assert [throttle.allows(1), throttle.allows(1)] == [True, False]
