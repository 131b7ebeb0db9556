"""Check this channel, on the admin's page."""

import logging
import re

import pytest

from cogs.tables.panel import emojis
from cogs.tables.panel.emojis import CardEmojis
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import CALLBACK, EDIT, answered, words
from tests.loopback.interactions import UPDATE


@pytest.fixture
async def stage(tmp_path, caplog):
    caplog.set_level(logging.INFO, "cogs")
    async with bot_on_sockets(tmp_path) as stage:
        stage.caplog = caplog
        yield stage


async def checked(stage, admin):
    """The report's text, and its line in the log."""
    page = await answered(admin.slash("rummy-admin"))
    admin.click("Check this channel", page)
    await stage.until(lambda: "steps passed" in page.text and not stage.app.busy_pages)
    return page.text, re.findall(r"Checked a channel.*", stage.caplog.text)[-1]


async def test_each_step_is_really_done_timed_logged_and_undone(stage):
    server = stage.discord.server("Card room")

    report, logged = await checked(stage, server.member("Ann", moderator=True))

    assert words("check-ok") in report
    assert re.search(r"11 of 11 steps passed; the slowest took [\d,]+ ms", report)
    assert logged.count(" ok in ") == 10
    assert [request.uploads for request in stage.discord.requests(EDIT, status=200)] == [0, 1]
    assert stage.discord.requests("POST /guilds/{guild}/channels", status=200)
    [thread] = server.threads
    assert (thread.archived, thread.messages, server.general.messages) == (True, [], [])
    assert server.voice_channels == []
    assert not re.search(r"\d{9}|Ann|Card room|general", logged)
    stored = "SELECT 1 FROM voice_channels WHERE server_id = ?"
    await stage.until(lambda: not stage.sql(stored, server.id))


async def test_a_discord_that_keeps_no_pictures_is_reported_as_no_fault(stage):
    stage.discord.kept_files = "none"
    server = stage.discord.server()
    server.allow("manage_threads")

    report, logged = await checked(stage, server.member("Ann", moderator=True))

    assert words("check-note") in report
    assert (report.count("⚠"), report.count(words("check-uploads-again"))) == (2, 1)
    assert re.search(r"edit_kept note in \d+ ms \(HTTP 400, code \d+.*edit_upload ok", logged)
    assert server.threads == []


async def test_missing_permissions_are_named_and_nothing_is_tried_that_must_fail(stage):
    server = stage.discord.server()
    server.deny("manage_roles")
    server.general.deny("attach_files", "create_public_threads")
    ann = server.member("Ann", moderator=True)
    page = await answered(ann.slash("rummy-admin"))
    await answered(ann.select(page.menus[0], server.channel("cards")))

    report, logged = await checked(stage, ann)

    assert words("check-fault") in report
    assert "Allow me **Attach Files** and **Create Public Threads**" in report
    assert "allow me **Manage Roles**" in report
    assert words("check-not-allowed") in report
    assert "permission-attach-files" in logged
    assert (stage.discord.requests(status=403), server.threads) == ([], [])


async def test_in_a_thread_it_posts_in_place_and_a_failure_leaves_nothing(stage):
    server = stage.discord.server()
    thread = server.general.thread("Chat")
    stage.faults.add("error", EDIT, status=503)

    report, _ = await checked(stage, server.member("Ann", moderator=True).go(thread))

    assert words("check-no-answer", cause="HTTP 503, code 0") in report
    assert (server.threads, thread.archived, thread.messages) == ([thread], False, [])


async def test_a_tap_is_tried_as_a_first_response_that_replaces_the_picture(stage):
    ann = stage.discord.server().member("Ann", moderator=True)
    await checked(stage, ann)
    before, test = [*ann.panel.files.values()], ann.panel.buttons[0]

    page = await answered(tap := ann.click(test))

    assert (tap.response_type, tap.requests, page.text) == (UPDATE, 1, words("check-tap-passed"))
    assert before != [*page.files.values()] != []
    await stage.until(lambda: "Checked a tap: tap ok in" in stage.caplog.text)

    stage.faults.add("error", CALLBACK, status=400, times=1)
    assert (
        words("check-refused", cause="HTTP 400, code 0") in (await answered(ann.click(test))).text
    )


async def test_card_faces_are_counted_and_one_is_tried(stage, monkeypatch):
    two = dict([*emojis._faces().items()][:2])
    monkeypatch.setattr(emojis, "_faces", lambda: two)
    stage.app.services.card_emojis = True
    ann = stage.discord.server().member("Ann", moderator=True)
    assert words("check-emojis-missing", count=0, all=2) in (await checked(stage, ann))[0]

    await stage.app.part(CardEmojis)._check(0)
    assert "emojis ok in" in (await checked(stage, ann))[1]

    stage.discord.emojis.clear()
    assert words("check-emojis-refused") in (await checked(stage, ann))[0]
