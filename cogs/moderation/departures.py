"""Finds out who has left a server. Discord tells that only to privileged bots, so this asks."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from cachetools import TTLCache

from cogs.framework import undocumented
from cogs.framework.delivery import Courier
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, code_of
from cogs.framework.requests import wait_uncancelled
from rummy_bot.support.clock import HOUR

_UNKNOWN_USER = 10013  # Discord gives this error code for an account that no longer exists.
_MOST_REMEMBERED = 20_000
# Whoever Discord hasn't answered for after this many seconds is taken for a member this time.
_PATIENCE = 5


class Departures:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._has_left: TTLCache[tuple[int, int], bool] = TTLCache(
            _MOST_REMEMBERED, HOUR, courier.services.clock.monotonic
        )

    def saw(self, server_id: int, user_id: int) -> None:
        """Note that this person is a member of the server, even if they had left it before."""
        if self._has_left.get((server_id, user_id)):
            self._has_left[server_id, user_id] = False

    async def among(self, server_id: int, user_ids: Collection[int]) -> list[int]:
        unknown = [each for each in user_ids if (server_id, each) not in self._has_left]
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                await asyncio.gather(*(self._ask(server_id, each) for each in unknown))
        return [each for each in user_ids if self._has_left.get((server_id, each))]

    async def _ask(self, server_id: int, user_id: int) -> None:
        await self._courier.wait_turn()
        try:
            client = self._courier.client
            await wait_uncancelled(undocumented.require_member(client, server_id, user_id))
        except REQUEST_ERRORS as error:
            if code_of(error) in (ApiErrorCode.UNKNOWN_MEMBER, _UNKNOWN_USER):
                self._has_left[server_id, user_id] = True
        else:
            self._has_left[server_id, user_id] = False
