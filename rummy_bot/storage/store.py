"""One handle on everything stored."""

from sqlalchemy import URL

from rummy_bot.storage.database import Database
from rummy_bot.storage.games import Games
from rummy_bot.storage.people import People
from rummy_bot.storage.results import Results
from rummy_bot.storage.upkeep import Upkeep


class Store:
    def __init__(self, url: URL, gather: float = 0) -> None:
        self.database = Database(url, gather)
        self.games = Games(self.database)
        self.people = People(self.database)
        self.results = Results(self.database)
        self.upkeep = Upkeep(self.database)

    async def aclose(self) -> None:
        await self.database.close()
