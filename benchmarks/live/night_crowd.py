"""The people of a rummy night, who go on trying whatever becomes of the bot.

They find their tables by their pings alone. A night gives no help, so they look at the stored
deal and type the Normal computer's turn into `/rummy move`.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from rummy_bot.engine.levels import Level
from rummy_bot.engine.notation import write_move
from rummy_bot.model.table import Table
from rummy_bot.nights.model import Night, Presence, Stage
from rummy_bot.nights.service import NightService
from rummy_bot.tables.changes.computer_turn import whole_turn
from rummy_bot.tables.services.container import Services
from tests.loopback import Channel, Interaction, Person, Server

LOOK_SECONDS = 0.1
_ANSWER_SECONDS = 1.5  # after which a person tries again


class Crowd:
    def __init__(self, server: Server, services: Services, people: int) -> None:
        self.server = server
        self.organiser = server.member("Organiser", moderator=True)
        self.people = [server.member(f"Player {number}") for number in range(1, people + 1)]
        self.idle: set[Person] = set()  # who are seated and do nothing
        self.threads: dict[int, Channel] = {}  # deleted ones too
        self.night_id = 0
        self.patience: float | None = None  # seconds for any one thing to happen
        self._games = services.store.games
        self._nights = NightService(services.tables)

    async def night(self) -> Night:
        self.threads |= {thread.id: thread for thread in self.server.threads}
        return await self._nights.get(self.night_id)

    async def table(self, table_id: int) -> Table | None:
        return await self._games.load(table_id)

    async def until(self, holds: Callable[[Night], object], every: float = LOOK_SECONDS) -> Night:
        async with asyncio.timeout(self.patience):
            while not holds(night := await self.night()):  # noqa: ASYNC110
                await asyncio.sleep(every)
        return night

    async def insist(self, person: Person, done: Callable[[Night], object], *labels: str) -> None:
        """Tap these buttons in the night's channel, one after another, until it has worked."""
        async with asyncio.timeout(self.patience):
            while not done(await self.night()):
                with suppress(LookupError):
                    for label in labels:
                        await answer_to(person.go(self.server.general).click(label))
                await asyncio.sleep(LOOK_SECONDS)

    async def announce(self, night_id: int) -> None:
        """The draft is stored already, and the command brings it up."""
        self.night_id = night_id
        while (await self.night()).stage is Stage.DRAFT:
            with suppress(LookupError):
                await answer_to(self.organiser.slash("rummy event"))
                await answer_to(self.organiser.click("Announce"))
            await asyncio.sleep(LOOK_SECONDS)

    async def join(self, person: Person) -> None:
        await self.insist(person, lambda night: is_in(night, person), "Join")

    async def leave(self, person: Person) -> None:
        self.idle.add(person)
        await self.insist(
            person, lambda night: not is_in(night, person), "Leave", "Leave the night"
        )

    async def start_round(self, number: int) -> None:
        def begun(night: Night) -> bool:
            return len(night.rounds) >= number or not night.stage.is_open

        await self.insist(self.organiser, begun, "Organise", f"Start round {number}")

    async def play(self, table_id: int, thread: Channel) -> None:
        """Until the table closes."""
        for look in count():
            await asyncio.sleep(LOOK_SECONDS)
            table = await self.table(table_id)
            if table and not table.status.is_open:
                return
            called = {user for message in thread.pings for user in message.pinged}
            for person in self.people if table else ():
                if person.id in called and person not in self.idle:
                    with suppress(LookupError):
                        await self._act(person, table, thread, look)

    async def _act(self, person: Person, table: Table, thread: Channel, look: int) -> None:
        player, deal = table.player(person.id), table.deal
        if player is None:
            return
        if player.away or not any(message.only_for is person for message in thread.by_id.values()):
            await answer_to(person.go(thread).click("My hand"))
        elif deal.seat_to_move == player.seat:
            typed = "; ".join(map(write_move, whole_turn(deal, Level.NORMAL)))
            await answer_to(person.go(thread).slash("rummy move", text=typed))
        elif deal.result and player.seen < table.hand_number and look % 5 == 0:
            await answer_to(person.go(thread).click("Next hand"))


def is_in(night: Night, person: Person) -> bool:
    entrant = night.entrant(person.id)
    return entrant is not None and entrant.presence is Presence.IN


async def answer_to(interaction: Interaction) -> None:
    with suppress(TimeoutError):
        await interaction.answered(_ANSWER_SECONDS)
