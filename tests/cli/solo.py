"""A person playing Rommé against a real bot process. The check of an installed copy uses it too."""

import asyncio

from cogs.framework.custom_ids import read_id
from cogs.tables.ids import Action
from rummy_bot.storage.store import Store

WITHIN = 90  # seconds for anything, on a machine that may be very busy


class Solo:
    """It reads the bot's database only to know when the computer has moved."""

    def __init__(self, server, url):
        self.server = server
        self.person = server.member("Ann")
        self._url = url

    async def begin(self):
        await self.person.slash("rummy solo", mode="romme", level="easy").answered(WITHIN)
        self.person.go(self.server.threads[-1])
        await self._own_turn()
        await self.person.slash("rummy hand").answered(WITHIN)

    async def draw(self):
        await self._press(Action.PLAY, "draw")

    async def discard(self):
        """The table once the computer has answered."""
        await self._press(Action.CARD)
        await self._press(Action.DISCARD)
        return await self._own_turn()

    async def play_turn(self):
        await self.draw()
        return await self.discard()

    async def _press(self, action, argument=""):
        def find():
            for button in self.person.panel.buttons:
                tap = read_id(button.custom_id)
                if (
                    tap.action == action
                    and tap.argument.startswith(argument)
                    and "★" not in button.label
                ):
                    return button

        button = await self.server.discord.until(find, WITHIN)
        await self.person.click(button).answered(WITHIN)

    async def _own_turn(self):
        store = Store(self._url)
        try:
            async with asyncio.timeout(WITHIN):
                table_id = await store.games.latest_in(self.person.channel.id)
                while True:
                    table = await store.games.load(table_id)
                    if table.deal.seat_to_move in (table.host.seat, None):
                        return table
                    await asyncio.sleep(0.05)
        finally:
            await store.database.close()
