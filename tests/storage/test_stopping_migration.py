"""Matches that earlier releases left in the middle of a vote, a pause or a departure."""

import shutil
from pathlib import Path

import pytest

from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.tables.changes import endings, timers
from rummy_bot.tables.changes.verdict import verdict_of
from tests.positions import code_of
from tests.releases.reopen import copy_unmigrated
from tests.storage.databases import opened, own_postgres, sql, sqlite_at
from tests.tables.sitting import when

RELEASES = Path(__file__).parents[1] / "releases"
RESULTS = "SELECT table_id, person_id, outcome, total, rating FROM results ORDER BY 1, 2"


@pytest.fixture(params=["sqlite", "postgresql"])
def migrated(request, tmp_path):
    async def table_after(release, *changes):
        """Alter a match of the release and its first player, migrate, and load the match."""
        url = sqlite_at(shutil.copy(RELEASES / release / "rummy.sqlite", tmp_path))
        ((table, person), *_) = await sql(
            url,
            "SELECT id, person_id FROM tables JOIN players ON id = table_id"
            " WHERE status = 'playing' AND hand = 2 ORDER BY id, arrival",
        )
        rows = {
            "tables": f"id = {table}",
            "players": f"table_id = {table} AND person_id = {person}",
        }
        for name, change in changes:
            await sql(url, f"UPDATE {name} SET {change} WHERE {rows[name]}")
        results = await sql(url, RESULTS)

        async def loaded(target):
            async with opened(target) as store:
                assert await sql(target, RESULTS) == results != []
                return await store.games.load(table)

        if request.param == "sqlite":
            return await loaded(url)
        async with own_postgres() as postgres:
            await copy_unmigrated(url, postgres)
            return await loaded(postgres)

    return table_after


async def test_a_pending_vote_lapses_and_a_pause_stays_its_makers(migrated):
    table = await migrated(
        "1.1.0",
        ("tables", "proposal = 'end', proposed_at = since, paused_at = since"),
        ("players", "wants_end = true, pauses = 1"),
    )
    first, second = (player.user_id for player in table.players)
    assert (table.status, table.offered_by, table.due_at) == (Status.PLAYING, (), 0)
    assert code_of(timers.resume, table, when(), second) is TableCode.NOT_YOUR_PAUSE
    table = endings.offer(timers.resume(table, when(), first), when(), second)
    assert verdict_of(endings.offer(table, when(), first)).winners == table.match.leaders


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
async def test_someone_who_had_left_is_gone(migrated, release):
    table = await migrated(release, ("players", "role = 'left', last_hand = 1"))
    verdict = verdict_of(table)
    assert [verdict.outcome(player) for player in table.players] == ["lost", "won"]
