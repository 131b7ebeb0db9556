"""A night against a Discord that loses answers and takes things away."""

import pytest

from benchmarks.live.night_crowd import Crowd
from benchmarks.soak.night import MAKING_A_THREAD
from cogs.framework import delivery
from cogs.nights import message, seating
from rummy_bot.nights.model import Stage, Trouble
from rummy_bot.nights.service import NightService
from rummy_bot.support import retries
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import LONG


@pytest.fixture
async def crowd(tmp_path, monkeypatch):
    """Four people who have signed up for Gin, on a server that lets the bot list events."""
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 0.01)
    monkeypatch.setattr(message, "EDIT_SECONDS", 0)
    monkeypatch.setattr(seating, "THREAD_SECONDS", 0)
    monkeypatch.setattr(delivery, "REQUESTS_A_SECOND", 1000)
    async with bot_on_sockets(tmp_path) as stage:
        crowd = Crowd(stage.discord.server(), stage.app.services, 4)
        server, organiser = crowd.server, crowd.organiser
        server.allow("create_events")
        await stage.until(lambda: stage.app.client.get_guild(server.id))
        stage.discord.faults.add("drop_after", "POST .*scheduled-events", times=1)
        await organiser.slash("rummy event", mode="gin").answered(LONG)
        await organiser.click("Announce").answered(LONG)
        (night,) = await stage.app.part(NightService).open_on(server.id)
        crowd.night_id, crowd.patience, crowd.stage = night.id, LONG, stage
        for person in crowd.people:
            await crowd.join(person)
        yield crowd


def boards(crowd):
    return [each for each in crowd.server.general.messages if each.text.startswith("## Rummy n")]


async def until(crowd, holds):
    return await crowd.server.discord.until(holds, LONG)


async def try_again_after(crowd, trouble):
    await crowd.insist(crowd.organiser, lambda n: n.trouble is not trouble, "Organise", "Try again")


async def test_requests_whose_answers_are_lost_make_nothing_twice(crowd):
    server = crowd.server
    before = len(server.general.messages)
    server.discord.faults.add("drop_after", MAKING_A_THREAD, times=2)
    server.discord.faults.add("drop_after", "POST /channels/{channel}/messages$", share=0.5)
    await crowd.start_round(1)
    night = await crowd.until(lambda n: n.sittings[-1].called and n.is_shown and n.posts.listed)
    assert [thread.id for thread in server.threads] == [each.thread_id for each in night.sittings]
    assert (len(server.general.messages), len(server.events)) == (before + 2, 1)
    pinged = [user for thread in server.threads for m in thread.messages for user in m.pinged]
    assert sorted(pinged) == sorted(person.id for person in crowd.people)

    server.threads[0].delete()
    night = await crowd.until(lambda night: night.sittings[0].is_over)
    assert night.sittings[0].points == (60, 60)
    server.general.delete()
    night = await crowd.until(lambda night: not night.has_work)
    assert (night.stage, server.events) == (Stage.CALLED_OFF, {})


async def test_a_deleted_message_comes_back_and_a_lost_permission_is_never_tried(crowd):
    server = crowd.server
    await crowd.until(lambda night: night.is_shown)
    boards(crowd)[0].delete()
    await until(crowd, lambda: boards(crowd))

    server.general.deny("attach_files")
    await crowd.start_round(1)
    night = await crowd.until(lambda night: night.trouble and night.is_shown)
    assert (night.trouble, server.threads, server.discord.counts[403]) == (
        Trouble.PERMISSION,
        [],
        0,
    )
    assert "**Attach Files**" in boards(crowd)[0].text

    server.general.deny()
    server.discord.most_threads = 1
    await try_again_after(crowd, Trouble.PERMISSION)
    await crowd.until(lambda night: night.trouble is Trouble.THREAD_LIMIT and night.is_shown)
    assert "too many active threads" in boards(crowd)[0].text
    server.discord.most_threads = 2
    await try_again_after(crowd, Trouble.THREAD_LIMIT)
    await crowd.until(lambda night: night.round.is_seated and night.is_shown)
    assert [bool(board.alt_texts) for board in boards(crowd)] == [True]


async def test_rationed_threads_are_waited_for_and_not_asked_for_again(crowd):
    server = crowd.server
    server.discord.thread_limit = 1, 600

    await crowd.start_round(1)

    await until(crowd, lambda: server.discord.counts[429])
    await crowd.until(lambda night: night.sittings[0].called and night.is_shown)
    assert (len(server.threads), server.discord.counts[429]) == (1, 1)


async def test_manage_events_is_not_enough_to_list_a_night(crowd):
    await crowd.until(lambda night: night.posts.listed)
    server = crowd.server.discord.server()
    server.allow("manage_events")
    organiser = server.member("Olga", moderator=True)

    await organiser.slash("rummy event", mode="gin").answered(LONG)
    await organiser.click("Announce").answered(LONG)

    (night,) = await crowd.stage.app.part(NightService).open_on(server.id)
    crowd.night_id = night.id
    await crowd.until(lambda night: night.posts.listed)
    assert (server.events, server.discord.counts[403]) == ({}, 0)
