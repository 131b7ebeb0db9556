"""The bot on the loopback stand-in, and its players. Every table gets the same seats and
cards, with which nobody goes out in the first turns."""

import asyncio
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from cogs.framework.components import Style
from cogs.framework.custom_ids import read_id
from cogs.tables.ids import Action
from rummy_bot.cli.settings import database_url
from rummy_bot.locales import words_in
from rummy_bot.storage.store import Store
from tests.loopback import BotProcess, Loopback

LONG = 60  # seconds to wait for anything; only a failing test uses them up
POST, EDIT = "POST /channels/{channel}/messages$", "PATCH /channels/{channel}/messages"
CALLBACK, PANEL_EDIT = "POST /interactions", "PATCH /webhooks"
SEEDED = Path(__file__).parent / "real" / "seeded_bot.py"

words = words_in("en")
needs_proc = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs Linux")


def buttons(message, action, argument=None):
    taps = [(button, read_id(button.custom_id or "")) for button in message.buttons]
    return [
        b for b, tap in taps if tap and tap.action == action and argument in (None, tap.argument)
    ]


def button(message, action, argument=None):
    return next(iter(buttons(message, action, argument)), None)


def cards(panel, sign="+"):
    """The buttons of the cards that aren't selected, or with "-" are. Jokers would ask back."""
    found = [b for b in buttons(panel, Action.CARD) if read_id(b.custom_id).argument[0] == sign]
    return [each for each in found if "*" not in each.custom_id]


async def answered(interaction):
    return (await interaction.answered(LONG)).message


class Game:
    def __init__(self, stage, thread, people):
        self.stage = stage
        self.thread = thread
        self.server = thread.server
        self.people = people
        self.host = people[0]
        ((self.id,),) = stage.sql("SELECT id FROM tables WHERE open_in = ?", thread.id)

    def column(self, name):
        return self.stage.sql(f"SELECT {name} FROM tables WHERE id = ?", self.id)[0][0]

    @property
    def board(self):
        return self.thread.by_id.get(self.column("board_id"))

    @property
    def boards(self):
        """A lobby has Start. A table has My hand, and so has a ping, which is a plain message."""
        return [
            message
            for message in self.thread.messages
            if button(message, Action.START if button(message, Action.SETUP) else Action.HAND)
            and not message.content
        ]

    def moves(self, mover="person"):
        query = "SELECT text FROM moves WHERE table_id = ? AND mover = ? ORDER BY hand, number"
        return [text for (text,) in self.stage.sql(query, self.id, mover)]

    @property
    def holds_anyone(self):
        query = "SELECT count(*) FROM players WHERE table_id = ? AND playing"
        return self.stage.sql(query, self.id) != [(0,)]

    async def until(self, condition):
        """Waits until the condition holds for the stored table, and gives that table."""
        async with asyncio.timeout(LONG):
            while True:
                if condition(table := await self.stage.store.games.load(self.id)):
                    return table
                await asyncio.sleep(0.02)

    async def settled(self):
        """Waits until Discord has been shown everything and no computer is to move."""
        return await self.until(lambda table: not table.undelivered and _awaits_people(table))

    async def closed(self):
        return (await self.until(lambda table: not table.status.is_open)).status

    async def on_turn(self):
        """Waits for a person's turn and for their panel to show it. None once the hand is over."""
        table = await self.until(_awaits_people)
        if table.deal.result:
            return None
        person = next(
            p for p in self.people if p.id == table.holder(table.deal.seat_to_move).user_id
        )

        def is_current():
            taps = [read_id(b.custom_id or "") for b in person.panel.buttons]
            return any(
                t and t.stamp and t.stamp.turn_number == table.deal.turn_number for t in taps
            )

        await self.thread.until(is_current, LONG)
        return person

    async def open_hand(self, person):
        return await answered(person.slash("rummy hand"))

    async def draw(self):
        person = await self.on_turn()
        await answered(person.click(button(person.panel, Action.PLAY, "draw")))
        return person

    async def pick(self, person):
        """Selects a card, and gives the button that discards it."""
        await answered(person.click(cards(person.panel)[0]))
        return button(person.panel, Action.DISCARD)

    async def play_turn(self):
        person = await self.draw()
        await answered(person.click(await self.pick(person)))

    async def play_hand(self):
        while person := await self.on_turn():
            panel = await answered(person.click(button(person.panel, Action.SUGGEST)))
            advised = next(b for b in panel.buttons if b.json["style"] == Style.GREEN)
            await answered(person.click(advised))


def _awaits_people(table):
    return not table.deal or table.deal.result or table.holder(table.deal.seat_to_move)


class Stage:
    def __init__(self, discord, file, bot=None):
        self.discord = discord
        self.faults = discord.faults
        self.file = file
        self.bot = bot
        self.url = database_url(f"sqlite:///{file}", "test")
        self.store = Store(self.url)

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.file, timeout=LONG)) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    async def until(self, condition):
        return await self.discord.until(condition, LONG)

    async def start(self, command, *names, mode="romme"):
        """A game on a server of its own, with everyone looking at its thread."""
        server = self.discord.server()
        people = [server.member(name) for name in names]
        await answered(people[0].slash(command, mode=mode))
        (thread,) = server.threads
        return Game(self, thread, [person.go(thread) for person in people])

    async def solo(self, mode="romme"):
        game = await self.start("rummy solo", "Ann", mode=mode)
        await game.settled()
        await game.open_hand(game.host)
        return game

    async def lobby(self, *names, mode="romme"):
        game = await self.start("rummy new", *names, mode=mode)
        await game.settled()
        return game

    async def pair(self, mode="romme"):
        game = await self.lobby("Ann", "Bob", mode=mode)
        await answered(game.people[1].click(button(game.board, Action.JOIN)))
        await answered(game.host.click(button(game.board, Action.START)))
        await game.settled()
        for person in game.people:
            await game.open_hand(person)
        return game

    def secrets_in_log(self):
        """Any token, seed, or two cards in a row."""
        seeds = [seed for (seed,) in self.sql("SELECT seed FROM deals")]
        card = r"\b(?:[2-9TJQKA]|10)(?:[SHDC]\b|[♠♥♦♣♡♢])"
        secret = [re.escape(self.discord.token), r"token-\d+", rf"{card}\W+{card}", *seeds]
        return re.findall("|".join(secret), self.bot.output)

    def processes(self):
        """The command line of each live process that the bot has started, by its id."""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            try:
                state, _, group = (folder / "stat").read_text().rpartition(")")[2].split()[:3]
                if int(group) == self.bot.pid != int(folder.name) and state != "Z":
                    found[int(folder.name)] = (folder / "cmdline").read_text()
            except OSError:
                continue
        return found

    def workers(self):
        return [pid for pid, command in self.processes().items() if "spawn_main" in command]

    @asynccontextmanager
    async def scene(self):
        """One test's use of a shared process, which must log no error and no secret."""
        earlier, servers = len(self.bot.output), set(self.discord.servers)
        self.discord.log.clear()
        try:
            yield self
        finally:
            self.faults.clear()
            self.discord.round_trip, self.discord.channel_limit = 0, None
            for server_id in self.discord.servers.keys() - servers:
                self.discord.servers[server_id].remove_bot()
        logged = self.bot.output[earlier:]
        assert " ERROR " not in logged, logged
        assert not self.secrets_in_log()


@asynccontextmanager
async def real_bot(folder):
    file = folder / "rummy.db"
    env = {"RUMMY_DATABASE_URL": f"sqlite:///{file}", "RUMMY_COMPUTER_DELAY": 0}
    # A busy machine can miss Discord's three seconds, which the load benchmark measures.
    async with (
        Loopback(deadline=LONG) as discord,
        BotProcess(discord, script=SEEDED, env=env, start=False) as bot,
    ):
        await bot.start(within=5 * LONG)
        stage = Stage(discord, file, bot)
        try:
            yield stage
        finally:
            await stage.store.database.close()
