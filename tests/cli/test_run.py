"""The real process, against the stand-in for Discord."""

import asyncio
import socket
import stat

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from cogs.framework.permissions import invite_link
from rummy_bot.cli.run import login_pause
from tests.cli.solo import WITHIN, Solo
from tests.loopback import BotProcess, Loopback, routes
from tests.loopback.wire import BOT_ID
from tests.storage.databases import as_typed, opened, own_postgres, sql, sqlite_at

REGISTER = "PUT /applications/{app}/commands"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def get(port, path):
    async with aiohttp.ClientSession() as web, web.get(f"http://127.0.0.1:{port}{path}") as answer:
        return answer.status, await answer.text()


async def healthy(port):
    async with asyncio.timeout(WITHIN):
        while (answer := await get(port, "/health"))[0] != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return answer


async def test_without_a_token_it_says_how_to_get_one_and_makes_nothing(stand_in):
    async with BotProcess(stand_in, env={"DISCORD_TOKEN": None}, start=False) as bot:
        code, output = await bot.run(within=WITHIN)

        assert (code, list(bot.folder.iterdir()), stand_in.counts["requests"]) == (1, [], 0)
        assert "DISCORD_TOKEN=" in output
        assert "rummy-bot demo" in output


async def test_a_wrong_token_gets_one_line_that_does_not_repeat_it(stand_in):
    env = {"DISCORD_TOKEN": "an.old.token", "RUMMY_BACKUP_DAYS": 0}
    async with BotProcess(stand_in, env=env, start=False) as bot:
        code, output = await bot.run(within=WITHIN)

    [error] = [line for line in output.splitlines() if not line.startswith("Data: ")]
    assert (code, stand_in.counts["requests"], "an.old" in output) == (1, 1, False)
    assert error.startswith("Error: Discord refused DISCORD_TOKEN in the environment. Get a new")


async def test_a_first_start_a_turn_and_the_hosts_tools_beside_the_running_bot(stand_in):
    server, port = stand_in.server(), free_port()
    async with BotProcess(stand_in, env={"DISCORD_TOKEN": None}, start=False) as bot:
        saved = f'DISCORD_TOKEN = "Bot {stand_in.token}"\r\nRUMMY_METRICS_PORT={port}\r\n'
        (bot.folder / ".env").write_text(saved + "RUMMY_COMPUTER_DELAY=0", encoding="utf-8-sig")
        await bot.start(within=WITHIN)
        [file] = bot.folder.rglob("rummy.db")
        assert f"Data: {file}\n" in bot.output
        assert invite_link(BOT_ID) in bot.output
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        assert await healthy(port) == (200, "ok\n")

        second, (doctor, report) = await asyncio.gather(
            bot.run(within=WITHIN), bot.run("doctor", within=WITHIN)
        )
        assert second == (1, f"Error: Another rummy-bot is already using {file}. Stop it first.\n")
        assert (doctor, report.count("ok "), stand_in.counts["identifies"]) == (0, 5, 1), report
        assert f"old: {file.parent}/backups/rummy-daily-" in report

        solo = Solo(server, sqlite_at(file))
        stand_in.faults.add("rate_limit", "/threads", times=1, seconds=0.01)
        await solo.begin()
        table = await solo.play_turn()
        families = text_string_to_metric_families((await get(port, "/metrics"))[1])
        figures = {s.name: s.value for family in families for s in family.samples}
        assert (figures["rummy_live_tables"], figures["rummy_discord_errors_total"]) == (1, 1)
        assert figures["rummy_tap_seconds_count"] >= 4
        assert figures["rummy_event_loop_lag_seconds_count"] > 0

        stand_in.token, token = "reset.by.the.owner", stand_in.token
        stand_in.gateway.drop()
        assert await bot.exited(WITHIN) == 1
        assert f"Error: Discord refused DISCORD_TOKEN in {bot.folder / '.env'}." in bot.output
        assert not any(each in bot.output for each in (token, table.deal.seed.hex(), "Traceback"))


async def test_commands_are_registered_only_when_changed_and_a_restart_loop_is_slowed(
    stand_in, tmp_path, monkeypatch
):
    def find(method, path, find=routes.find):
        route, handler, ids = find(method, path)
        if handler is routes.read_gateway:
            return route, lambda call: handler(call) | {"session_start_limit": limit}, ids
        return route, handler, ids

    limit = {"total": 1000, "remaining": 30, "reset_after": 36_000_000, "max_concurrency": 1}
    monkeypatch.setattr(routes, "find", find)
    url, port = sqlite_at(tmp_path / "rummy.db"), free_port()
    env = {"RUMMY_DATABASE_URL": as_typed(url), "RUMMY_METRICS_PORT": port}
    async with BotProcess(stand_in, env=env, start=False) as bot:
        async with opened(url) as store:
            await store.upkeep.set_note("commands", "those of an older release")
        for starts in (1, 2):
            await bot.start(wait=False)
            await stand_in.until(lambda n=starts: bot.output.count("Waiting 3600 s") == n, WITHIN)
            assert await get(port, "/health") == (503, "starting\n")
            assert await bot.terminate(WITHIN) == 0
            assert (stand_in.counts[REGISTER], stand_in.counts["identifies"]) == (1, 0)


@pytest.mark.parametrize("shards", [1, 2, 16])
def test_no_restart_loop_uses_up_the_days_logins(shards):
    left, remaining = 86_400, 1000
    assert login_pause(1000, 990, left, shards) == 0
    while (left := left - 1 - login_pause(1000, remaining, left, shards)) > 0:
        remaining -= shards
    assert remaining > 0


async def test_two_sharded_processes_play_on_one_postgresql_while_one_is_killed_and_restarted():
    async with own_postgres() as url, Loopback(shards=2, deadline=WITHIN) as discord:
        env = {"RUMMY_DATABASE_URL": as_typed(url), "RUMMY_COMPUTER_DELAY": 0}
        steady, unlucky = (Solo(discord.server(shard=shard), url) for shard in (0, 1))
        first, second = (
            BotProcess(discord, "--shard-count", 2, "--shards", n, env=env, shards=1, start=False)
            for n in (0, 1)
        )
        async with first, second:
            await asyncio.gather(first.start(within=WITHIN), second.start(within=WITHIN))
            await discord.until(lambda: discord.gateway.shards == {0, 1}, WITHIN)
            await asyncio.gather(steady.begin(), unlucky.begin())
            await unlucky.draw()
            code, output = await second.run(*second.args, within=WITHIN)
            assert (code, discord.counts["identifies"]) == (1, 2)
            assert output.startswith("Error: Another rummy-bot already runs shard 1 in postgresql")

            await second.kill()
            await steady.draw()
            await second.start(within=WITHIN)
            tables = await asyncio.gather(steady.discard(), unlucky.discard())

            by_people = "SELECT count(*) FROM moves WHERE mover = 'person' AND table_id = {}"
            assert [await sql(url, by_people.format(t.id)) for t in tables] == [[(2,)], [(2,)]]
            logged = [[f"{t.id:x}" in bot.output for t in tables] for bot in (first, second)]
            assert logged == [[True, False], [False, True]]
            assert discord.counts[REGISTER] == 1
            assert await asyncio.gather(first.terminate(WITHIN), second.terminate(WITHIN)) == [0, 0]
            assert "Traceback" not in first.output + second.output
