"""Whatever Discord or a server does, a game goes on, or closes and frees its players."""

import pytest

from cogs.framework.delivery import MOST_REPOSTS
from cogs.tables.ids import Action
from rummy_bot.model.status import Role, Status
from tests.failures.stage import (
    CALLBACK,
    EDIT,
    PANEL_EDIT,
    POST,
    answered,
    button,
    cards,
    words,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.parametrize("kind", ["rate_limit", "error", "error_after", "drop", "drop_after"])
async def test_a_turn_is_played_and_shown_once_though_each_kind_of_request_fails(stage, kind):
    game = await stage.pair()
    ann = await game.draw()
    discard, edits = await game.pick(ann), game.board.edits
    faults = [stage.faults.add(kind, route, times=1) for route in (CALLBACK, PANEL_EDIT, EDIT)]

    await answered(ann.click(discard))
    await game.settled()

    assert await game.on_turn() is not ann
    assert len(game.moves()) == 2
    assert game.board.edits > edits
    await stage.until(lambda: [fault.hits for fault in faults] == [1, 1, 1])


@pytest.mark.parametrize("kind", ["drop", "drop_after"])
async def test_a_card_is_selected_though_the_connection_breaks(stage, kind):
    ann = await (await stage.solo()).draw()
    stage.faults.add(kind, CALLBACK, times=1)
    assert len(cards(await answered(ann.click(cards(ann.panel)[0])), "-")) == 1


async def test_a_game_is_linked_and_posted_once_though_no_first_answer_arrives(stage):
    for route in (CALLBACK, POST):
        stage.faults.add("drop_after", route, times=1)
    stage.faults.add("drop", PANEL_EDIT, times=1)

    game = await stage.lobby("Ann")

    assert game.host.go(game.server.general).find(game.column("code"))
    assert game.boards == [game.board]
    assert f"A message of table {game.id:x} has to wait" in stage.bot.output


async def test_a_tap_made_while_the_gateway_is_down_is_played_once_it_resumes(stage):
    game = await stage.solo()
    ann = await game.on_turn()

    stage.discord.gateway.drop()

    assert cards(await answered(ann.click(button(ann.panel, Action.PLAY, "draw"))))
    assert game.moves() == ["draw"]


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_dead_token_is_tried_once_and_the_next_tap_revives_the_panel(stage, status, code):
    game = await stage.pair()
    mover = await game.on_turn()
    (other,) = set(game.people) - {mover}
    stage.discord.kill_tokens(other, status=status)

    await game.play_turn()
    await stage.until(lambda: stage.discord.requests(code=code))
    await answered(mover.slash("rummy leave"))
    await answered(mover.click("Leave the game"))
    await game.settled()

    assert len(stage.discord.requests(code=code)) == 1
    await answered(other.click(button(other.panel, Action.SORT)))
    assert await game.draw() is other


async def test_a_typed_move_gets_a_new_panel_if_the_old_ones_token_is_dead(stage):
    game = await stage.solo()
    ann = await game.on_turn()
    old = ann.panel
    stage.discord.kill_tokens(ann)

    panel = await answered(ann.slash("rummy move", text="done"))

    assert panel is not old
    assert button(panel, Action.SORT)
    assert "⚠️" in panel.text


async def test_a_deleted_table_is_posted_again_but_not_for_ever(stage):
    game = await stage.pair()
    for _ in range(MOST_REPOSTS):
        game.board.delete()
        await stage.until(lambda: game.board)
    posted = game.column("boards_posted")

    game.board.delete()
    await game.open_hand(game.host)
    await game.play_turn()
    await game.settled()

    assert game.boards == [game.board]
    assert game.column("boards_posted") == posted + 1


async def test_a_move_wakes_an_archived_thread(stage):
    game = await stage.pair()
    game.thread.archive()

    await game.play_turn()
    await game.settled()

    assert not game.thread.archived
    assert len(stage.discord.requests(code=50083)) == 1


LOSSES = {
    "a locked thread": lambda game: game.thread.lock(),
    "a deleted thread": lambda game: game.thread.delete(),
    "a deleted channel": lambda game: game.server.general.delete(),
    "the bot's removal": lambda game: game.server.remove_bot(),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_game_that_nobody_can_reach_frees_its_players(stage, loss):
    game = await stage.lobby("Ann")
    LOSSES[loss](game)
    assert await game.closed() is Status.UNREACHABLE
    assert not game.holds_anyone


async def test_a_lock_that_no_event_told_of_closes_the_game_at_its_next_message(stage):
    game = await stage.pair()
    game.thread.locked = True
    await game.play_turn()
    assert await game.closed() is Status.UNREACHABLE


async def test_a_new_session_closes_what_was_lost_since_the_old_one_and_nothing_else(stage):
    kept, evicted, deleted = await stage.pair(), await stage.lobby("Ann"), await stage.lobby("Ann")
    since = kept.column("since")

    stage.discord.gateway.drop(resumable=False)
    evicted.server.remove_bot()
    deleted.thread.delete()

    assert [await evicted.closed(), await deleted.closed()] == [Status.UNREACHABLE] * 2
    assert kept.holds_anyone
    # discord.py waits five seconds before a new session, and the turn's timer gets them back.
    await kept.until(lambda table: table.since >= since + 5)


async def test_a_servers_outage_closes_nothing(stage):
    game = await stage.solo()
    game.server.outage()
    game.server.add_bot()
    await game.play_turn()
    assert (await game.settled()).status is Status.PLAYING


async def test_play_goes_on_without_a_permission_and_the_table_returns_with_it(stage):
    game = await stage.pair()
    board, edits = game.board, game.board.edits
    game.server.deny("attach_files")

    for _ in range(2):
        await game.play_turn()
        await game.settled()

    assert words("permission-attach-files") in game.host.panel.text
    assert len(stage.discord.requests(code=50013)) == 1
    assert board.edits == edits
    game.server.allow("attach_files")
    await stage.until(lambda: board.edits > edits)
    assert game.boards == [board]


async def test_someone_who_left_the_server_loses_their_seat_when_their_ping_is_due(stage):
    game = await stage.lobby("Ann", "Bob")
    ann, bob = game.people
    setup = await answered(ann.click(button(game.board, Action.SETUP)))
    await answered(ann.click(button(setup, Action.OPTION, "table")))
    await answered(ann.submit({"timer": "0"}))  # With no timer, the ping comes at once.
    await answered(bob.click(button(game.board, Action.JOIN)))
    game.server.remove(bob)
    await answered(ann.click(button(game.board, Action.START)))

    await game.until(lambda table: table.deal.seat_to_move == table.player(ann.id).seat)
    await game.open_hand(ann)
    await game.play_turn()

    await game.until(lambda table: table.player(bob.id).role is Role.LEFT)
    assert await game.on_turn() is ann
    assert game.moves("computer")
