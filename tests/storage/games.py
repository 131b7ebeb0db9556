"""Tables played at random through `TableService`, so that their rows are as the bot's are."""

from dataclasses import replace
from datetime import date
from itertools import count
from random import Random

from rummy_bot.daily.model import DailySettings, Day
from rummy_bot.daily.queries import Dailies
from rummy_bot.engine.moves import Claim
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.channels import Place, Shards
from rummy_bot.model.table import Options
from rummy_bot.review.judgement import Judgement
from rummy_bot.review.queries import ReviewQueries
from rummy_bot.support.clock import Clock
from rummy_bot.tables.changes import lobby, play, seats
from rummy_bot.tables.limits import Limits
from rummy_bot.tables.services.directory import TableDirectory
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService
from rummy_bot.voice.model import VoiceChannel
from rummy_bot.voice.queries import VoiceChannels
from tests.random_play import random_move

# Discord's ids need all but one of 64 bits in the end.
SERVER, ANN, BOB, CEM = (2**63 - n for n in (1, 2, 3, 4))
NAMES = {ANN: "Änn 🂡 O'Neil", BOB: "Bob", CEM: "Cem"}
ONE_HAND = Rules.of(Mode.BASIC, {"length": "hand"})


class Ticking(Clock):
    time = 1_800_000_000.123456

    def now(self):
        self.time += 0.1
        return self.time


class Games:
    def __init__(self, store):
        self.store = store
        self.rng = Random(1)
        self.clock = Ticking()
        self.tables = TableService(store, self.clock, self.rng, Shards(), pace=1)
        self.directory = TableDirectory(self.tables, Limits())
        self.profiles = Profiles(self.tables)
        self._channels = count(2**62)

    async def guest(self, user_id):
        person = await self.profiles.enrolled(user_id)
        return seats.Guest(person.id, user_id, NAMES[user_id], "de")

    def place(self, server=SERVER):
        return Place(server, next(self._channels), 2**61)

    async def lobby(self, rules=ONE_HAND, server=SERVER, **options):
        """With Ann as its host, and Bob."""
        options = Options(rules, **{"seats": 2} | options)
        table = await self.directory.open(
            self.place(server), await self.guest(ANN), options, deal=False
        )
        return await self.change(table, seats.join, await self.guest(BOB))

    async def dealt(self, *arguments, **options):
        return await self.change(await self.lobby(*arguments, **options), lobby.start, ANN)

    async def change(self, table, how, *arguments):
        return await self.tables.change(table.id, how, *arguments)

    async def moved(self, table, most=10_000):
        """After that many moves, or at the end of the hand, in one commit."""
        return await self.change(table, self.with_moves, most)

    def with_moves(self, table, moment, most):
        for _ in range(most):
            if table.deal.result:
                break
            move = random_move(table.deal, self.rng)
            seat = move.seat if isinstance(move, Claim) else table.deal.seat_to_move
            later = replace(moment, now=max(moment.now, table.since + 10))
            table = play.make_moves(table, later, table.holder(seat).user_id, (move,))
        return table

    async def finished(self):
        table = await self.moved(await self.dealt())
        while table.status.is_open:
            table = await self.moved(await self.change(table, play.deal_next))
        return table

    async def reviewed_as_a_daily_deal(self, table):
        ann, day = table.player(ANN).person_id, Day(SERVER, date(2027, 1, 15), ONE_HAND, 1.5, "0f")
        await ReviewQueries(self.store.database).add(
            ann, table.id, 1, ONE_HAND.mode, Judgement((None,), (), None), self.clock.now()
        )
        dailies = Dailies(self.store.database)
        await dailies.save_settings(DailySettings(SERVER))
        await dailies.add_day(day)
        await dailies.add_try(day, ann, table.id)

    async def some_of_everything(self):
        """Rows in every table of the schema."""
        from_lobby = await self.lobby(trophy="Café ☕")
        await self.reviewed_as_a_daily_deal(await self.finished())
        await self.moved(await self.dealt(Rules.of(Mode.ROMME)), 7)
        await self.profiles.change_settings(ANN, language="de")
        await self.profiles.change_server(SERVER, channels=(2**61,))
        await VoiceChannels(self.store, Shards()).add(
            VoiceChannel(5, SERVER, from_lobby.channel_id)
        )
        for name in ("alive 0 of 1", "Zebra", "_zebra", "äpfel", "commands"):
            await self.store.upkeep.set_note(name, "1.5")
