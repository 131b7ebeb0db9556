"""A table's public messages over real sockets: what is owed gets there, and whom it notifies."""

import asyncio
import time

import pytest

from cogs.framework.custom_ids import read_id
from cogs.tables.channels.threads import IDLE_MINUTES, PLAYING_MINUTES
from cogs.tables.ids import Action
from rummy_bot.locales import words_in
from rummy_bot.support.clock import HOUR, Clock
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import EDIT, POST, Game, answered, button

THREAD_EDIT = "PATCH /channels/{channel}$"


class SetClock(Clock):
    offset = 0

    def now(self):
        return time.time() + self.offset


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    monkeypatch.setattr("rummy_bot.support.retries.LONGEST_PAUSE", 0.01)
    async with bot_on_sockets(tmp_path, clock=SetClock(), beat=0.2) as stage:
        yield stage


@pytest.fixture
def quick_pings(monkeypatch):
    monkeypatch.setattr("rummy_bot.tables.changes.timing.PING_SECONDS", 0)


def ping_for(person):
    """The ping for their turn. The one that says that the match has begun went with My hand."""
    return next((m for m in person.channel.messages if m.pinged == {person.id}), None)


def summaries(game):
    return [m for m in game.thread.messages if not m.only_for and button(m, Action.NEXT)]


async def end(game):
    await answered(game.host.slash("rummy end"))
    await game.closed()
    await game.until(lambda table: not table.undelivered)


async def test_a_ping_has_text_in_its_readers_language_and_the_table_is_silent(stage, quick_pings):
    game = await stage.lobby("Ann", "Bob")
    ann, bob = game.people
    bob.locale = "de"
    await answered(bob.click(button(game.board, Action.JOIN)))
    await answered(ann.click(button(game.board, Action.START)))
    await game.settled()
    await game.open_hand(bob)
    await stage.until(lambda: not any("begonnen" in m.content for m in game.thread.messages))
    if await game.on_turn() is ann:
        await game.play_turn()

    ping = await stage.until(lambda: ping_for(bob))

    label = words_in("de")("button-hand")
    assert f"du bist dran. Tippe zum Spielen auf „{label}“." in ping.notification
    assert [each.label for each in ping.buttons] == [label]
    assert game.board.notification is None


async def test_a_ping_does_not_wait_for_its_tables_edit(stage, quick_pings):
    game = await stage.pair()
    hanging = stage.faults.add("hang", EDIT)
    await game.play_turn()
    await stage.until(lambda: hanging.hits)

    await game.play_turn()

    pinged = await game.on_turn()
    await game.until(lambda table: table.posts.ping_number == table.pings > 2)
    assert ping_for(pinged)
    assert len(stage.discord.requests(fault="hang", status=None)) == 1


async def test_a_ping_is_posted_after_any_number_of_failures(stage, quick_pings):
    game = await stage.pair()
    failing = stage.faults.add("error", POST, status=503, times=25)

    await game.play_turn()

    waiter = await game.on_turn()
    await stage.until(lambda: ping_for(waiter))
    assert failing.hits == 25


async def test_a_forbidden_ping_is_tried_once_and_posted_with_the_permission(stage, quick_pings):
    game = await stage.pair()
    await game.settled()
    game.server.deny("send_messages_in_threads")
    await game.play_turn()
    waiter = await game.on_turn()
    await stage.until(lambda: stage.discord.requests(POST, status=403))
    await asyncio.sleep(0.5)  # two sweeps

    game.server.allow("send_messages_in_threads")

    await stage.until(lambda: ping_for(waiter))
    assert len(stage.discord.requests(POST, status=403)) == 1


async def test_a_forbidden_summary_is_posted_with_the_permission(stage):
    game = await stage.pair("gin")
    game.server.deny("attach_files")
    await game.play_hand()
    await game.until(lambda table: table.scores and table.posts.board_news == table.news)
    assert not summaries(game)

    game.server.allow("attach_files")

    await game.settled()
    assert (len(summaries(game)), stage.discord.counts[403]) == (1, 1)


async def test_every_hand_that_ends_while_nothing_can_be_posted_gets_its_summary(stage):
    game = await stage.pair("gin")
    game.server.deny("send_messages_in_threads")
    for hand in (1, 2, 3):
        await game.play_hand()
        for person in game.people if hand < 3 else ():
            await answered(person.click(button(person.panel, Action.NEXT)))

    game.server.allow("send_messages_in_threads")

    await game.settled()
    hands = [read_id(button(each, Action.NEXT).custom_id).argument for each in summaries(game)]
    assert hands == ["1", "2", "3"]
    assert len({each.alt_texts[0] for each in summaries(game)}) == 3


async def test_a_board_that_is_too_old_to_edit_is_posted_anew(stage):
    game = await stage.pair()
    old, stage.discord.editable_for = game.board, 0

    await game.play_turn()
    await game.settled()

    await stage.until(lambda: old.deleted)
    assert game.boards == [game.board]


async def test_a_thread_archives_soon_after_its_game_and_not_during_the_next(stage):
    game = await stage.solo()
    await stage.until(lambda: game.thread.auto_archive_duration == PLAYING_MINUTES)
    stage.faults.add("error", THREAD_EDIT, status=503, times=2)

    await end(game)
    assert (game.thread.auto_archive_duration, game.thread.locked) == (IDLE_MINUTES, False)

    await answered(game.host.slash("rummy solo"))
    await stage.until(lambda: game.thread.auto_archive_duration == PLAYING_MINUTES)


async def test_a_thread_that_a_person_made_is_left_as_it_is(stage):
    server = stage.discord.server()
    ann = server.member("Ann")
    thread = server.general.thread("Cards", owner_id=ann.id)
    await answered(ann.go(thread).slash("rummy solo"))

    await end(Game(stage, thread, [ann]))

    assert not stage.discord.requests(THREAD_EDIT)


async def test_play_goes_on_after_the_clock_is_set_back(stage):
    game, other = await stage.pair(), await stage.pair()
    await game.play_turn()
    await game.settled()
    edits, clock = game.board.edits, stage.app.services.clock

    clock.offset = -HOUR
    await game.play_turn()

    await stage.until(lambda: game.board.edits > edits)
    # The other table's turn doesn't last an hour longer.
    await other.until(lambda table: clock.now() - 60 < table.since <= clock.now())
