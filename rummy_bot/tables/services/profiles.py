"""Caches people's and servers' settings, and exports or deletes a person's data."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from cachetools import LRUCache, TTLCache

from rummy_bot.engine.rules import Rules
from rummy_bot.model.profiles import Person, Server
from rummy_bot.model.table import Options
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes import seats
from rummy_bot.tables.changes.moment import new_id
from rummy_bot.tables.services.choices import Choices, with_options, with_rules
from rummy_bot.tables.services.table_service import TableService

# A person may change their settings on a server that another process runs.
_FRESH_SECONDS = 10 * MINUTE


class Profiles:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self._stored = tables.store.people
        self._people: LRUCache[int, tuple[float, Person]] = LRUCache(10_000)
        self._servers: LRUCache[int, Server] = LRUCache(5_000)
        self._languages: TTLCache[int, Counter[str]] = TTLCache(
            5_000, _FRESH_SECONDS, tables.clock.monotonic
        )
        self._person_locks = Locks()
        self._server_locks = Locks()
        # Each is called with a person whose settings have just changed.
        self.after_settings: list[Callable[[Person], None]] = []
        # Each is called with a person who is about to be deleted, while their rows still exist.
        self.before_forgetting: list[Callable[[Person], Awaitable[None]]] = []
        # Each is called with the id that a person had, once their data is gone.
        self.after_forgetting: list[Callable[[int], Awaitable[None]]] = []

    def known(self, user_id: int) -> Person | None:
        cached = self._people.get(user_id)
        return cached[1] if cached else None

    async def person(self, user_id: int) -> Person:
        cached = self._people.get(user_id)
        if cached and self._tables.clock.monotonic() - cached[0] < _FRESH_SECONDS:
            return cached[1]
        async with self._person_locks[user_id]:
            return self._remembered(await self._stored.find(user_id))

    async def enrolled(self, user_id: int) -> Person:
        """Return the person, after storing them if they have no id yet."""
        async with self._person_locks[user_id]:
            return self._remembered(await self._enrolled(user_id))

    async def change_settings(self, user_id: int, **changes: Any) -> Person:
        async with self._person_locks[user_id]:
            person = await self._enrolled(user_id)
            person = await self._saved(
                replace(person, settings=replace(person.settings, **changes))
            )
        for listener in self.after_settings:
            listener(person)
        return person

    async def remember(self, user_id: int, server: Server, options: Options, *, solo: bool) -> None:
        """Make these options the defaults of the person's next game. Rules need `choose_rules`."""
        await self._choose(user_id, lambda had: with_options(had, server, options, solo=solo))

    async def choose_rules(
        self, user_id: int, server: Server, before: Rules | None, after: Rules
    ) -> None:
        if before != after:
            await self._choose(user_id, lambda had: with_rules(had, server, before, after))

    async def language(self, user_id: int) -> str | None:
        """Return the language for a message to this person, if the bot has ever learnt it."""
        person = await self.person(user_id)
        shown = person.settings.language or await self._stored.last_language(person.id)
        return shown or person.choices.get("language")

    async def note_language(self, user_id: int, language: str) -> None:
        """Store the language of someone who will be pinged before they have sat at any table."""
        await self._choose(user_id, lambda had: {**had, "language": language})

    async def server(self, server_id: int) -> Server:
        if server := self._servers.get(server_id):
            return server
        async with self._server_locks[server_id]:
            server = self._servers[server_id] = await self._stored.server(server_id)
            return server

    async def players_languages(self, server_id: int) -> Counter[str]:
        """Count the people who play on this server by their language."""
        counts = self._languages.get(server_id) or Counter()
        if not counts and (counts := await self._stored.players_languages(server_id)):
            self._languages[server_id] = counts
        return counts

    async def change_server(self, server_id: int, **changes: Any) -> Server:
        async with self._server_locks[server_id]:
            server = replace(await self._stored.server(server_id), **changes)
            await self._stored.save_server(server)
            self._servers[server_id] = server
            return server

    async def export(self, user_id: int) -> Mapping[str, Any]:
        person = await self._stored.find(user_id)
        return await self._stored.export(person, self._tables.clock.now())

    async def forget(self, user_id: int) -> None:
        async with self._person_locks[user_id]:
            person = await self._stored.find(user_id)
            if person.id is None:
                return
            for listener in self.before_forgetting:
                await listener(person)
            known_at = await self._stored.tables_of(person.id)
            for table_id, is_open in known_at.items():
                if is_open:
                    await self._tables.change(table_id, seats.forget, user_id)
            await self._stored.forget(person.id)
            self._people.pop(user_id, None)
            for table_id in known_at:
                await self._tables.evict(table_id)
            for note in self.after_forgetting:
                await note(person.id)

    async def _enrolled(self, user_id: int) -> Person:
        person = await self._stored.find(user_id)
        if person.id is None:
            await self._stored.add(new_id(self._tables.chance), user_id)
            return await self._stored.find(user_id)
        return person

    async def _choose(self, user_id: int, change: Callable[[Choices], Choices]) -> None:
        async with self._person_locks[user_id]:
            person = await self._enrolled(user_id)
            await self._saved(replace(person, choices=change(person.choices)))

    async def _saved(self, person: Person) -> Person:
        await self._stored.save(person)
        return self._remembered(person)

    def _remembered(self, person: Person) -> Person:
        self._people[person.user_id] = self._tables.clock.monotonic(), person
        return person
