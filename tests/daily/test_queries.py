import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from unittest.mock import AsyncMock

import pytest

from rummy_bot.computer.players import choose
from rummy_bot.daily.service import DailyCode, DailyDeals
from rummy_bot.engine.levels import Level
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.channels import Shards
from rummy_bot.review import service as reviews
from rummy_bot.review.judgement import Judgement
from rummy_bot.review.queries import ReviewQueries
from rummy_bot.support.clock import DAY
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.services.container import Services, ServicesConfig
from tests.storage.games import ANN, BOB, SERVER
from tests.tables.whole_hand import played_out


async def test_a_day_and_its_review_are_stored_and_forgotten(store, games, monkeypatch):
    reviewed = []
    judged = Judgement((), (), None)
    monkeypatch.setattr(reviews, "review_hand", lambda *given: reviewed.append(given) or judged)
    config = ServicesConfig(pace=0, clock=games.clock, chance=Random(2))
    services = Services(store, WorkerPool(ThreadPoolExecutor), config)
    daily = DailyDeals(services, AsyncMock(return_value=Mode.BASIC))
    ann, bob = await games.guest(ANN), await games.guest(BOB)
    await daily.change_settings(SERVER, mode=Mode.GIN, hour=3, channel_id=2**62)
    await daily.play(games.place(), bob, "daily")
    dealt = await daily.play(games.place(), ann, "daily")
    table = await services.tables.change(dealt.id, played_out, partial(choose, level=Level.EASY))

    day = await daily.day_of(table.id, ann.person_id)
    assert [day] == [await daily.today(SERVER)] == await daily.stored.unclosed_days(SERVER)
    assert await daily.stored.servers_with_unclosed_days(Shards()) == [SERVER]
    standing, (theirs, mine) = await daily.standing(day, ann.person_id), table.scores[-1].points
    assert (standing.place, standing.mine.lead, standing.streak) == (1, mine - theirs, 1)
    assert (await daily.today(SERVER)).hard_lead == standing.day.hard_lead is not None
    assert (await daily.standing(day, bob.person_id)).day.hard_lead is None
    await daily.set_shared(day, ann.person_id, True)
    with pytest.raises(Refusal, match=DailyCode.DAILY_SHARED):
        await daily.set_shared(day, ann.person_id, True)

    async def working(*_):
        pass

    games.clock.time += DAY
    service = reviews.Reviews(services.tables, services.workers)
    await asyncio.gather(*(service.of(table, ANN, None, working) for _ in range(2)))
    [(deal, moves, seat, not_theirs)] = reviewed
    assert (deal, seat) == (dealt.deal, 1)
    assert 0 < len(not_theirs) < len(moves)

    await services.profiles.forget(ANN)
    assert (await daily.standing(day)).ranking == ()
    assert await ReviewQueries(store.database).find(ann.person_id, table.id, 1) is None


async def test_a_clock_that_was_ahead_blocks_no_day_and_gives_no_second_try(store, games):
    config = ServicesConfig(pace=0, clock=games.clock, chance=Random(2))
    services = Services(store, WorkerPool(ThreadPoolExecutor), config)
    daily, ann = DailyDeals(services, AsyncMock(return_value=Mode.BASIC)), await games.guest(ANN)

    async def table_after(days):
        games.clock.time += days * DAY
        return (await daily.play(games.place(), ann, "daily")).id

    first, day = await table_after(0), await daily.today(SERVER)
    ahead = await table_after(30)
    await daily.close(day)

    assert await table_after(-30) == await table_after(0) == first
    assert len({first, await table_after(1), await table_after(1), ahead}) == 4
    assert (await daily.today(SERVER)).ends_at == day.ends_at + 2 * DAY
    assert await table_after(28) == ahead
