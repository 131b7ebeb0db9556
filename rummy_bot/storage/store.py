"""One handle on everything stored."""

from sqlalchemy import URL

from rummy_bot.storage.database import Database
from rummy_bot.storage.games import Games
from rummy_bot.storage.people import People
from rummy_bot.storage.results import Results
from rummy_bot.storage.upkeep import Upkeep


class Store:
    def __init__(self, url: URL) -> None:
        self.database = Database(url)
        self.games = Games(self.database)
        self.people = People(self.database)
        self.results = Results(self.database)
        self.upkeep = Upkeep(self.database)
