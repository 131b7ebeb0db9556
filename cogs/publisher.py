"""Keeps each table's public messages in step with it.

What has been posted is stored with the table, so whatever a crash left undelivered is simply
still due. Changes that pile up are merged, and the latest state wins.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from hashlib import sha256
from http import HTTPStatus
from typing import Any

import discord

from cogs.chat import Chat
from cogs.layout import Screen
from cogs.screens import board
from cogs.screens.summary import summary
from cogs.visit import TROUBLE, describe, only, patiently
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.storage.database import Unavailable
from rummy_bot.storage.state import Posts, Status, Table
from rummy_bot.tables import seats
from rummy_bot.tables.clock import HOUR, Moment
from rummy_bot.tables.club import Club
from rummy_bot.tables.sight import sight_of
from rummy_bot.tables.tools import Background, Recent

log = logging.getLogger(__name__)

EDITS_A_SECOND = 15
"""Of Discord's 50 requests a second, the rest is kept for posts, pings and new threads."""

_BURST_SECONDS = 2
_RETRY_SECONDS = (1, 5, 15, 60, 300)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    OLD_MESSAGE = 30046
    ARCHIVED = 50083
    LOCKED = 160005


class Publisher:
    def __init__(self, client: discord.Client, club: Club, chat: Chat) -> None:
        self._client = client
        self._club = club
        self._chat = chat
        self._busy: set[int] = set()
        self._forbidden: Recent[int, bool] = Recent(5000)
        self._next_edit = 0.0
        self._tasks = Background()
        club.tables.listeners.append(self._changed)

    def is_forbidden(self, table: Table) -> bool:
        """Discord refused a message, and is not asked again until `allowed_again`."""
        return bool(self._forbidden.get(table.id))

    async def allowed_again(self, table: Table) -> None:
        self._forbidden.drop(table.id)
        await self._club.tables.change(table.id, _board_lost, table.posts.board_id)

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if self._chat.is_watched(channel_id):
            table = await self._club.opener.latest_in(channel_id)
            if table and table.status.is_open and table.posts.board_id in message_ids:
                await self._club.tables.change(table.id, _board_lost, table.posts.board_id)

    async def refresh(self, table: Table) -> None:
        await self._club.tables.change(table.id, lambda now, _: replace(now, news=now.news + 1))

    async def has_left_server(self, table: Table, user_id: int) -> bool:
        """Discord tells only bots with a privileged intent, so we ask. They lose their seat."""
        if not table.server_id:
            return False
        try:
            await patiently(self._client.http.get_member(table.server_id, user_id))
        except TROUBLE as error:
            if getattr(error, "code", 0) == Code.UNKNOWN_MEMBER:
                await self._club.tables.change(table.id, seats.gone, user_id)
                return True
        return False

    async def stop(self, seconds: float) -> None:
        await self._tasks.finish(seconds)

    def _changed(self, table: Table) -> None:
        if table.undelivered and table.id not in self._busy:
            self._busy.add(table.id)
            self._chat.watch(table.channel_id)
            self._tasks.start(self._deliver(table.id), f"The messages of table {table.id:x}")

    async def _deliver(self, table_id: int) -> None:
        tables, pauses = self._club.tables, iter(_RETRY_SECONDS)
        try:
            while (table := await tables.get(table_id)).undelivered:
                try:
                    posts = await self._next_post(table)
                    pauses = iter(_RETRY_SECONDS)
                except TROUBLE as error:
                    log.warning("A message of table %x failed: %s", table_id, describe(error))
                    if _is_passing(error) and (pause := next(pauses, None)):
                        await self._club.clock.sleep(pause)
                        continue
                    posts = await self._given_up(table, error)
                await self._store(table_id, posts)
        except (Unavailable, Refusal) as error:
            log.warning("The messages of table %x are left to a later sweep: %s", table_id, error)
        finally:
            self._busy.discard(table_id)

    async def _store(self, table_id: int, changes: dict[str, Any]) -> None:
        # Giving up here would post the same message again after every sweep.
        while True:
            try:
                await self._club.tables.change(table_id, _posted, changes)
                return
            except Unavailable:
                await self._club.clock.sleep(_RETRY_SECONDS[1])

    async def _given_up(self, table: Table, error: Exception) -> dict[str, Any]:
        if getattr(error, "code", 0) in (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_SERVER, Code.LOCKED):
            await self._club.tables.change(table.id, seats.close, Status.UNREACHABLE)
        elif isinstance(error, discord.Forbidden):
            self._forbidden.put(table.id, True)
        return _skipped(table)

    async def _next_post(self, table: Table) -> dict[str, Any]:
        """Do the most urgent thing, and return what that changes in `Posts`."""
        posts = table.posts
        if self._forbidden.get(table.id):
            return _skipped(table)
        if posts.ping_number not in (0, table.ping_wanted):
            await self._delete(table, posts.ping_id)
            return {"ping_id": None, "ping_number": 0}
        server = await self._club.profiles.server(table.server_id)
        words = words_in(server.language or table.language)
        if posts.summary_hand != len(table.scores):
            sight = sight_of(table)
            if sight.ended:
                await self._send(
                    table, summary(words, sight, sight.ended), f"summary {sight.ended.hand}"
                )
            return {"summary_hand": len(table.scores)}
        if posts.board_news != table.news and self._needs_new_board(table):
            return await self._post_board(words, table)
        if posts.ping_number != table.ping_wanted:
            return {"ping_id": await self._ping(words, table), "ping_number": table.ping_wanted}
        return await self._edit_board(words, table)

    def _needs_new_board(self, table: Table) -> bool:
        posts = table.posts
        if posts.board_id is None or posts.board_hand != table.hand:
            return True
        if table.status is Status.FINISHED or (
            table.deal and table.deal.result and table.status.is_open
        ):
            return False
        # An edit notifies nobody, which won't do for a match that has been closed.
        if table.hand and not table.status.is_open:
            return True
        age = self._club.clock.now() - discord.utils.snowflake_time(posts.board_id).timestamp()
        buried = self._chat.has_buried(table.channel_id, posts.board_id)
        return table.status.is_open and (age > HOUR or buried)

    async def _post_board(self, words: Words, table: Table) -> dict[str, Any]:
        posts, sight = table.posts, sight_of(table)
        shown = board.board(words, sight)
        message = await self._send(table, shown, f"board {posts.boards_posted}")
        # After a crash the nonce may have brought back an earlier version of this message.
        current = _texts(part.to_dict() for part in message.components) == _texts(shown.parts)
        changes = {
            "board_id": message.id,
            "board_hand": table.hand,
            "board_news": table.news if current else 0,
            "boards_posted": posts.boards_posted + 1,
        }
        await self._store(table.id, changes)
        with suppress(*TROUBLE):
            if posts.board_hand == table.hand:
                await self._delete(table, posts.board_id)
            elif posts.board_id and not posts.board_hand:
                await self._edit(table, posts.board_id, board.begun_lobby(words, sight))
        return {}

    async def _edit_board(self, words: Words, table: Table) -> dict[str, Any]:
        now = self._club.clock.now()
        self._next_edit = max(self._next_edit, now - _BURST_SECONDS) + 1 / EDITS_A_SECOND
        if self._next_edit > now:
            await self._club.clock.sleep(self._next_edit - now)
            table = await self._club.tables.get(table.id)
        if table.posts.board_id is None or self._needs_new_board(table):
            return {}
        try:
            await self._edit(table, table.posts.board_id, board.board(words, sight_of(table)))
        except discord.HTTPException as error:
            # Sending, unlike editing, also wakes an archived thread.
            if error.code not in (Code.UNKNOWN_MESSAGE, Code.OLD_MESSAGE, Code.ARCHIVED):
                raise
            return await self._post_board(words, table) if table.status.is_open else _skipped(table)
        return {"board_news": table.news}

    async def _ping(self, words: Words, table: Table) -> int | None:
        player = table.holder(table.deal.turn) if table.deal else None
        if not player or not player.user_id or await self.has_left_server(table, player.user_id):
            return None
        if not (await self._club.profiles.person(player.user_id)).settings.pings:
            return None
        shown = board.ping(words, sight_of(table), player.user_id)
        return (await self._send(table, shown, f"ping {table.pings}", player.user_id)).id

    async def _send(
        self, table: Table, shown: Screen, what: str, ping: int | None = None
    ) -> discord.Message:
        nonce = sha256(f"{table.id} {what}".encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(table.channel_id)
        return await patiently(
            channel.send(
                view=shown.view(), files=shown.files(), nonce=nonce, allowed_mentions=only(ping)
            )
        )

    async def _edit(self, table: Table, message_id: int, shown: Screen) -> None:
        message = self._client.get_partial_messageable(table.channel_id).get_partial_message(
            message_id
        )
        await patiently(message.edit(view=shown.view(), attachments=shown.files()))

    async def _delete(self, table: Table, message_id: int | None) -> None:
        if message_id is None:
            return
        message = self._client.get_partial_messageable(table.channel_id).get_partial_message(
            message_id
        )
        try:
            await patiently(message.delete())
        except discord.HTTPException as error:
            if error.code not in (Code.UNKNOWN_MESSAGE, Code.ARCHIVED):
                raise


def _is_passing(error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException):
        return True
    return (
        error.status == HTTPStatus.TOO_MANY_REQUESTS
        or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    )


def _skipped(table: Table) -> dict[str, Any]:
    """As if all had been delivered. The table's next change tries again."""
    return {
        "board_news": table.news,
        "summary_hand": len(table.scores),
        "ping_id": None,
        "ping_number": table.ping_wanted,
    }


def _texts(parts: Any) -> list[str]:
    return [
        text
        for part in parts
        for text in [part.get("content", "").strip(), *_texts(part.get("components", ()))]
    ]


def _posted(table: Table, _moment: Moment, changes: dict[str, Any]) -> Table:
    posts: Posts = replace(table.posts, **changes)
    return table if posts == table.posts else replace(table, posts=posts)


def _board_lost(table: Table, _moment: Moment, board_id: int | None) -> Table:
    if table.posts.board_id != board_id:
        return table
    return replace(table, news=table.news + 1, posts=replace(table.posts, board_id=None))
