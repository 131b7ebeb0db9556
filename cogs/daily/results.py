"""Closing each day of the daily deal, and posting its results where an admin asked for them."""

import logging

import discord

from cogs.daily import screens
from cogs.framework.errors import REQUEST_ERRORS, describe, is_transient
from cogs.framework.posting import post
from rummy_bot.daily.model import Day
from rummy_bot.daily.service import DailyDeals
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import ENGLISH, Words, words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.profiles import Server
from rummy_bot.support.alarms import Alarms
from rummy_bot.support.clock import Clock
from rummy_bot.tables.services.profiles import Profiles

log = logging.getLogger(__name__)


def _words_of(client: discord.Client, server: Server) -> Words:
    guild = client.get_guild(server.id)
    return words_in(server.language or (guild.preferred_locale.value if guild else ENGLISH))


def usual_game(client: discord.Client, server: Server) -> Mode:
    """The game that the server's language knows best."""
    return Mode(_words_of(client, server)("usual-game"))


class DailyResults:
    def __init__(
        self, client: discord.Client, daily: DailyDeals, profiles: Profiles, clock: Clock
    ) -> None:
        self._client = client
        self._daily = daily
        self._profiles = profiles
        self._clock = clock
        expected = (Unavailable, *REQUEST_ERRORS)
        self._alarms = Alarms(clock, self._ring, "The daily deal of server", expected)
        daily.listeners.append(lambda day: self._alarms.set(day.server_id, day.ends_at))

    async def start(self) -> None:
        for server_id in await self._daily.servers_with_unclosed_days():
            self._alarms.set(server_id)

    async def stop(self, seconds: float) -> None:
        await self._alarms.stop(seconds)

    async def _ring(self, server_id: int) -> float | None:
        for day in await self._daily.unclosed_days(server_id):
            if self._clock.now() < day.ends_at:
                return day.ends_at
            await self._post(day)
            await self._daily.close(day)
        return None

    async def _post(self, day: Day) -> None:
        channel_id = (await self._daily.settings(day.server_id)).channel_id
        if not channel_id or not (standing := await self._daily.standing(day)).ranking:
            return
        # The server's language is known only once the bot is connected.
        await self._client.wait_until_ready()
        words = _words_of(self._client, await self._profiles.server(day.server_id))
        shown = screens.results(words, standing)
        try:
            await post(self._client, channel_id, shown, f"daily {day.server_id} {day.date}")
        except REQUEST_ERRORS as error:
            if is_transient(error):
                raise
            log.warning("A daily deal's results can't be posted: %s", describe(error))
