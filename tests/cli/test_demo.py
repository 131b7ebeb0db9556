import aiohttp
import pytest
from click.testing import CliRunner

from rummy_bot.cli.demo import demo
from rummy_bot.cli.demo_pages import links, set_up
from rummy_bot.engine.rules import Mode
from tests.cogs.people import Shown, opened_room


async def viewer_at(address):
    """Whose screen a new tab shows."""
    origin, capability = address.split("/#")
    headers = {"X-Simcord-Capability": capability, "Origin": origin}
    async with (
        aiohttp.ClientSession(headers=headers) as session,
        session.post(f"{origin}/api/pages", json={}) as answer,
    ):
        return int((await answer.json())["viewerId"])


@pytest.mark.parametrize("players", [1, 3])
async def test_each_person_gets_a_link_that_opens_on_their_own_panel(tmp_path, players):
    async with opened_room(tmp_path) as room:
        thread, people = await set_up(room.simulation, Mode.ROMME, players, "de")
        async with room.env.preview(thread, viewers=people) as page, links(page) as addresses:
            assert [await viewer_at(each) for each in addresses] == [each.id for each in people]
        for person in people:
            newest = Shown(next(room.simulation.visible(thread.id, person.id)))
            assert newest.private
            assert any("Deine Karten:" in alt for alt in newest.alts)


async def test_without_a_deal_the_thread_is_empty_and_a_game_is_played_in_it(tmp_path):
    async with opened_room(tmp_path) as room:
        thread, (person,) = await set_up(room.simulation, None, 1, "en")
        assert await room.table(thread) is None
        await person.slash(thread, "rummy solo")
        assert (await room.table(thread)).hand_number == 1


def test_more_players_than_seats_are_refused():
    result = CliRunner().invoke(demo, ["--mode", "gin", "--players", "3"])
    assert (result.exit_code, "gin has only 2 seats" in result.output) == (2, True)
