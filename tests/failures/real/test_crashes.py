"""One kill -9 catches a dozen games, each at a bad moment. Nobody taps after it unless told."""

import asyncio
import os
import signal
from types import SimpleNamespace

import pytest
import pytest_asyncio

from cogs.tables.ids import Action
from rummy_bot.model.status import Status
from tests.failures.stage import (
    CALLBACK,
    EDIT,
    LONG,
    POST,
    answered,
    button,
    cards,
    needs_proc,
    real_bot,
    words,
)

pytestmark = [pytest.mark.asyncio(loop_scope="module"), needs_proc]

SOLO = ("drawn", "thinking", "voiced", "damaged", "deleted", "locked", "evicted")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def process(tmp_path_factory):
    async with real_bot(tmp_path_factory.mktemp("crash")) as stage:
        yield stage


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def crash(process):
    stage = process
    solo = dict(zip(SOLO, await asyncio.gather(*(stage.solo() for _ in SOLO)), strict=True))
    games = SimpleNamespace(**solo, timed=await stage.pair(), ended=await stage.pair("gin"))
    games.archived = await stage.pair()
    await _come_to_bad_moments(stage, games)

    workers = stage.workers()
    discard = await games.thinking.pick(await games.thinking.draw())
    games.computer_moves = len(games.thinking.moves("computer"))
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    await answered(games.thinking.host.click(discard))
    await stage.bot.kill(workers=False)
    for worker in workers:
        os.kill(worker, signal.SIGCONT)
    await stage.until(lambda: not stage.processes())
    games.workers_that_ended = workers

    _while_down(stage, games)
    await stage.bot.start(within=5 * LONG)
    yield games
    assert not stage.secrets_in_log()


async def _come_to_bad_moments(stage, games):
    drawer = await games.drawn.on_turn()
    games.draw_button = button(drawer.panel, Action.PLAY, "draw")
    await answered(drawer.click(games.draw_button))
    await games.damaged.draw()

    talker = games.voiced.host
    await answered(talker.slash("rummy voice"))
    talker.join_voice(games.voiced.server.voice_channels[0])
    await answered(talker.slash("rummy end"))
    await games.voiced.until(lambda table: not table.undelivered)

    stage.faults.add("error", EDIT, status=503)
    stage.faults.add("error", POST, status=503)
    await games.ended.play_hand()
    games.unposted = await stage.start("rummy new", "Ann")

    stage.faults.clear()
    unconfirmed = stage.faults.add("error_after", POST, status=503, times=1)
    stage.faults.add("error", POST, status=503)
    games.unconfirmed = await stage.start("rummy new", "Ann")
    await stage.until(lambda: unconfirmed.hits)


def _while_down(stage, games):
    stage.faults.clear()
    games.voiced.host.leave_voice()
    games.deleted.thread.delete()
    games.locked.thread.update(archived=True, locked=True)
    games.archived.thread.archive()
    games.evicted.server.remove_bot()
    stage.sql("UPDATE moves SET text = 'discard ??' WHERE table_id = ?", games.damaged.id)
    # As if its two minutes had run out just before the crash.
    stage.sql("UPDATE tables SET since = since - 3600, due_at = 0 WHERE id = ?", games.timed.id)


async def test_no_worker_outlives_the_bot(crash):
    assert crash.workers_that_ended


async def test_a_shown_move_is_neither_lost_nor_repeated(crash):
    game, ann = crash.drawn, crash.drawn.host
    held = [card.label for card in cards(ann.panel)]

    panel = await answered(ann.click(crash.draw_button))

    assert game.moves() == ["draw"]
    assert [card.label for card in cards(panel)] == held
    await answered(ann.click(await game.pick(ann)))
    assert len(game.moves()) == 2


async def test_the_computer_takes_its_turn(crash):
    await crash.thinking.settled()
    assert len(crash.thinking.moves("computer")) >= crash.computer_moves + 2


async def test_the_timer_ends_a_turn(crash, process):
    assert (await process.until(lambda: crash.timed.moves("timer")))[-1].startswith("discard")


async def test_an_undelivered_lobby_is_posted_once(crash):
    for game in (crash.unposted, crash.unconfirmed):
        await game.settled()
        assert game.boards == [game.board]


async def test_an_undelivered_summary_is_posted_once(crash):
    await crash.ended.settled()
    public = [message for message in crash.ended.thread.messages if not message.only_for]
    assert sum(bool(button(m, Action.NEXT) or button(m, Action.REMATCH)) for m in public) == 1


async def test_the_voice_channel_of_an_ended_match_is_removed(crash, process):
    await process.until(lambda: not process.sql("SELECT * FROM voice_channels"))
    assert not crash.voiced.server.voice_channels


async def test_a_damaged_game_is_set_aside_with_a_message_and_frees_its_thread(crash, process):
    game, ann = crash.damaged, crash.damaged.host

    answer = await answered(ann.click(button(ann.panel, Action.SORT)))

    assert words("refusal-table-damaged") in answer.text
    await process.until(
        lambda: any(words("closed-damaged") in m.text for m in game.thread.messages)
    )
    assert f"Table {game.id:x} can't be read" in process.bot.output
    assert not game.holds_anyone
    assert game.moves() == ["discard ??"]
    assert button(await answered(ann.slash("rummy solo")), Action.SORT)


@pytest.mark.parametrize("lost", ["deleted", "locked", "evicted"])
async def test_a_game_whose_place_was_lost_meanwhile_frees_its_players(crash, lost):
    game = getattr(crash, lost)
    assert await game.closed() is Status.UNREACHABLE
    assert not game.holds_anyone


async def test_a_game_whose_thread_was_archived_meanwhile_goes_on(crash, process):
    game = crash.archived
    asked = f"/api/v10/channels/{game.thread.id}"
    # After a slow restart, a board with the new deadline wakes the thread before the bot asks.
    await process.until(
        lambda: process.discord.requests("GET", path=asked, status=200) or not game.thread.archived
    )

    await game.play_turn()

    assert (await game.settled()).status is Status.PLAYING
    assert not game.thread.archived


async def test_sigterm_finishes_the_move_in_hand_and_exits_0(crash, process):
    game = await process.solo()
    ann = await game.on_turn()
    slow = process.faults.add("delay", CALLBACK, seconds=0.5, times=1)
    tap = ann.click(button(ann.panel, Action.PLAY, "draw"))
    await process.until(lambda: slow.hits)

    assert await process.bot.terminate(LONG) == 0

    assert game.moves() == ["draw"]
    assert cards(tap.message)
    await process.until(lambda: not process.processes())
    assert process.bot.output.count(" ERROR ") <= 1  # the damaged game
