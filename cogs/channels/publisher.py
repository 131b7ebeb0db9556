"""Keeps each table's public messages in step with it.

What has been posted is stored with the table, so whatever a crash left undelivered is simply
still due. Changes that pile up are merged, and the latest state wins.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from hashlib import sha256
from typing import Any

import discord
from cachetools import LRUCache

from cogs.channels.edit_limiter import EditLimiter
from cogs.screens import board
from cogs.screens.lobby import begun_lobby
from cogs.screens.pings import turn_ping
from cogs.screens.summary import summary
from cogs.transport import undocumented
from cogs.transport.activity import ChannelActivity
from cogs.transport.components import Screen
from cogs.transport.errors import REQUEST_ERRORS, ApiErrorCode, code_of, describe, is_transient
from cogs.transport.requests import wait_uncancelled
from cogs.transport.responder import only
from cogs.transport.send_queue import PUBLIC, SendQueue
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.model.table import Posts, Table
from rummy_bot.support.clock import HOUR
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.changes import seats
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import has_company
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.services.directory import TableDirectory
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)

# The pauses stay short, so that a table is back soon after Discord is.
RETRY_SECONDS = (1, 5, 15, 30, *[60] * 14)
_STORE_AGAIN_SECONDS = 5
MOST_REPEATS = 3
"""How often a refused or deleted message is posted again before somebody plays on."""

Changes = dict[str, Any]  # to `Posts`


class _Due(Enum):
    """What a table may owe its channel, the most urgent first."""

    UNPING = auto()
    SUMMARY = auto()
    NEW_BOARD = auto()
    PING = auto()
    BOARD = auto()


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        directory: TableDirectory,
        profiles: Profiles,
        activity: ChannelActivity,
        send_queue: SendQueue,
    ) -> None:
        self._client = client
        self._tables = tables
        self._directory = directory
        self._profiles = profiles
        self._activity = activity
        self._send_queue = send_queue
        self._busy: set[int] = set()
        self._forbidden: LRUCache[int, Table] = LRUCache(5000)
        self._repeats: LRUCache[tuple[int, float], int] = LRUCache(5000)
        self._edit_limiter = EditLimiter(tables.clock, send_queue, self._start)
        self._tasks = TaskSet()
        tables.listeners.append(self._changed)

    def is_forbidden(self, table: Table) -> bool:
        """Discord refused a message, and is not asked again until `allowed_again`."""
        return bool(self._forbidden.get(table.id))

    def forbidden_on(self, server_id: int) -> list[Table]:
        return [table for table in self._forbidden.values() if table.server_id == server_id]

    async def allowed_again(self, table_id: int) -> None:
        if self._spend_repost(table := await self._tables.get(table_id)):
            self._forbidden.pop(table_id, None)
            await self.refresh(table)

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if self._activity.is_watched(channel_id):
            table = await self._directory.latest_in(channel_id)
            lost = table and table.status.is_open and table.posts.board_id in message_ids
            if table and lost and self._spend_repost(table):
                await self._tables.change(table.id, _board_lost, table.posts.board_id)

    async def refresh(self, table: Table) -> None:
        await self._tables.change(table.id, lambda now, _: replace(now, news=now.news + 1))

    async def has_left_server(self, table: Table, user_id: int) -> bool:
        """Ask whether the person has left the server, and if so take their seat away.

        Discord reports a departure only to bots that have a privileged intent.
        """
        if not table.server_id:
            return False
        try:
            await wait_uncancelled(
                undocumented.require_member(self._client, table.server_id, user_id)
            )
        except REQUEST_ERRORS as error:
            if code_of(error) == ApiErrorCode.UNKNOWN_MEMBER:
                await self._tables.change(table.id, seats.gone, user_id)
                return True
        return False

    async def stop(self, seconds: float) -> None:
        await self._edit_limiter.stop()
        await self._tasks.finish(seconds)

    def _changed(self, table: Table) -> None:
        if table.undelivered:
            self._activity.watch(table.channel_id)
            self._start(table.id)

    def _start(self, table_id: int) -> None:
        if table_id not in self._busy:
            self._busy.add(table_id)
            self._tasks.start(self._deliver(table_id), f"The messages of table {table_id:x}")

    def _spend_repost(self, table: Table) -> bool:
        """Count one repost, and say whether it is within MOST_REPEATS since a person last acted.

        Without the limit we would repost for ever against a bot that deletes our messages.
        """
        key = table.id, table.active_at
        self._repeats[key] = self._repeats.get(key, 0) + 1
        return self._repeats[key] <= MOST_REPEATS

    async def _deliver(self, table_id: int) -> None:
        tables, pauses = self._tables, iter(RETRY_SECONDS)
        try:
            while (table := await tables.get(table_id)).undelivered:
                due = self._due(table)
                if due is _Due.BOARD and not self._edit_limiter.allows(
                    table_id, watched=_is_awaited(table)
                ):
                    return
                await self._send_queue.wait(PUBLIC)
                # On a busy bot the game has gone on meanwhile.
                table = await tables.get(table_id)
                if not table.undelivered:
                    break
                due = self._due(table)
                try:
                    changes = await self._post(table, due)
                    pauses = iter(RETRY_SECONDS)
                except REQUEST_ERRORS as error:
                    log.warning("A message of table %x failed: %s", table_id, describe(error))
                    if is_transient(error) and (pause := next(pauses, None)):
                        await self._tables.clock.sleep(pause)
                        continue
                    await self._note_refusal(table, error)
                    changes = _marked_done(table, due)
                except (Unavailable, Refusal):
                    raise
                except Exception as error:
                    log_failure(log, f"A message of table {table_id:x} can't be made", error)
                    changes = _marked_done(table, due)
                await self._store(table_id, changes)
            self._edit_limiter.withdraw(table_id)
        except (Unavailable, Refusal) as error:
            log.warning("The messages of table %x are left to a later sweep: %s", table_id, error)
        finally:
            self._busy.discard(table_id)

    async def _store(self, table_id: int, changes: Changes) -> None:
        # Giving up here would post the same message again after every sweep.
        while True:
            try:
                await self._tables.change(table_id, _posted, changes)
                return
            except Unavailable:
                await self._tables.clock.sleep(_STORE_AGAIN_SECONDS)

    async def _note_refusal(self, table: Table, error: Exception) -> None:
        if code_of(error) in (
            ApiErrorCode.UNKNOWN_CHANNEL,
            ApiErrorCode.UNKNOWN_SERVER,
            ApiErrorCode.LOCKED,
        ):
            await self._tables.change(table.id, seats.close, Status.UNREACHABLE)
        elif isinstance(error, discord.Forbidden):
            self._forbidden[table.id] = table

    def _due(self, table: Table) -> _Due:
        posts = table.posts
        if posts.ping_number not in (0, table.ping_wanted):
            return _Due.UNPING
        if posts.summary_hand != len(table.scores):
            return _Due.SUMMARY
        if posts.board_news != table.news and self._needs_new_board(table):
            return _Due.NEW_BOARD
        return _Due.PING if posts.ping_number != table.ping_wanted else _Due.BOARD

    async def _post(self, table: Table, due: _Due) -> Changes:
        if self.is_forbidden(table):
            return _marked_done(table, due)
        server = await self._profiles.server(table.server_id)
        words = words_in(server.language or table.language)
        match due:
            case _Due.NEW_BOARD:
                return await self._post_board(words, table)
            case _Due.BOARD:
                return await self._edit_board(words, table)
            case _Due.PING:
                return _marked_done(table, due) | {"ping_id": await self._ping(words, table)}
            case _Due.UNPING:
                await self._delete(table, table.posts.ping_id)
            case _Due.SUMMARY:
                seen = table_view(table)
                if ended := seen.ended:
                    await self._send(
                        table, summary(words, seen, ended), f"summary {ended.hand_number}"
                    )
        return _marked_done(table, due)

    def _needs_new_board(self, table: Table) -> bool:
        posts = table.posts
        if posts.board_id is None or posts.board_hand != table.hand_number:
            return True
        if table.status is Status.FINISHED or (
            table.deal and table.deal.result and table.status.is_open
        ):
            return False
        # An edit notifies nobody, which won't do for a match that has been closed.
        if table.hand_number and not table.status.is_open:
            return True
        age = self._tables.clock.now() - discord.utils.snowflake_time(posts.board_id).timestamp()
        buried = self._activity.has_buried(table.channel_id, posts.board_id)
        return table.status.is_open and (age > HOUR or buried)

    async def _post_board(self, words: Words, table: Table) -> Changes:
        posts, seen = table.posts, table_view(table)
        shown = board.board(words, seen)
        message = await self._send(table, shown, f"board {posts.boards_posted}")
        # After a crash the nonce may have brought back an earlier version of this message.
        if _texts(part.to_dict() for part in message.components) != _texts(shown.parts):
            with suppress(discord.NotFound):
                await self._edit(table, message.id, shown)
        changes = {
            "board_id": message.id,
            "board_hand": table.hand_number,
            "board_news": table.news,
            "boards_posted": posts.boards_posted + 1,
        }
        await self._store(table.id, changes)
        with suppress(*REQUEST_ERRORS):
            if posts.board_hand == table.hand_number:
                await self._delete(table, posts.board_id)
            elif posts.board_id and not posts.board_hand:
                await self._edit(table, posts.board_id, begun_lobby(words, seen))
        return {}

    async def _edit_board(self, words: Words, table: Table) -> Changes:
        assert table.posts.board_id is not None
        try:
            shown = board.board(words, table_view(table))
            # An edit that was given up may still arrive, on top of a newer one.
            await self._edit(table, table.posts.board_id, shown, lambda: self._correct(table.id))
        except discord.HTTPException as error:
            # Sending, unlike editing, also wakes an archived thread.
            if error.code not in (
                ApiErrorCode.UNKNOWN_MESSAGE,
                ApiErrorCode.OLD_MESSAGE,
                ApiErrorCode.ARCHIVED,
            ):
                raise
            if table.status.is_open:
                return await self._post_board(words, table)
        return {"board_news": table.news}

    def _correct(self, table_id: int) -> None:
        async def correct() -> None:
            with suppress(Unavailable):
                table = await self._tables.get(table_id)
                if self._spend_repost(table):
                    await self.refresh(table)

        self._tasks.start(correct(), f"Correcting the board of table {table_id:x}")

    async def _ping(self, words: Words, table: Table) -> int | None:
        player = table.holder(table.deal.seat_to_move) if table.deal else None
        if not player or not player.user_id or await self.has_left_server(table, player.user_id):
            return None
        if not (await self._profiles.person(player.user_id)).settings.pings:
            return None
        shown = turn_ping(words, table_view(table), player.user_id)
        return (await self._send(table, shown, f"ping {table.pings}", player.user_id)).id

    async def _send(
        self, table: Table, shown: Screen, what: str, ping: int | None = None
    ) -> discord.Message:
        nonce = sha256(f"{table.id} {what}".encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(table.channel_id)
        return await wait_uncancelled(
            channel.send(
                view=shown.view(), files=shown.files(), nonce=nonce, allowed_mentions=only(ping)
            )
        )

    async def _edit(
        self, table: Table, message_id: int, shown: Screen, late: Callable[[], None] | None = None
    ) -> None:
        message = self._message(table, message_id)
        await wait_uncancelled(message.edit(view=shown.view(), attachments=shown.files()), late)

    async def _delete(self, table: Table, message_id: int | None) -> None:
        if message_id is None:
            return
        try:
            await wait_uncancelled(self._message(table, message_id).delete())
        except discord.HTTPException as error:
            if error.code not in (ApiErrorCode.UNKNOWN_MESSAGE, ApiErrorCode.ARCHIVED):
                raise

    def _message(self, table: Table, message_id: int) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(table.channel_id)
        return channel.get_partial_message(message_id)


def _is_awaited(table: Table) -> bool:
    """Whether anyone is likely to be waiting for an edit of this table's board.

    A lone player looks at their panel instead, and after a hand everyone reads the summary.
    """
    return table.deal is None or (has_company(table) and not table.deal.result)


def _marked_done(table: Table, due: _Due) -> Changes:
    """The changes that mark this message as no longer due, whether or not it was delivered.

    A board that was given up comes back with the table's next change.
    """
    match due:
        case _Due.UNPING:
            return {"ping_id": None, "ping_number": 0}
        case _Due.PING:
            return {"ping_id": None, "ping_number": table.ping_wanted}
        case _Due.SUMMARY:
            return {"summary_hand": len(table.scores)}
        case _Due.NEW_BOARD | _Due.BOARD:
            return {"board_news": table.news}


def _texts(parts: Any) -> list[str]:
    return [
        text
        for part in parts
        for text in [part.get("content", "").strip(), *_texts(part.get("components", ()))]
    ]


def _posted(table: Table, _moment: Moment, changes: Changes) -> Table:
    posts: Posts = replace(table.posts, **changes)
    return table if posts == table.posts else replace(table, posts=posts)


def _board_lost(table: Table, _moment: Moment, board_id: int | None) -> Table:
    if table.posts.board_id != board_id:
        return table
    return replace(table, news=table.news + 1, posts=replace(table.posts, board_id=None))
