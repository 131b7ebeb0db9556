"""Trying again after a failure. Every pause is twice as long as the one before, up to a limit."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt

from rummy_bot.support.clock import MINUTE, Clock

Result = TypeVar("Result")

LONGEST_PAUSE = MINUTE
_MOST_DOUBLINGS = 16  # Without a bound, the power overflows after a day of failures.


def pause_after(failures: int, first_pause: float = 1, longest: float | None = None) -> float:
    """How many seconds to wait after this many failures in a row, which is at least one."""
    return min(first_pause * 2.0 ** min(failures - 1, _MOST_DOUBLINGS), longest or LONGEST_PAUSE)


async def retry(
    clock: Clock,
    work: Callable[[], Awaitable[Result]],
    *,
    when: Callable[[Exception], bool],
    attempts: int = 8,
    first_pause: float = 1,
) -> Result:
    """Call `work` until it succeeds. With the defaults, that goes on for two minutes.

    An error is raised if `when` is false for it, or if it ended the last attempt.
    """
    try:
        return await work()
    except Exception as error:
        first_errors = [error]

    async def attempt() -> Result:
        if first_errors:
            raise first_errors.pop()
        return await work()

    # tenacity takes over only after a failure, because setting it up for every request is costly.
    return await AsyncRetrying(
        sleep=clock.sleep,
        retry=retry_if_exception(lambda error: isinstance(error, Exception) and when(error)),
        wait=lambda state: pause_after(state.attempt_number, first_pause),
        stop=stop_after_attempt(attempts),
        reraise=True,
    )(attempt)
