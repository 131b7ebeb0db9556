"""Makes a game's thread, keeps it in the sidebar during the game, and lets it go afterwards."""

from typing import Final, Literal

import discord
from cachetools import LRUCache

from cogs.framework.errors import ApiErrorCode, DiscordCode, minutes_to_wait
from cogs.framework.requests import wait_uncancelled
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.services.directory import TableDirectory

# Discord archives a thread after this many quiet minutes. A new thread gets the short time, so one
# in which no game begins goes away by itself.
IDLE_MINUTES: Final = 60
PLAYING_MINUTES: Final = 10080


async def make_thread(channel: discord.TextChannel, name: str, *, private: bool) -> discord.Thread:
    """Make a thread.

    There is no time limit, because a request that was given up would still make its thread.

    A short rate limit is sat out, and a long one is a `Refusal` that says how long it lasts.
    """
    kinds = discord.ChannelType
    kind = kinds.private_thread if private else kinds.public_thread
    try:
        return await channel.create_thread(
            name=name[:100], type=kind, auto_archive_duration=IDLE_MINUTES
        )
    except discord.RateLimited as error:
        raise Refusal(DiscordCode.THREADS_RATE_LIMITED, minutes=minutes_to_wait(error)) from None
    except discord.HTTPException as error:
        if error.code == ApiErrorCode.THREAD_LIMIT:
            raise Refusal(DiscordCode.TOO_MANY_THREADS) from None
        raise


class ThreadKeeper:
    def __init__(self, client: discord.Client, directory: TableDirectory) -> None:
        self._client = client
        self._directory = directory
        self._locks = Locks()
        # discord.py's cache learns of the bot's own change only later. None marks a failed change.
        self._minutes: LRUCache[int, int | None] = LRUCache(5000)

    async def update_archive_time(self, table: Table) -> None:
        """Set the long time during a game and the short one after it. Raises `REQUEST_ERRORS`."""
        if table.parent_id is None:
            return
        async with self._locks[table.channel_id]:
            thread = await self._own_open_thread(table)
            if thread is None:
                return
            minutes = self._minutes.get(thread.id, thread.auto_archive_duration)
            if table.status.is_open and minutes not in (None, IDLE_MINUTES):
                return
            # A rematch may have opened before the last match's final message got its turn.
            latest = await self._directory.latest_in(thread.id)
            wanted: Literal[60, 10080] = (
                PLAYING_MINUTES if latest and latest.status.is_open else IDLE_MINUTES
            )
            if minutes != wanted:
                self._minutes[thread.id] = None
                await wait_uncancelled(thread.edit(auto_archive_duration=wanted))
                self._minutes[thread.id] = wanted

    async def _own_open_thread(self, table: Table) -> discord.Thread | None:
        """The open thread that the bot made for the table.

        Return None for one that a person made, which stays as they set it.
        """
        server = self._client.get_guild(table.server_id)
        thread: object = server and server.get_thread(table.channel_id)
        if thread is None:
            thread = await wait_uncancelled(self._client.fetch_channel(table.channel_id))
        if not isinstance(thread, discord.Thread) or thread.archived or not self._client.user:
            return None
        return thread if thread.owner_id == self._client.user.id else None
