"""The host's own troubles: the database and the computers' processes."""

import os
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from cogs.tables.ids import Action
from tests.failures.stage import LONG, answered, button, needs_proc, words

pytestmark = pytest.mark.asyncio(loop_scope="session")


@contextmanager
def locked(stage):
    with closing(sqlite3.connect(stage.file, timeout=LONG)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(stage):
    """The bot can write to no file, its log included."""
    resource = pytest.importorskip("resource")
    before = resource.prlimit(stage.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(stage.bot.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(stage.bot.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, pytest.param(full, marks=needs_proc)])
async def test_a_database_in_trouble_refuses_the_move_and_play_goes_on_after(stage, trouble):
    game = await stage.solo()
    ann = await game.draw()
    discard = await game.pick(ann)

    with trouble(stage):
        panel = await answered(ann.click(discard))

    assert words("refusal-not-stored") in panel.text
    assert game.moves() == ["draw"]
    await answered(ann.click(button(panel, Action.DISCARD)))
    assert await game.on_turn() is ann
    assert len(game.moves()) == 2


@needs_proc
async def test_a_worker_that_dies_in_mid_thought_is_replaced(stage):
    game = await stage.solo()
    ann = await game.draw()
    discard, workers = await game.pick(ann), stage.workers()
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    await answered(ann.click(discard))

    for worker in workers:
        os.kill(worker, signal.SIGKILL)

    assert await game.on_turn() is ann
    assert "A computer's process died" in stage.bot.output
    assert not set(workers) & set(stage.workers())


@needs_proc
async def test_only_workers_load_numpy_and_it_starts_no_threads(stage):
    def has_numpy(pid):
        return "_multiarray_umath" in Path(f"/proc/{pid}/maps").read_text()

    def threads(pid):
        return len(list(Path(f"/proc/{pid}/task").iterdir()))

    game = await stage.solo("gin")
    # In a solo game of Gin, Suggest is Hard's move.
    await game.play_hand()

    assert not has_numpy(stage.bot.pid)
    # An idle worker has its main thread, and one that watches its parent.
    await stage.until(lambda: {threads(pid) for pid in stage.workers() if has_numpy(pid)} == {2})
