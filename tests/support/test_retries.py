import asyncio
from unittest.mock import AsyncMock

import pytest

from rummy_bot.support.retries import pause_after, retry
from tests.support.clocks import JumpingClock


def is_os_error(error):
    return isinstance(error, OSError)


def test_pauses_double_up_to_a_minute_however_long_the_failures_last():
    assert [pause_after(n) for n in (1, 2, 3, 6, 7, 100_000)] == [1, 2, 4, 32, 60, 60]


async def test_work_is_repeated_until_it_succeeds():
    clock, work = JumpingClock(), AsyncMock(side_effect=[OSError, OSError, "done"])
    assert await retry(clock, lambda: work(), when=is_os_error, first_pause=0.5) == "done"
    assert clock.sleeps == [0.5, 1]


@pytest.mark.parametrize(
    ("error", "calls"), [(OSError, 3), (ValueError, 1), (asyncio.CancelledError, 1)]
)
async def test_the_last_error_and_any_other_kind_are_raised(error, calls):
    clock, work = JumpingClock(), AsyncMock(side_effect=error)
    with pytest.raises(error):
        await retry(clock, work, when=is_os_error, attempts=3)
    assert (work.call_count, len(clock.sleeps)) == (calls, calls - 1)
