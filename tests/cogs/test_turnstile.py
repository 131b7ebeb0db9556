import asyncio

from cogs.turnstile import ANSWER, PUBLIC, PUSH, Turnstile


def queued(turnstile, done, **patience):
    async def work(name):
        await turnstile.wait(patience[name])
        done.append(name)

    return [asyncio.create_task(work(name)) for name in patience]


async def test_answers_go_first_and_in_the_order_of_their_taps():
    done = []
    await asyncio.gather(
        *queued(Turnstile(), done, board=PUBLIC, push=PUSH, first=ANSWER, second=ANSWER)
    )
    assert done == ["first", "second", "push", "board"]


async def test_an_acknowledgement_does_not_wait_for_the_queue():
    done = []
    waiting = queued(Turnstile(), done, **{f"panel {n}": ANSWER for n in range(100)})
    for _ in range(5):
        await asyncio.sleep(0)
    assert 0 < len(done) <= 5
    await asyncio.gather(*waiting)
    assert len(done) == 100


async def test_a_stream_of_answers_holds_up_nothing_for_ever():
    turnstile, done = Turnstile(), []

    async def answer():
        while not done:
            await turnstile.wait(ANSWER)

    async with asyncio.timeout(30):
        await asyncio.gather(*(answer() for _ in range(5)), *queued(turnstile, done, push=0.01))
    assert done == ["push"]


async def test_one_that_gives_up_holds_up_nobody():
    done = []
    first, second = queued(Turnstile(), done, first=ANSWER, second=ANSWER)
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert done == ["second"]
