import time
from contextlib import asynccontextmanager
from random import Random
from unittest.mock import AsyncMock, Mock
from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest
from click.testing import CliRunner

from renderers.portraits import portrait
from rummy_bot.cli import main
from rummy_bot.cli.demo import demo
from rummy_bot.cli.demo_server import demo_server
from rummy_bot.engine.rules import Mode
from rummy_bot.tables.services.container import ServicesConfig


def parts(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from parts(each)


class Tab:
    """Makes the requests that the page makes in a browser."""

    def __init__(self, session):
        self.session = session

    async def ask(self, method, path, **options):
        async with self.session.request(method, f"/api/{path}", **options) as answer:
            assert answer.status == 200
            return await (answer.read() if path.startswith("assets") else answer.json())

    async def look(self, place=""):
        self.state = await self.ask("GET", "state", headers={"X-Demo-Place": str(place)})
        return self.state

    @property
    def newest(self):
        """The newest message that only this person sees."""
        shown = [self.state["messages"][each] for each in reversed(self.state["timeline"])]
        return next((each for each in shown if each["ephemeral"]), shown[0])

    @property
    def picture(self):
        return next(part["media"] for part in parts(self.newest) if "media" in part)["asset_id"]

    async def act(self, kind, **body):
        """Act on what the tab last saw, which may be out of date."""
        sequence = (self.state["lastAction"] or {}).get("expectedSequence", 0) + 1
        body |= {"protocol_version": 3, "sequence": sequence, "request_id": str(sequence)}
        body |= {"generation": 1, "bot_generation": self.state["botGeneration"], "kind": kind}
        body["published_revision"] = self.state["publishedRevision"]
        return not (await self.ask("POST", "action", json=body))["rejected"]

    async def tap(self, label):
        key = next(part for part in parts(self.newest) if part.get("label") == label)["control_key"]
        return await self.act("click", control_key=key, target_id=self.newest["id"])


@asynccontextmanager
async def opened(server, person):
    address = urlsplit(server.page.address(person))
    headers = {"X-Simcord-Capability": address.fragment}
    headers["X-Demo-Person"] = parse_qs(address.query)["person"][0]
    async with aiohttp.ClientSession(f"http://{address.netloc}", headers=headers) as session:
        tab = Tab(session)
        tab.state = await tab.ask("POST", "pages", json={})
        session.headers["X-Simcord-Context"] = tab.state["context"]["id"]
        yield tab


def started(mode, players=1, language="en"):
    return demo_server(
        mode, players, language, ServicesConfig(pace=0, chance=Random(1), card_emojis=False)
    )


async def test_each_person_gets_a_link_that_opens_on_their_own_panel():
    async with started(Mode.ROMME, 3, "de") as server:
        for person in server.people:
            async with opened(server, person) as tab:
                assert tab.state["viewerId"] == str(person.id)
                assert tab.newest["ephemeral"]
                assert "Deine Karten:" in str(tab.newest)


async def test_without_a_deal_it_opens_on_the_channel_and_a_games_thread_can_be_opened():
    async with started(None, 2) as server:
        admin, guest = server.people
        async with opened(server, admin) as first, opened(server, guest) as second:
            assert first.state["channelId"] == str(server.channel.id)
            assert "rummy-admin" in str(await first.ask("GET", "commands"))
            assert "rummy-admin" not in str(await second.ask("GET", "commands"))

            async with server.page.lock:
                await admin.slash(server.channel, "rummy new")
            await server.page.catch_up()
            (thread,) = server.channel.threads
            assert [each["name"] for each in (await second.look())["places"]][1:] == [thread.name]
            await second.look(thread.id)
            assert await second.act("send_message", content="Hello")
            assert thread.last_message.content == "Hello"
            assert (await second.look("1"))["channelId"] == str(server.channel.id)


async def test_a_tab_that_is_behind_keeps_its_pictures_and_its_taps():
    async with started(Mode.ROMME) as server:
        (person,) = server.people
        async with opened(server, person) as behind, opened(server, person) as other:
            assert await other.tap("Draw")
            await other.look()
            assert other.picture != behind.picture
            assert (await behind.ask("GET", f"assets/{behind.picture}")).startswith(b"\x89PNG")
            assert not await behind.tap("Draw")
            assert await behind.tap("More")


async def test_it_has_the_real_time_and_serves_avatars_and_emojis_itself():
    before = time.time()
    async with started(None) as server:
        simulation, (person,) = server.simulation, server.people
        await server.page.catch_up()
        assert before <= simulation.env.now().timestamp() <= time.time() + 1
        async with server.page.lock:
            with simulation.as_bot():
                channel = simulation.bot.get_channel(server.channel.id)
                member = await channel.guild.fetch_member(person.id)
                assert await member.display_avatar.with_size(64).read() == portrait(0)
                emoji = await simulation.bot.create_application_emoji(name="hi", image=portrait(1))
                await channel.send(str(emoji))
        async with opened(server, person) as tab:
            shown = next(part for part in parts(tab.newest) if part.get("custom"))
            assert await tab.ask("GET", f"assets/{shown['asset_id']}") == portrait(1)


def test_more_players_than_seats_are_refused():
    result = CliRunner().invoke(demo, ["--mode", "gin", "--players", "3"])
    assert (result.exit_code, "gin has only 2 seats" in result.output) == (2, True)


@pytest.mark.parametrize("installed", [True, False])
def test_an_empty_answer_in_place_of_a_token_starts_the_demo(installed, monkeypatch):
    played = AsyncMock()
    monkeypatch.setattr("rummy_bot.cli.run.load_settings", lambda: Mock(token=None))
    monkeypatch.setattr("rummy_bot.cli.run.start_logging", Mock())
    monkeypatch.setattr("rummy_bot.cli.run.has_terminal", lambda: True)
    monkeypatch.setattr("rummy_bot.cli.demo.find_spec", lambda name: installed)
    monkeypatch.setattr("rummy_bot.cli.demo._play", played)
    result = CliRunner().invoke(main, input=" \n")
    if installed:
        assert (result.exit_code, played.await_args.args[:3]) == (0, (Mode.ROMME, 1, "en"))
    else:
        assert "The demo isn't installed" in result.output
        assert (result.output.count("Paste the token"), played.called) == (2, False)
