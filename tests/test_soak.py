"""A short run of the soak, and proof that its audit notices what it is there for."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest

from benchmarks.live.audit import Audit
from benchmarks.soak.crashes import Plan, soak

PLAN = Plan(tables=4, kills=3, one_hand=True)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return asyncio.run(soak(PLAN, tmp_path_factory.mktemp("soak")))


async def faults_after(run, tmp_path, sql="", witness=None):
    file = shutil.copy(run.file, tmp_path / "rummy.db")
    with closing(sqlite3.connect(file)) as database:
        database.executescript(sql)
    audit = Audit(file, witness or run.witness)
    await audit.run()
    return "\n".join(audit.faults)


def test_every_match_comes_through_kills_and_failed_requests(run):
    assert run.faults == []
    assert run.figures["kills"] == PLAN.kills
    assert run.figures["matches"] >= PLAN.tables
    assert run.figures["failed requests"] > 0


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE moves SET at = at + 600", "lost and made again"),
        ("UPDATE stats SET matches = matches + 1", "don't add up"),
        ("DELETE FROM results", "is missing or wrong"),
        ("UPDATE tables SET status = 'ended'", "not finished"),
        ("UPDATE deals SET score = json_set(score, '$.points[0]', 999)", "doesn't replay"),
    ],
)
async def test_the_audit_notices_a_damaged_database(run, tmp_path, damage, fault):
    assert fault in await faults_after(run, tmp_path, damage)


async def test_the_audit_notices_repeated_moves_and_summaries(run, tmp_path):
    witness = deepcopy(run.witness)
    witness.tapped.clear()
    for hands in witness.summaries.values():
        hands *= 2
    faults = await faults_after(run, tmp_path, witness=witness)
    assert "nobody tapped for" in faults
    assert "was posted 2 times" in faults
