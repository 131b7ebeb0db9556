import asyncio

import pytest

from cogs.framework.send_queue import SendQueue
from cogs.tables.channels.edit_limiter import BURST, EDITS_A_SECOND, EditLimiter
from tests.support.clocks import JumpingClock


async def test_after_a_burst_edits_wait_their_turn_and_watched_tables_go_first():
    clock, woken = JumpingClock(), []
    limiter = EditLimiter(clock, SendQueue(), woken.append)
    at_once = [table for table in range(100) if limiter.allows(table, watched=table >= 90)]
    limiter.allows(50, watched=False)
    limiter.withdraw(60)
    for _ in range(500):
        await asyncio.sleep(0)

    assert len(at_once) == BURST
    assert woken == [*range(90, 100), *(t for t in range(len(at_once), 90) if t != 60)]
    assert clock.time - 1000 == pytest.approx(len(woken) / EDITS_A_SECOND, abs=0.1)
    assert [limiter.allows(90, watched=True), limiter.allows(90, watched=True)] == [True, False]
    await limiter.stop()
