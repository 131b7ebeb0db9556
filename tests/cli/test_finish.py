from tests.cli.duo import play_to_a_finish
from tests.cli.solo import WITHIN
from tests.loopback import BotProcess
from tests.storage.databases import sqlite_at


async def test_two_people_play_a_match_to_a_finish(stand_in):
    server = stand_in.server()
    async with BotProcess(stand_in, start=False) as bot:
        await bot.start(within=WITHIN)
        [file] = bot.folder.rglob("rummy.db")
        await play_to_a_finish(server, sqlite_at(file))
        assert (await bot.terminate(WITHIN), "Traceback" in bot.output) == (0, False)
