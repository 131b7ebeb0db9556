"""What the real Discord does that a bot doesn't expect: bans, long waits and refused uploads."""

import asyncio
from datetime import UTC, datetime

import pytest

from cogs.tables.channels.dues import board_outdated
from cogs.tables.ids import Action
from rummy_bot.cli.connecting import proxy_options
from rummy_bot.cli.settings import HostSettings
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import LONG, answered, button, words
from tests.loopback import Loopback
from tests.loopback.proxy import proxy_to


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    monkeypatch.setattr("rummy_bot.support.retries.LONGEST_PAUSE", 0.05)
    async with bot_on_sockets(tmp_path) as stage:
        yield stage


async def test_a_lobby_in_a_channel_that_is_hidden_from_the_bot_is_left_out(stage):
    game = await stage.lobby("Ann", "Bob")
    bob = game.people[1].go(game.server.channel("cards"))
    with_lobby = await answered(bob.slash("rummy play"))

    game.server.general.deny("view_channel")

    page = await answered(bob.slash("rummy play"))
    assert page.menus
    assert [b.label for b in page.buttons] != [b.label for b in with_lobby.buttons]


async def test_a_long_wait_for_threads_is_named_and_leaves_no_empty_thread(stage):
    stage.discord.thread_limit = 1, 300
    # The request that uses up the limit isn't held back for its five minutes.
    game = await stage.lobby("Ann", "Bob")

    for _ in range(2):
        answer = await answered(game.people[1].go(game.server.general).slash("rummy new"))
        assert answer.text == words("refusal-threads-rate-limited", minutes=5)

    assert game.server.threads == [game.thread]


async def test_a_short_wait_for_a_thread_is_sat_out(stage, monkeypatch):
    server = stage.discord.server()
    monkeypatch.setattr("cogs.framework.requests.REQUEST_TIMEOUT", 0.1)
    stage.faults.add("rate_limit", "/threads", seconds=0.3, times=1)

    await answered(server.member("Ann").slash("rummy new"))

    assert stage.sql("SELECT open_in FROM tables") == [(each.id,) for each in server.threads] != []


async def test_during_a_ban_nothing_is_sent_or_played_and_timers_stand_still(stage, caplog):
    game = await stage.pair()
    person = await game.draw()
    discard = await game.pick(person)
    await game.settled()
    outages = stage.app.services.scheduler.outages
    stage.discord.ban(2)

    person.slash("rummy play")
    await stage.until(lambda: outages.causes)
    sent, moves = stage.discord.counts["banned"], game.moves()
    person.click(discard)
    await stage.app.services.tables.change(game.id, board_outdated)
    edits = game.board.edits
    await asyncio.sleep(0.2)
    assert stage.app.client.problems() == ["Discord's API is down"]

    await stage.until(lambda: not outages.causes and game.board.edits > edits)
    assert (stage.discord.counts["banned"], game.moves()) == (sent, moves)
    assert caplog.text.count("Cloudflare, has banned") == 1
    await answered(person.click(discard))
    assert len(game.moves()) == len(moves) + 1


async def test_any_upload_that_is_refused_becomes_text(stage):
    stage.discord.largest_upload = 0

    game = await stage.pair()

    panel = game.host.panel
    assert (panel.files, game.board.files) == ({}, {})
    assert words("uploads-limited") in panel.text
    assert words("uploads-limited") in game.board.text
    await game.play_turn()
    assert button(game.board, Action.HAND)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
async def test_every_request_and_the_gateway_go_through_the_hosts_proxy(tmp_path):
    async with Loopback(deadline=LONG) as discord, proxy_to(discord) as (url, seen):
        settings = HostSettings(https_proxy=url.replace("http://", "ann:s%40id@"))
        options = proxy_options(settings.proxy)
        async with bot_on_sockets(tmp_path, discord=discord, options=options) as stage:
            await (await stage.solo()).draw()

    through = seen.count(f" {discord.url}/api/".encode())
    assert through >= discord.counts["requests"] > 5
    assert b"Upgrade: websocket" in seen
    assert seen.count(b"Proxy-Authorization: Basic YW5uOnNAaWQ=") > through


@pytest.mark.parametrize(
    ("community", "labels"), [(False, ["Play", "Spielen"]), (True, ["Spielen"])]
)
async def test_a_german_server_is_welcomed_in_german_though_it_may_report_english(
    stage, community, labels
):
    server = stage.discord.server(locale="de", community=community)
    server.remove_bot()
    server.bot_joined_at = datetime.now(UTC).isoformat()
    server.add_bot()

    [welcome] = await stage.until(lambda: server.general.messages)

    assert "Rummy ist da" in welcome.text
    assert [each.label for each in welcome.buttons] == labels
    assert (await answered(server.member("Uwe", locale="de").click("Spielen"))).menus


async def test_the_daily_deal_is_the_game_that_the_servers_players_know(stage):
    server = stage.discord.server(locale="de")
    uwe, ann = server.member("Uwe", locale="de"), server.member("Ann")
    assert "Rommé" in (await answered(uwe.slash("rummy daily"))).text
    assert "Basic Rummy" in (await answered(ann.slash("rummy daily"))).text

    await answered(uwe.slash("rummy solo", mode="gin"))

    assert "Rommé" in (await answered(ann.slash("rummy daily"))).text
