"""What stands between a host and Discord: the network, certificates, bans and the wrong token."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager

import click
import discord.http
import pytest
from aiohttp import web

from rummy_bot.cli import run
from rummy_bot.cli.application import require_own_games
from rummy_bot.cli.connecting import logged_in
from rummy_bot.cli.settings import HostSettings
from tests.cli.solo import WITHIN
from tests.loopback import BotProcess
from tests.loopback.proxy import proxy_to
from tests.loopback.wire import BOT_ID
from tests.storage.databases import as_typed, opened, sql, sqlite_at
from tests.storage.games import Games


@asynccontextmanager
async def in_discords_place(monkeypatch, tls=None, **response):
    async def answer(_request):
        return web.Response(**response)

    runner = web.ServerRunner(web.Server(answer, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    base = f"{'https' if tls else 'http'}://127.0.0.1:{runner.addresses[0][1]}"
    monkeypatch.setattr(discord.http.Route, "BASE", base)
    try:
        yield
    finally:
        await runner.cleanup()


async def pauses_of(monkeypatch, count):
    """The first pauses between the bot's tries to log in, none of which is really made."""
    pauses, sleep = [], asyncio.sleep

    async def noted(seconds):
        if seconds >= 1:
            pauses.append(seconds)
        if len(pauses) == count:
            raise InterruptedError
        await sleep(0)

    with monkeypatch.context() as patch, pytest.raises(InterruptedError):  # noqa: PT012
        patch.setattr(asyncio, "sleep", noted)
        await run._keep_trying(HostSettings(discord_token="a.b.c"), None, False)
    return pauses


async def test_the_pauses_grow_while_nothing_answers(folder, monkeypatch, caplog):
    async with in_discords_place(monkeypatch):
        pass

    assert await pauses_of(monkeypatch, 11) == [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]
    assert "Check the network. Trying again in 8 s." in caplog.text


@pytest.mark.parametrize(("headers", "pause"), [({"Retry-After": "1800"}, 1800), ({}, 3600)])
async def test_a_ban_by_cloudflare_is_named_and_sat_out(host, monkeypatch, headers, pause):
    page = {"text": "<html>Error 1015</html>", "content_type": "text/html", "headers": headers}
    async with in_discords_place(monkeypatch, status=429, **page):
        assert await pauses_of(monkeypatch, 2) == [pause, pause]
        _, report = await host.run("doctor", DISCORD_TOKEN="a.b.c")

    assert f"Every new start prolongs the ban, so wait {pause // 60} min" in report


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
async def test_a_certificate_that_python_has_no_root_for_is_named_at_once(folder, monkeypatch):
    make = "req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"
    await asyncio.to_thread(subprocess.check_output, ["openssl", *make.split()])
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")

    async with in_discords_place(monkeypatch, tls):
        with pytest.raises(click.ClickException, match="no root certificates"):
            await run._keep_trying(HostSettings(discord_token="a.b.c"), None, False)


async def test_a_start_before_the_network_is_up_with_output_in_cp1252(stand_in, tmp_path):
    stand_in.server("Card club ♠").deny("connect")
    url = sqlite_at(tmp_path / "Łukasz" / "rummy.db")
    env = {"PYTHONIOENCODING": "cp1252", "RUMMY_DATABASE_URL": as_typed(url)}
    stand_in.faults.add("drop")
    async with BotProcess(stand_in, env=env, start=False) as bot:
        await bot.start(wait=False)
        await stand_in.until(lambda: "Trying again in 1 s" in bot.output, WITHIN)
        stand_in.faults.clear()
        stand_in.faults.add("error", "GET /gateway/bot", status=503, times=2)

        await stand_in.until(lambda: stand_in.gateway.shards, WITHIN)

        code, report = await bot.run("doctor", within=WITHIN)
        assert (code, "On 'Card club \\u2660' the bot lacks Connect" in report) == (0, True), report
        assert (await bot.terminate(WITHIN), stand_in.counts["identifies"]) == (0, 1)
        assert "\\u0141ukasz" in bot.output
        assert "Discord is out of order (HTTP 503, code 0). Trying again" in bot.output
        assert " ERROR " not in bot.output


async def test_another_applications_token_closes_no_game_unless_the_host_says_so(host, stand_in):
    async with opened(host.url) as store:
        games = Games(store)
        for server_id in (stand_in.server().id, 1 << 22):
            await games.dealt(server=server_id)
        await store.upkeep.set_note("application", "42")
    assert "those of application 42" in (await host.run("doctor", DISCORD_TOKEN=stand_in.token))[1]

    async with BotProcess(
        stand_in, env={"RUMMY_DATABASE_URL": as_typed(host.url)}, start=False
    ) as bot:
        code, output = await bot.run(within=WITHIN)

    assert (code, "the servers of 1 of the open games" in output) == (1, True)
    assert {request.route.split()[0] for request in stand_in.log} == {"GET"}
    assert await sql(host.url, "SELECT count(open_in) FROM tables") == [(2,)]
    async with logged_in(stand_in.token) as client:
        await require_own_games(client, host.url, accept=True)
        await require_own_games(client, host.url, accept=False)
    assert await sql(host.url, "SELECT value FROM notes") == [(str(BOT_ID),)]


async def test_games_from_before_the_application_was_stored_are_guarded_too(host, stand_in):
    async with opened(host.url) as store, logged_in(stand_in.token) as client:
        await (games := Games(store)).dealt(server=1 << 22)
        with pytest.raises(click.ClickException, match="--new-application"):
            await require_own_games(client, host.url, accept=False)

        await games.dealt(server=stand_in.server().id)
        with pytest.raises(click.ClickException, match="--new-application"):
            await require_own_games(client, host.url, accept=False)
        await require_own_games(client, host.url, accept=True)
        assert await store.upkeep.note("application") == str(BOT_ID)


@pytest.mark.parametrize(
    ("typed", "exempt", "proxy"),
    [
        ("proxy:3128", "localhost", "http://proxy:3128"),
        (' "http://proxy:3128" ', "", "http://proxy:3128"),
        ("socks5://proxy", "localhost, .discord.com", None),
        ("http://proxy", "*", None),
    ],
)
def test_the_proxy_is_read_as_people_write_it(typed, exempt, proxy):
    found = HostSettings(https_proxy=typed, no_proxy=exempt).proxy
    assert (found and str(found)) == proxy


async def test_the_doctor_goes_through_the_proxy_and_names_one_that_fails(host, stand_in):
    async with proxy_to(stand_in) as (url, seen):
        await host.run("doctor", DISCORD_TOKEN=stand_in.token, HTTPS_PROXY=url)
    assert seen.count(b"/api/v10/") == stand_in.counts["requests"] > 0

    _, closed = await host.run("doctor", DISCORD_TOKEN=stand_in.token, https_proxy=url)
    _, socks = await host.run(
        "doctor", DISCORD_TOKEN="a.b.c", HTTPS_PROXY="socks5://a:secret@127.0.0.1"
    )

    assert "HTTPS_PROXY names in the environment can't be reached" in closed
    assert ("HTTPS_PROXY must look like" in socks, "secret" in socks) == (True, False)
