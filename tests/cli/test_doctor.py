import pytest

from cogs.framework import undocumented
from rummy_bot.storage.migrate import migrate
from tests.loopback import routes
from tests.loopback.wire import BOT_ID
from tests.storage.databases import as_typed, opened, own_postgres, sql
from tests.storage.games import Games


@pytest.fixture
def examine(host, stand_in):
    async def examine(**settings):
        """The report, and those of its lines that begin a fault."""
        code, output = await host.run("doctor", **{"DISCORD_TOKEN": stand_in.token} | settings)
        faults = [line for line in output.splitlines() if line.startswith("fault")]
        assert code == bool(faults)
        assert stand_in.token not in output
        return output, faults

    return examine


async def test_a_new_installation_is_well_and_nothing_is_made(host, stand_in, examine):
    output, faults = await examine()

    assert faults == []
    assert "will be made" in output
    assert "on no server yet" in output
    assert list(host.file.parent.iterdir()) == []
    assert {request.route.split()[0] for request in stand_in.log} == {"GET"}


async def test_each_server_gets_what_it_lacks_by_name(stand_in, examine, monkeypatch):
    monkeypatch.setattr(undocumented, "_SERVERS_A_PAGE", 2)
    *_, quiet, mute, ruled = (stand_in.server(name) for name in ("A", "B", "Quiet", "Mute", "C"))
    quiet.deny("manage_channels", "read_message_history")
    mute.deny("attach_files", "send_messages")
    ruled.deny("attach_files")
    ruled.allow("administrator")
    ruled.two_factor = True

    output, faults = await examine()

    assert faults == ["fault Discord: On 'Mute' the bot lacks Send Messages and Attach Files."]
    assert f"&guild_id={mute.id}" in output
    assert (
        "note  Discord: On 'Quiet' the bot lacks Manage Channels and Read Message History, "
        "which only voice channels and rummy nights need."
    ) in output
    assert "all its permissions on 3 servers" in output
    assert (output.count("two-factor"), "'C' demands two-factor" in output) == (1, True)


async def test_an_application_that_cannot_get_commands_or_be_invited(examine, monkeypatch):
    def find(method, path, find=routes.find):
        route, handler, ids = find(method, path)
        if handler is routes.read_application:
            return route, lambda call: handler(call) | spoilt, ids
        return route, handler, ids

    install = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    spoilt = {
        "interactions_endpoint_url": "http://localhost/",
        "bot_require_code_grant": True,
        "integration_types_config": {"0": install},
    }
    monkeypatch.setattr(routes, "find", find)

    output, (endpoint, grant) = await examine()

    assert "Clear Interactions Endpoint URL" in endpoint
    assert "Turn off Requires OAuth2 Code Grant" in grant
    assert "the commands without the bot" in output
    assert "then turn off Public Bot" in output


async def test_a_fault_of_the_token_or_a_setting_says_how_to_mend_it(host, stand_in, examine):
    for settings, said in [
        ({"DISCORD_TOKEN": ""}, "New Application"),
        ({"DISCORD_TOKEN": "an.old.one"}, "Reset Token"),
        ({"DISCORD_TOKEN": "two\nlines"}, "in the environment can't be a token"),
        ({"RUMMY_METRICS_PORT": "yes"}, "RUMMY_METRICS_PORT"),
        ({"RUMMY_DATABASE_URL": "rummy.db"}, "must look like sqlite:///"),
    ]:
        output, faults = await examine(**settings)
        assert (len(faults), said in output) == (1, True), settings

    (host.folder / ".env.txt").touch()
    assert "in .env.txt, rename that file" in (await examine(DISCORD_TOKEN=""))[0]
    (host.folder / ".env").write_text("RUMMY_DATABSE_URL=sqlite:///rummy.db")
    assert "RUMMY_DATABSE_URL is ignored" in (await examine())[0]
    stand_in.faults.add("error", status=503)
    assert "Discord is out of order" in (await examine())[1][0]


async def test_a_database_is_judged_and_keeps_every_byte(host, examine):
    async def verdict():
        before = host.file.read_bytes()
        output, faults = await examine()
        assert host.file.read_bytes() == before
        return faults[0] if faults else output

    host.file.touch()
    assert "will be brought up to date" in await verdict()
    async with opened(host.url) as store:
        await Games(store).some_of_everything()
        await store.upkeep.set_note("application", str(BOT_ID))
    await sql(host.url, "UPDATE tables SET status = 'damaged' WHERE status = 'finished'")
    assert "with 2 open games. It has 1 game set aside" in await verdict()
    sound = host.file.read_bytes()
    await sql(host.url, "UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer release" in await verdict()
    for damaged in (sound[:-4096] + bytes(4096), sound[:20_000], b"no database " * 99):
        host.file.write_bytes(damaged)
        assert "rummy-bot restore" in await verdict()


async def test_a_place_where_no_database_can_be_made(host, examine):
    host.file.touch()
    _, [fault] = await examine(RUMMY_DATABASE_URL=f"sqlite:///{host.file}/rummy.db")
    assert f"can't write to {host.file}" in fault


async def test_postgresql_is_not_migrated_and_a_missing_right_is_named(examine):
    async with own_postgres() as url:
        output, _ = await examine(RUMMY_DATABASE_URL=as_typed(url))
        assert "will be brought up to date" in output
        assert await sql(url, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []

        await sql(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        as_reader = url.update_query_dict({"role": "pg_monitor"})
        _, [fault] = await examine(RUMMY_DATABASE_URL=as_typed(as_reader))
        assert "GRANT CREATE ON SCHEMA public" in fault

        await migrate(url)
        assert "is up to date" in (await examine(RUMMY_DATABASE_URL=as_typed(url)))[0]
