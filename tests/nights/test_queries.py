from dataclasses import replace

import pytest

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Place, Shards
from rummy_bot.model.errors import Conflict
from rummy_bot.nights import course, entries
from rummy_bot.nights.model import NightCode, NightPosts, Trouble
from rummy_bot.nights.queries import NightStore
from rummy_bot.nights.standings import standings
from rummy_bot.support.clock import DAY
from tests.nights.nights import (
    ORGANISER,
    draft,
    guest,
    in_next_round,
    played,
    played_out,
    signed_up,
    when,
)


@pytest.fixture
async def nights(store):
    for person in (1, 2, 3, ORGANISER):
        await store.people.add(person, person)
    return NightStore(store.database)


async def test_every_stage_of_a_night_comes_back_as_it_was_saved(nights):
    full = signed_up(3, name="Zoë's 🎉", zone="Wien")
    playing = in_next_round(entries.leave(full, when(), 3))
    troubled = course.hindered(playing, when(), Trouble.PERMISSION)
    finished = played_out(playing)
    shown = replace(finished, posts=NightPosts(message_id=2**62, listed=True))
    for each in shown.rounds:
        shown = shown.with_sitting(each.sittings[0].table_id, reported=True)
    before = None
    for revision, stage in enumerate((draft(), full, playing, troubled, finished, shown)):
        await nights.save(before, before := replace(stage, revision=revision))
        assert await nights.load(1) == before
        assert await nights.with_work(Shards()) == ([] if stage is shown else [1])
        assert await nights.open_on(1) == ([1] if stage.stage.is_open else [])
    assert [await nights.won_and_played(1, each) for each in (1, 2, 3)] == [(1, 1), (0, 1), (0, 0)]
    assert [await nights.on_near(Place(1, 1), time) for time in (0, 2 * DAY)] == [[1], []]
    assert await nights.last_organised(1, ORGANISER) == 1
    with pytest.raises(Conflict):
        await nights.save(playing, finished)


async def test_someone_whose_data_is_deleted_stays_as_a_nameless_seat(store, nights):
    await nights.save(None, played(in_next_round(signed_up(3, name="Olga's night"))))
    assert await nights.with_work_for(ORGANISER) == await nights.with_work_for(2) == [1]
    for person in (2, ORGANISER):
        await store.people.forget(person)
    night = await nights.load(1)
    assert (night.organiser, night.plan.name) == (None, "")
    assert [each.name for each in night.at(night.sittings[0]) if not each.user_id] == [""]
    assert len(night.expected) == 2


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("rounds_played", [0, 1])
async def test_someone_removed_stays_removed_when_their_data_is_deleted(
    store, nights, rounds_played, told
):
    """The night isn't told of a deletion that is repeated after a restore."""
    night = played(in_next_round(signed_up(3))) if rounds_played else signed_up(3)
    night = entries.remove(night, when(), 1)
    await nights.save(None, entries.forget(night, when(), 1) if told else night)
    await store.people.forget(1)

    night = await nights.load(1)

    with pytest.raises(Refusal, match=NightCode.REMOVED_FROM_NIGHT):
        entries.join(night, when(), replace(guest(1), person_id=77))
    await nights.save(night, played_out(night))
    finished = await nights.load(1)
    assert [(each.place, each.entrant.user_id) for each in standings(finished)] == [(1, 2), (2, 3)]
    assert not any(each.account_hash for each in finished.entrants)


async def test_only_a_draft_is_discarded(nights):
    await nights.save(None, draft())
    await nights.save(None, replace(signed_up(2), id=2))
    for night_id in (1, 2):
        await nights.discard(night_id)
    assert await nights.load(1) is None
    assert (await nights.load(2)).organiser
