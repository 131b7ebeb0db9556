"""The bot's own faults stop no game and leak nothing, and nothing is retried without end."""

import logging
from unittest.mock import patch

from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.support.clock import HOUR
from rummy_bot.tables.changes.computer_turn import whole_turn
from tests.cogs.people import opened_room
from tests.cogs.quickly import played

SECRET = "KS QS JS"
MESSAGES = "/channels/*/messages*"


def taken(errors_logged):
    """The errors' texts, which then no longer fail the test."""
    texts = [logging.Formatter().format(record) for record in errors_logged]
    errors_logged.clear()
    assert SECRET not in "".join(texts)
    return texts


async def test_a_computer_that_fails_plays_a_plain_turn(room, errors_logged):
    ann, run = await room.solo(), room.services.workers.run
    before = await room.table()

    async def failing(think, *arguments):
        if think is whole_turn:
            raise ValueError(SECRET)
        return await run(think, *arguments)

    with patch.object(room.services.workers, "run", failing):
        await room.play_turn(ann)

    assert (await room.table()).deal.turn_number == before.deal.turn_number + 2
    (logged,) = taken(errors_logged)
    assert f"table {before.id:x}" in logged
    assert "ValueError" in logged
    assert "in failing" in logged


async def test_a_table_that_cannot_go_on_is_set_aside_with_a_message(room, errors_logged):
    ann = await room.solo()

    with patch("rummy_bot.tables.changes.play.computer_moves", side_effect=KeyError(SECRET)):
        await room.play_turn(ann)

    assert (await room.table()).status is Status.DAMAGED
    assert ann.words("closed-damaged") in next(s for s in ann.sees() if not s.private).text
    assert len(taken(errors_logged)) == 1


async def test_a_tap_that_fails_is_answered_and_logged_with_its_table(room, errors_logged):
    ann = await room.solo()

    with patch("rummy_bot.tables.changes.play.make_moves", side_effect=KeyError(SECRET)):
        panel = await ann.press("draw")

    assert ann.words("refusal-broken") in panel.text
    (logged,) = taken(errors_logged)
    assert f"table {(await room.table()).id:x}" in logged


async def test_a_panel_that_cannot_be_drawn_still_answers_the_tap(room, errors_logged):
    ann = await room.solo()

    with patch("cogs.tables.panel.manager.panel_screen", side_effect=KeyError(SECRET)):
        answer = await ann.press("more")

    assert ann.words("refusal-broken") in answer.text
    assert len(taken(errors_logged)) == 1


async def test_a_listener_that_fails_spoils_no_move(room, errors_logged):
    ann = await room.solo()
    room.services.tables.listeners.insert(0, lambda table: 1 / 0)

    await room.play_turn(ann)

    assert await room.on_turn(ann) is ann
    assert taken(errors_logged)


async def test_a_refusal_is_shown_even_if_the_database_cannot_be_read(room):
    ann, database = await room.solo(), room.services.store.database
    down = {"side_effect": Unavailable("connection refused")}

    with patch.object(database, "commit", **down), patch.object(database, "reading", **down):
        answers = [await ann.press("draw"), await ann.press("draw")]

    assert all(ann.words("refusal-not-stored") in answer.text for answer in answers)
    await room.play_turn(ann)


async def test_a_summary_that_cannot_be_made_is_tried_once(room, errors_logged):
    await room.game(room.person("Ann"), room.person("Bob"), mode="gin")

    with patch("cogs.tables.channels.messages.summary", side_effect=KeyError(SECRET)):
        await played(room)
        await room.wait(61)

    assert (await room.table()).posts.board_hand == 2
    assert len(taken(errors_logged)) == 1


async def test_a_public_message_is_tried_until_discord_is_back(tmp_path, caplog):
    async with opened_room(tmp_path, beat=HOUR / 4) as room:
        room.env.inject_error("POST", MESSAGES, status=503, times=25)
        ann = room.person("Ann")
        await ann.slash("solo")
        await room.wait(HOUR)

        assert caplog.text.count("HTTP 503") == 25
        assert ann.go(room.thread).find(ann.words("button-hand"))


async def test_a_closing_message_that_discord_rewords_is_posted_once(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await bob.slash("end")
    posted = (await room.table()).posts.boards_posted

    with patch("cogs.framework.posting._texts", lambda parts: object()):
        await ann.slash("end")

    assert (await room.table()).posts.boards_posted == posted + 1
