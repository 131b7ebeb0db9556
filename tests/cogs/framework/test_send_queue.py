import asyncio

from cogs.framework.send_queue import ANSWER, PUBLIC, PUSH, SendQueue


def queued(send_queue, done, **patience):
    async def work(name):
        await send_queue.wait(patience[name])
        done.append(name)

    return [asyncio.create_task(work(name)) for name in patience]


async def test_answers_go_first_and_in_the_order_of_their_taps():
    done = []
    await asyncio.gather(
        *queued(SendQueue(), done, board=PUBLIC, push=PUSH, first=ANSWER, second=ANSWER)
    )
    assert done == ["first", "second", "push", "board"]


async def test_an_acknowledgement_does_not_wait_for_the_queue():
    done = []
    waiting = queued(SendQueue(), done, **{f"panel {n}": ANSWER for n in range(100)})
    for _ in range(5):
        await asyncio.sleep(0)
    assert 0 < len(done) <= 5
    await asyncio.gather(*waiting)
    assert len(done) == 100


async def test_a_stream_of_answers_holds_up_nothing_for_ever():
    send_queue, done = SendQueue(), []

    async def answer():
        while not done:
            await send_queue.wait(ANSWER)

    async with asyncio.timeout(30):
        await asyncio.gather(*(answer() for _ in range(5)), *queued(send_queue, done, push=0.01))
    assert done == ["push"]


async def test_one_that_gives_up_holds_up_nobody():
    done = []
    first, second = queued(SendQueue(), done, first=ANSWER, second=ANSWER)
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert done == ["second"]


async def test_a_ping_that_queued_past_the_end_of_the_turn_is_not_sent(room, monkeypatch):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    mover, rush_over, wait = await room.on_turn(ann, bob), asyncio.Event(), SendQueue.wait

    async def busy(send_queue, patience):
        if patience == PUBLIC:
            await room.env.external_wait(rush_over.wait(), reason="a busy bot")
        await wait(send_queue, patience)

    monkeypatch.setattr(SendQueue, "wait", busy)
    await room.wait(31)
    assert (await room.table()).ping_wanted
    await room.play_turn(mover)
    before = len(room.env.http_requests)
    rush_over.set()
    await room.env.settle()

    assert [request.method for request in room.env.http_requests[before:]] == ["PATCH"]
