"""What a tap costs and how a panel's message lives, over real sockets."""

import asyncio
from functools import partial
from unittest.mock import patch

import pytest

from cogs.framework.conditions import FileKeeping
from cogs.tables.ids import Action
from cogs.tables.panel.manager import Panels
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import CALLBACK, PANEL_EDIT, answered, button, cards, words
from tests.loopback.wire import snowflake

FOLLOW_UP, DELETION = "POST /webhooks", "DELETE /webhooks"
DEFERRED_UPDATE, UPDATE = 6, 7


@pytest.fixture
async def stage(tmp_path):
    async with bot_on_sockets(tmp_path) as stage:
        yield stage
        assert not stage.discord.counts["replies to nothing"]


def select(person, number=0):
    return person.click(cards(person.panel)[number])


def draw(person):
    return person.click(button(person.panel, Action.PLAY, "draw"))


def is_on_more(panel):
    return bool(button(panel, Action.PAGE, "scores"))


def uploads_of(stage, tap):
    return sum(request.uploads for request in stage.discord.log if tap.token in request.path)


@pytest.mark.parametrize("reading", ["all", "listed"])
async def test_each_tap_is_one_request_and_unchanged_pictures_are_kept(stage, reading):
    stage.discord.kept_files = reading
    game = await stage.solo()
    ann = await game.on_turn()
    taps = [await draw(ann)]
    await answered(select(ann))  # this one finds out that files can be kept

    taps += [await select(ann), await ann.click(cards(ann.panel, "-")[0])]
    taps += [await ann.click(button(game.board, Action.HAND)), await ann.slash("rummy stats")]

    assert [tap.requests for tap in taps] == [1] * 5
    assert [bool(uploads_of(stage, tap)) for tap in taps[:4]] == [True, False, False, True]
    assert ann.panel.files
    assert not stage.discord.counts[400]


async def test_if_discord_keeps_no_files_one_edit_is_refused_and_never_a_response(stage):
    people = [await (await stage.solo()).draw() for _ in range(3)]
    stage.discord.kept_files, stage.discord.refusal_is_final = "none", True
    stage.discord.round_trip = 0.1

    for _ in range(2):
        taps = await asyncio.gather(*map(select, people))

    assert [request.route[:5] for request in stage.discord.requests(status=400)] == ["PATCH"]
    assert [tap.requests for tap in taps] == [1, 1, 1]
    assert [(len(cards(each.panel, "-")), bool(each.panel.files)) for each in people] == [
        (2, True)
    ] * 3


@pytest.mark.parametrize("is_final", [False, True])
async def test_a_refused_first_response_still_changes_the_panel(stage, is_final):
    ann = await (await stage.solo()).draw()
    await answered(select(ann))
    stage.discord.kept_files, stage.discord.refusal_is_final = "none", is_final

    select(ann)

    await stage.until(lambda: len(cards(ann.panel, "-")) == 2)
    assert (stage.app.conditions.file_keeping, stage.discord.counts[400]) == (
        FileKeeping.REFUSED,
        1,
    )


async def test_after_a_missed_deadline_the_previous_token_shows_the_move(stage, monkeypatch):
    monkeypatch.setattr("cogs.framework.conditions.SLOW_UPLOAD", 0.1)
    game = await stage.solo()
    ann = await game.on_turn()
    deadline, stage.discord.deadline = stage.discord.deadline, 0.1
    stage.faults.add("delay", CALLBACK, seconds=0.2, times=1)

    late = draw(ann)
    await stage.until(lambda: not button(ann.panel, Action.PLAY, "draw"))

    assert (late.acknowledged_at, game.moves()) == (None, ["draw"])
    assert sum(late.token in request.path for request in stage.discord.log) == 1
    # Uploads have been slow, so the next one doesn't risk the deadline.
    stage.discord.deadline = deadline
    assert (await ann.click(await game.pick(ann))).response_type == DEFERRED_UPDATE


async def test_slow_work_is_acknowledged_first_and_shown_only_once_it_is_stored(stage):
    game = await stage.solo()
    ann = await game.on_turn()
    database, stored = stage.app.services.store.database, asyncio.Event()
    commit = database.commit

    async def slow_commit(*arguments, **options):
        await stored.wait()
        await commit(*arguments, **options)

    database.commit = slow_commit
    tap = await draw(ann).acknowledged()

    assert (tap.response_type, tap.updated_at, game.moves()) == (DEFERRED_UPDATE, None, [])
    stored.set()
    await answered(tap)
    assert game.moves() == ["draw"]


async def test_a_player_is_told_if_discord_will_not_take_their_panel(stage):
    game = await stage.solo()
    stage.faults.add("error", CALLBACK, status=400, times=1)
    stage.faults.add("error", PANEL_EDIT, status=400, times=2)  # With its picture, and as text.

    answer = await answered(game.host.slash("rummy hand"))

    assert answer.text == words("refusal-discord-failed")


async def test_a_server_with_limited_uploads_gets_text_and_is_told_why(stage):
    game = await stage.pair()
    ann = await game.on_turn()
    game.server.uploads_limited = True

    await game.play_turn()
    await game.settled()
    rules = await answered(ann.slash("rummy rules"))

    for message in (ann.panel, game.board, rules):
        assert (words("uploads-limited") in message.text, message.files) == (True, {})
    assert stage.discord.counts[400001] == 1


async def test_start_on_a_private_panel_leaves_one_panel_that_goes_on_updating(stage):
    game = await stage.lobby("Ann", "Bob")
    ann, bob = game.people
    await answered(bob.click(button(game.board, Action.JOIN)))
    await game.open_hand(ann)
    # The table is posted, which buries the panel, while Start is still being answered.
    stage.faults.add("delay", CALLBACK, seconds=0.3, times=1)

    await answered(ann.click(button(ann.panel, Action.START)))
    await game.settled()
    await stage.until(lambda: ann.panel.id > game.board.id and len(panels_of(ann)) == 1)

    for _ in range(2):
        await game.play_turn()
    assert await game.on_turn()
    assert not stage.discord.counts[404]


def panels_of(person):
    return [message for message in person.messages if message.only_for and message.files]


async def buried_before_my_turn(stage):
    game = await stage.pair()
    mover = await game.draw()
    (waiter,) = set(game.people) - {mover}
    discard = await game.pick(mover)
    for _ in range(4):
        mover.say("hello")
    return game, mover, waiter, discard


@pytest.mark.parametrize("moment", ["being posted", "being deleted", "deleted"])
async def test_a_tap_on_the_old_panel_is_answered_on_its_replacement(stage, moment):
    game, mover, waiter, discard = await buried_before_my_turn(stage)
    old = waiter.panel
    more = button(old, Action.PAGE)
    route = FOLLOW_UP if moment == "being posted" else DELETION
    slow = stage.faults.add("delay", route, seconds=0.3, times=1)

    await answered(mover.click(discard))
    await stage.until(lambda: old.deleted if moment == "deleted" else slow.hits)
    tap = await waiter.click(more).acknowledged()

    await stage.until(lambda: old.deleted and is_on_more(waiter.panel))
    assert [panel for panel in panels_of(waiter) if panel.id > old.id] == [waiter.panel]
    if moment == "being posted":
        assert stage.discord.requests(DELETION)[-1].at > tap.acknowledged_at
    # The replacement still gets pushes.
    await answered(waiter.click(button(waiter.panel, Action.PAGE, "hand")))
    await game.play_turn()
    edits = (new := waiter.panel).edits
    await game.play_turn()
    await stage.until(lambda: new.edits > edits and new is waiter.panel)


async def test_a_panel_whose_replacement_fails_stays_the_panel(stage):
    game, mover, waiter, discard = await buried_before_my_turn(stage)
    old = waiter.panel
    failing = stage.faults.add("drop", FOLLOW_UP, times=1)

    await answered(mover.click(discard))
    await stage.until(lambda: failing.hits)
    await answered(waiter.click(button(old, Action.SORT)))

    assert (await game.on_turn(), waiter.panel, old.deleted) == (waiter, old, False)


async def test_a_tap_on_a_panel_that_is_gone_brings_a_new_one(stage):
    ann = await (await stage.solo()).draw()
    old = ann.panel

    tap = select(ann)
    old.delete()

    assert len(cards(await answered(tap), "-")) == 1
    assert (await select(ann)).message is ann.panel is not old


async def test_a_tap_waits_for_the_edit_before_it_so_that_the_newer_state_stays(stage):
    game = await stage.pair()
    mover = await game.draw()
    (waiter,) = set(game.people) - {mover}
    discard = await game.pick(mover)
    slow = stage.faults.add("delay", PANEL_EDIT, seconds=0.3, times=1)
    await answered(mover.click(discard))
    await stage.until(lambda: slow.hits)

    tap = await waiter.click(button(waiter.panel, Action.PAGE))

    assert stage.discord.requests(fault="delay", status=200)
    assert (tap.response_type, is_on_more(waiter.panel)) == (UPDATE, True)


async def test_a_tap_that_arrives_late_is_acknowledged_before_its_answer_is_ready(stage):
    game = await stage.solo()
    stage.app.part(Panels)._send_queue.wait = lambda _priority: asyncio.sleep(0.3)  # a busy bot

    with patch("tests.loopback.interactions.snowflake", partial(snowflake, ms_ago=2000)):
        tap = draw(game.host)

    assert (await tap).response_type == DEFERRED_UPDATE
    assert game.moves() == ["draw"]


async def test_a_form_opens_though_the_connection_breaks(stage):
    game = await stage.lobby("Ann")
    setup = await answered(game.host.click(button(game.board, Action.SETUP)))
    broken = stage.faults.add("drop", CALLBACK, times=2)

    game.host.click(button(setup, Action.OPTION, "table"))

    await stage.until(lambda: game.host.asked_by)
    assert broken.hits == 2
