"""The base of the parts that keep Discord in step with a night."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import discord

from cogs.framework import permissions
from cogs.framework.delivery import Courier, give_up_if_final
from cogs.framework.errors import ApiErrorCode
from rummy_bot.nights import course
from rummy_bot.nights.model import Night
from rummy_bot.nights.service import NightService


class NightSender(ABC):
    subject: ClassVar[str]  # The log calls what this part sends by these words.

    def __init__(self, courier: Courier, nights: NightService) -> None:
        self._courier = courier
        self._nights = nights
        self._clock = nights.clock
        self._alarms = courier.alarms(self._work, f"{self.subject} of night")

    def changed(self, night: Night) -> None:
        if self._is_due(night):
            self._alarms.set(night.id)

    @abstractmethod
    def _is_due(self, night: Night) -> bool: ...

    @abstractmethod
    async def _send(self, night: Night) -> float | None:
        """Do the next step. Storing that it is done sets the alarm for the one after."""

    async def _work(self, night_id: int) -> float | None:
        night = await self._nights.find(night_id)
        return await self._send(night) if night and self._is_due(night) else None

    def _may(self, night: Night, needed: tuple[str, ...]) -> bool:
        """Whether the bot has the permissions.

        It checks before a request, because Discord bans an address that is refused too often.
        """
        server = self._courier.client.get_guild(night.server_id)
        channel = server and server.get_channel(night.channel_id)
        if not server or not channel:
            return True
        return not permissions.lacking(channel.permissions_for(server.me), needed)

    async def _store_posts(self, night: Night, **changes: Any) -> None:
        await self._nights.change(night.id, lambda now, _: now.with_posts(**changes))

    def _give_up_if_final(self, night: Night, error: discord.HTTPException) -> None:
        give_up_if_final(error, f"{self.subject} of night {night.id:x}")

    async def _end_if_channel_is_gone(self, night: Night, error: discord.HTTPException) -> None:
        """`error` must be the answer to a request in the night's own channel."""
        if error.code in (ApiErrorCode.UNKNOWN_CHANNEL, ApiErrorCode.UNKNOWN_SERVER):
            await self._nights.change(night.id, course.call_off)
