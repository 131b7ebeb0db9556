"""Closing each day of the daily deal, and posting its results where an admin asked for them."""

from cogs.daily import screens
from cogs.framework.delivery import Address, Courier, give_up_if_final
from cogs.framework.errors import REQUEST_ERRORS
from cogs.framework.languages import server_language
from rummy_bot.daily.model import Day
from rummy_bot.daily.service import DailyDeals
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import ENGLISH, words_in


async def usual_game(courier: Courier, server_id: int, askers_language: str) -> Mode:
    """Return the game that speakers of the server's language know best."""
    known = await server_language(courier.client, courier.services.profiles, server_id)
    return Mode(words_in(known or askers_language)("usual-game"))


class DailyResults:
    def __init__(self, courier: Courier, daily: DailyDeals) -> None:
        self._courier = courier
        self._daily = daily
        self._alarms = courier.alarms(self._close_days, "The daily deal of server")
        daily.listeners.append(lambda day: self._alarms.set(day.server_id, day.ends_at))

    async def start(self) -> None:
        shards = self._courier.services.tables.shards
        for server_id in await self._daily.stored.servers_with_unclosed_days(shards):
            self._alarms.set(server_id)

    async def _close_days(self, server_id: int) -> float | None:
        for day in await self._daily.stored.unclosed_days(server_id):
            if self._courier.services.clock.now() < day.ends_at:
                return day.ends_at
            await self._post(day)
            await self._daily.close(day)
        return None

    async def _post(self, day: Day) -> None:
        channel_id = (await self._daily.settings(day.server_id)).channel_id
        if not channel_id or not (standing := await self._daily.standing(day)).ranking:
            return
        # The server's language is known only once the bot is connected.
        await (client := self._courier.client).wait_until_ready()
        language = await server_language(client, self._courier.services.profiles, day.server_id)
        address = Address(day.server_id, channel_id, language or ENGLISH)
        shown = screens.results(await self._courier.words(address), standing)
        try:
            await self._courier.post(address, shown, f"daily {day.server_id} {day.date}")
        except REQUEST_ERRORS as error:
            give_up_if_final(error, "The post of a daily deal's results")
