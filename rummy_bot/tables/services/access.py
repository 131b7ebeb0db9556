"""Who may play on a server, and whom its boards show. Everyone, unless an extension objects."""

from collections.abc import Awaitable, Callable, Collection

from rummy_bot.model.table import Table
from rummy_bot.storage.store import Store


class Access:
    def __init__(self, store: Store) -> None:
        self._people = store.people
        # Each is given a server's id, a Discord id and, unless that person is the one who is
        # asking, their name. It raises `Refusal` if they may not play there.
        self.checks: list[Callable[[int, int, str | None], None]] = []
        # Each gives the Discord ids of the people whom a server shows nowhere.
        self.hiders: list[Callable[[int], Collection[int]]] = []
        # Each says which of these Discord ids are no longer members of a server.
        self.roll_calls: list[Callable[[int, Collection[int]], Awaitable[Collection[int]]]] = []

    def require(self, server_id: int, user_id: int, name: str | None = None) -> None:
        for check in self.checks:
            check(server_id, user_id, name)

    def hidden_users(self, server_id: int) -> set[int]:
        return {user_id for hider in self.hiders for user_id in hider(server_id)}

    def as_shown(self, table: Table) -> Table:
        """Return the table without the names of hidden people. The result must not be stored."""
        hidden = self.hidden_users(table.server_id)
        for player in (each for each in table.players if each.user_id in hidden):
            table = table.with_player(player, name="")
        return table

    async def hidden_people(self, server_id: int) -> set[int]:
        """Return the ids under which the `hidden_users` are filed."""
        hidden = self.hidden_users(server_id)
        return await self._people.ids_of(hidden) if hidden else set()

    async def departed(self, server_id: int, user_ids: Collection[int]) -> set[int]:
        return {each for call in self.roll_calls for each in await call(server_id, user_ids)}
