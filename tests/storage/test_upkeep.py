import pytest

from rummy_bot.model.channels import Shards
from rummy_bot.voice.model import VoiceChannel
from rummy_bot.voice.queries import VoiceChannels

EVEN, ODD = Shards(2, (0,)), Shards(2, (1,))


async def shifts(store, *tables):
    """By how many seconds each table's turn clock has moved."""
    loaded = [await store.games.load(table.id) for table in tables]
    return [round(now.since - was.since, 3) for now, was in zip(loaded, tables, strict=True)]


async def test_downtime_is_forgiven_once_and_only_at_the_open_tables_of_that_process(store, games):
    tables = [await games.dealt(server=1 << 22), await games.dealt(server=2 << 22)]
    tables.append(await games.finished())
    stopped = max(table.since for table in tables) + 30
    await store.upkeep.beat(ODD, stopped)
    await store.upkeep.beat(EVEN, stopped + 590)

    for _ in range(2):
        await store.upkeep.forgive_downtime(ODD, stopped + 600)
        assert await shifts(store, *tables) == [600, 0, 0]


async def test_a_turn_begun_after_the_last_beat_starts_afresh_and_not_in_the_future(store, games):
    await store.upkeep.beat(ODD, games.clock.now())
    table = await games.dealt()

    await store.upkeep.forgive_downtime(ODD, table.since + 600)

    assert await shifts(store, table) == [600]


@pytest.mark.parametrize(("beat", "shift"), [(None, 0), (500, -400), (40, 60)])
async def test_after_no_beat_a_clock_set_back_or_new_shards(store, games, beat, shift):
    table = await games.dealt()
    if beat:
        await store.upkeep.beat(Shards(), table.since + beat)

    await store.upkeep.forgive_downtime(ODD, table.since + 100)

    assert await shifts(store, table) == [shift]


async def test_a_process_remembers_the_voice_channels_of_its_own_servers(store):
    made = [VoiceChannel(n, n << 22, 2**62) for n in (1, 2, 3)]
    stored = VoiceChannels(store, ODD)
    for channel in made:
        await stored.add(channel)
    await stored.drop(3)

    assert await stored.all() == made[:1]
