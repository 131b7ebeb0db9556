"""Opening each person's one try at a day's deal, and telling how the day stands."""

import hmac
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from typing import Any

from cachetools import LRUCache

from rummy_bot.daily import days
from rummy_bot.daily.model import DailySettings, Day, DayView
from rummy_bot.daily.queries import Dailies
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.shuffle import SEED_BYTES
from rummy_bot.model.channels import Place
from rummy_bot.model.errors import TableCode
from rummy_bot.model.table import Options, Table
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.choices import server_rules
from rummy_bot.tables.services.container import Services

_HARD_HANDS_KEPT = 32


class DailyCode(StrEnum):
    DAILY_TRIED = auto()
    DAILY_SHARED = auto()
    DAILY_NO_RESULT = auto()


class DailyDeals:
    def __init__(
        self, services: Services, usual_game: Callable[[int, str], Awaitable[Mode]]
    ) -> None:
        """`usual_game` is given a server and the language of whoever is asking, which decides the
        game on a server where nobody has played yet."""
        self._usual_game = usual_game
        self._services = services
        self.stored = Dailies(services.store.database)
        self._locks = Locks()
        self._hard_hands = LRUCache[tuple[int, date], tuple[Deal, Moves]](_HARD_HANDS_KEPT)
        self.listeners: list[Callable[[Day], None]] = []  # Each is told when somebody plays.

    async def settings(self, server_id: int, language: str = "") -> DailySettings:
        if chosen := await self.stored.settings(server_id):
            return chosen
        return DailySettings(server_id, await self._usual_game(server_id, language))

    async def change_settings(self, server_id: int, language: str = "", **changes: Any) -> None:
        async with self._locks[server_id]:
            settings = await self.settings(server_id, language)
            await self.stored.save_settings(replace(settings, **changes))

    async def today(self, server_id: int, language: str = "") -> Day:
        settings, now = await self.settings(server_id, language), self._services.clock.now()
        last = await self.stored.last_day(server_id, datetime.fromtimestamp(now, UTC).date())
        rules = server_rules(await self._services.profiles.server(server_id), settings.mode)
        return days.day_at(now, settings, rules, last)

    async def day_of(self, table_id: int, person_id: int | None) -> Day | None:
        return await self.stored.day_of(table_id, person_id) if person_id else None

    async def play(self, place: Place, guest: Guest, link: str) -> Table:
        """Find or deal the person's table for today. `link` is the action that replaces Rematch."""
        day = await self._begun(place.server_id, guest.language)
        options = Options(
            rules=day.rules,
            seats=2,
            level=days.OPPONENT,
            timer=0,
            no_help=True,
            counted=False,
            unlisted=True,
            sealed_until=day.ends_at,
            leads_to=link,
        )
        # The id follows from the Discord account, so deleting one's data gives no second try.
        digest = hmac.digest(bytes.fromhex(day.salt), str(guest.user_id).encode(), "sha256")
        # A reopened day has a new salt, so an earlier try is found only by its row.
        earlier = await self.stored.table_of(day, guest.person_id)
        if not earlier:
            self._services.directory.capacity.require_room()
        table = await self._services.directory.arrange(
            place,
            [guest if seat == days.SEAT else None for seat in range(2)],
            options,
            table_id=earlier or (int.from_bytes(digest[:8]) >> 2) + 1,
            draw=False,
            seed=await self._seed(day),
        )
        if table.player(guest.user_id):
            await self.stored.add_try(day, guest.person_id, table.id)
        if not table.status.is_open:
            raise Refusal(DailyCode.DAILY_TRIED, until=str(int(day.ends_at)))
        return table

    async def standing(self, day: Day, person_id: int | None = None) -> DayView:
        """The day as this person sees it.

        Hard's result is included only once their try or the day is over.
        """
        hidden = await self._services.access.hidden_people(day.server_id)
        tries = [each for each in await self.stored.tries_on(day) if each.person_id not in hidden]
        mine = next((each for each in tries if each.person_id == person_id), None)
        is_over = self._services.clock.now() >= day.ends_at
        if not (not mine.status.is_open if mine else is_over):
            day = replace(day, hard_lead=None)
        elif day.hard_lead is None:
            lead = await self._services.workers.run(
                days.hard_lead, day.rules, await self._seed(day)
            )
            await self.stored.change_day(day, hard_lead=lead)
            day = replace(day, hard_lead=lead)
        finished = await self.stored.finished(day.server_id, person_id) if person_id else []
        return DayView(day, days.ranking(tries), mine, days.streak(finished, day.date), is_over)

    async def hard_hand(self, day: Day) -> tuple[Deal, Moves]:
        """What Hard did with the day's cards.

        This reveals them all, so it is refused until the day has ended.
        """
        if self._services.clock.now() < day.ends_at:
            raise Refusal(TableCode.SEALED, until=str(int(day.ends_at)))
        if (key := (day.server_id, day.date)) not in self._hard_hands:
            seed = await self._seed(day)
            self._hard_hands[key] = await self._services.workers.run(
                days.hard_hand, day.rules, seed
            )
        return self._hard_hands[key]

    async def earlier_table(self, day: Day, person_id: int | None) -> int | None:
        """Find the last hand that the person finished before this day."""
        finished = await self.stored.finished(day.server_id, person_id) if person_id else []
        return next((hand.table_id for hand in reversed(finished) if hand.date < day.date), None)

    async def set_shared(self, day: Day, person_id: int, shared: bool) -> None:
        if not await self.stored.set_shared(day, person_id, shared) and shared:
            raise Refusal(DailyCode.DAILY_SHARED)

    async def close(self, day: Day) -> None:
        """Erase the salt, so that a table's id can no longer be traced to a deleted person."""
        await self.stored.change_day(day, salt=None)

    async def _begun(self, server_id: int, language: str) -> Day:
        async with self._locks[server_id]:
            day = await self.today(server_id, language)
            if not day.salt:
                day = replace(day, salt=self._services.tables.chance.randbytes(SEED_BYTES).hex())
                await self.stored.add_day(day)
        for listener in self.listeners:
            listener(day)
        return day

    async def _seed(self, day: Day) -> bytes:
        secret = await self.stored.secret(self._services.tables.chance.randbytes(SEED_BYTES))
        return hmac.digest(secret, f"{day.server_id} {day.date}".encode(), "sha256")
