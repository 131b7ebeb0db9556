"""What each release stored and offered still works."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from cogs.framework.custom_ids import read_id
from rummy_bot.engine.levels import Level
from rummy_bot.engine.records import read_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.rules import Mode
from rummy_bot.model.channels import Shards
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.computer_turn import whole_turn
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.services.table_service import TableService
from tests.cogs.nights.organising import play_round
from tests.cogs.people import opened_room
from tests.releases.keep import commands_of
from tests.releases.reopen import copy_unmigrated, reopened
from tests.storage.databases import own_postgres, sqlite_at

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def test_there_is_a_release_to_check():
    assert RELEASES


def test_its_record_replays_to_the_same_totals(release, expected):
    replayed = replay(read_record((release / "match.toml").read_text("utf-8")))
    assert (replayed.illegal, list(replayed.match.totals)) == (None, expected["record"])


async def test_its_commands_and_options_are_still_there(tmp_path, expected):
    async with opened_room(tmp_path) as room:
        commands = commands_of(room)
    for name, options in expected["commands"].items():
        for option, now in commands[name].items():
            assert options.get(option, {}).get("required") or not now["required"]
        for option, was in options.items():
            now = commands[name][option]
            assert now["type"] == was["type"]
            assert set(was["choices"]) <= set(now["choices"])


@pytest.fixture(params=["sqlite", "postgresql"])
async def url(request, tmp_path, release):
    """The release's database as that release left it."""
    copy = sqlite_at(shutil.copy(release / "rummy.sqlite", tmp_path))
    if request.param == "sqlite":
        yield copy
    else:
        async with own_postgres() as url:
            await copy_unmigrated(copy, url)
            yield url


async def test_its_games_open_in_mid_turn_and_play_on(url, expected):
    await migrate(url)
    store = Store(url)
    tables = TableService(store, Clock(), Random(1), Shards(), pace=0)
    modes = []
    for game in expected["games"]:
        table = await tables.get(game["table"])
        seen = table_view(table, game["user"])
        assert (repr(seen.view.hand), list(seen.match.totals)) == (game["hand"], game["totals"])
        assert seen.view.draft.drew
        for tap in map(read_id, game["buttons"]):
            assert tap.table_id == table.id
            assert tap.stamp is None or tap.stamp.still_holds(seen.stamp)
        while not table.deal.result:
            moves = whole_turn(table.deal, Level.NORMAL)
            table = await tables.change(table.id, play.computer_moves, table, moves)
        record = read_record(await store.games.record(table))
        assert replay(record).match.totals == table.match.totals
        modes.append(table.rules.mode)
    stats = await store.results.stats(table.server_id, table.host_id)
    await store.database.close()
    offered = expected["commands"]["rummy solo"]["mode"]["choices"]
    assert (modes, stats[Mode.BASIC].rated >= 1) == (offered, True)


def with_cards_put_back(buttons):
    """Each card is tapped twice, which leaves the selection that the old panel showed."""
    for custom_id in buttons:
        yield custom_id
        if ":card:" in custom_id:
            yield custom_id.translate(str.maketrans("+-", "-+"))


async def test_its_buttons_still_work_and_its_night_and_daily_deal_go_on(
    tmp_path, release, expected
):
    async with reopened(release, tmp_path) as (room, people, channels):
        unknown = people[expected["games"][0]["user"]].words("refusal-button-unknown")
        for game in expected["games"]:
            before = await room.services.tables.get(game["table"])
            person = people[game["user"]].go(channels[before.channel_id])
            for custom_id in with_cards_put_back(game["buttons"]):
                # The messages themselves are gone, so a new panel carries the old buttons.
                (answer,) = await room.at_once((person, await person.slash("hand"), custom_id))
                assert unknown not in (answer or person.panel).text
            after = await room.services.tables.get(game["table"])
            assert (after.hand_number, after.moves_made) > (before.hand_number, before.moves_made)

        if daily := expected.get("daily"):
            person = people[daily["user"]].go(channels[before.parent_id])
            await person.slash("daily")
            assert sorted((await person.press("daily-resume")).cards) == sorted(daily["cards"])
        if night := expected.get("night"):
            # Backwards, so that whoever taps Leave then taps Join.
            for custom_id in reversed(night["buttons"]):
                (answer,) = await room.at_once((person, person.panel, custom_id))
                assert unknown not in answer.text
            await room.wait(120)
            ended = await play_round(room)
            assert (ended.id, ended.stage, len(ended.rounds)) == (night["id"], "finished", 2)
