"""Keeps each table's public messages in step with it.

What has been posted is stored with the table, so whatever a crash left undelivered is simply
still due. Changes that pile up are merged, and the latest state wins.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import discord
from cachetools import LRUCache

from cogs.framework import posting, undocumented
from cogs.framework.activity import ChannelActivity
from cogs.framework.components import Part, Screen
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, code_of, describe, is_transient
from cogs.framework.payloads import Sent
from cogs.framework.requests import wait_uncancelled
from cogs.framework.send_queue import PUBLIC, SendQueue
from cogs.framework.uplink import Uplink
from cogs.tables.channels import dues
from cogs.tables.channels.dues import Changes, Due, Lane
from cogs.tables.channels.edit_limiter import EditLimiter
from cogs.tables.channels.threads import ThreadKeeper
from cogs.tables.screens import board
from cogs.tables.screens.lobby import begun_lobby
from cogs.tables.screens.pings import turn_ping
from cogs.tables.screens.summary import summary
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.support.clock import DAY, HOUR
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import Locks, TaskSet
from rummy_bot.tables.changes import seats
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.services.directory import TableDirectory
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)

# The last pause repeats for as long as Discord fails. It is short, so that a table is soon back.
RETRY_SECONDS = (1, 5, 15, 30, 60)
_STORE_AGAIN_SECONDS = 5
MOST_REPEATS = 3
"""How often a refused or deleted message is posted again before somebody plays on."""

_UNREACHABLE = (ApiErrorCode.UNKNOWN_CHANNEL, ApiErrorCode.UNKNOWN_SERVER, ApiErrorCode.LOCKED)
_UNEDITABLE = (ApiErrorCode.UNKNOWN_MESSAGE, ApiErrorCode.OLD_MESSAGE, ApiErrorCode.ARCHIVED)


class _Ban(NamedTuple):
    table: Table
    on_pings: bool  # a ping has no picture, so it may pass where the board doesn't


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        directory: TableDirectory,
        profiles: Profiles,
        activity: ChannelActivity,
        send_queue: SendQueue,
        uplink: Uplink,
    ) -> None:
        self._client = client
        self._tables = tables
        self._directory = directory
        self._profiles = profiles
        self._activity = activity
        self._send_queue = send_queue
        self._uplink = uplink
        self._threads = ThreadKeeper(client, directory)
        self._busy: set[tuple[int, Lane]] = set()
        self._editing = Locks()
        self._forbidden: LRUCache[int, _Ban] = LRUCache(5000)
        self._uneditable: LRUCache[int, bool] = LRUCache(5000)  # boards, by id
        self._deleted: LRUCache[int, bool] = LRUCache(5000)  # by us, and not yet reported back
        self._repeats: LRUCache[tuple[int, float], int] = LRUCache(5000)
        self._edit_limiter = EditLimiter(
            tables.clock, send_queue, lambda table_id: self._start(table_id, Lane.EDITS)
        )
        self._tasks = TaskSet()
        tables.listeners.append(self._changed)

    def is_forbidden(self, table: Table) -> bool:
        """Discord refused a message, and is not asked again until `allowed_again`."""
        return table.id in self._forbidden

    def forbidden_on(self, server_id: int) -> list[Table]:
        return [ban.table for ban in self._forbidden.values() if ban.table.server_id == server_id]

    async def allowed_again(self, table_id: int) -> None:
        if self._spend_repost(table := await self._tables.get(table_id)):
            self._forbidden.pop(table_id, None)
            await self.refresh(table)

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        ours = {each for each in message_ids if self._deleted.pop(each, False)}
        if message_ids != ours and self._activity.is_watched(channel_id):
            table = await self._directory.latest_in(channel_id)
            lost = table and table.status.is_open and table.posts.board_id in message_ids
            if table and lost and self._spend_repost(table):
                await self._tables.change(table.id, dues.board_lost, table.posts.board_id)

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
            for lane in Lane:
                if (table.id, lane) not in self._busy and self._due(table, lane):
                    self._start(table.id, lane)

    def _start(self, table_id: int, lane: Lane) -> None:
        if (table_id, lane) not in self._busy:
            self._busy.add((table_id, lane))
            self._tasks.start(self._deliver(table_id, lane), f"The messages of table {table_id:x}")

    def _spend_repost(self, table: Table) -> bool:
        """Count one repost, and say whether it is within MOST_REPEATS since a person last acted.

        Without the limit we would repost for ever against a bot that deletes our messages.
        """
        key = table.id, table.active_at
        self._repeats[key] = self._repeats.get(key, 0) + 1
        return self._repeats[key] <= MOST_REPEATS

    async def _deliver(self, table_id: int, lane: Lane) -> None:
        tables, failures = self._tables, 0
        try:
            while self._due(table := await tables.get(table_id), lane):
                watched = dues.is_awaited(table)
                if lane is Lane.EDITS and not self._edit_limiter.allows(table_id, watched=watched):
                    return
                await self._send_queue.wait(PUBLIC)
                # On a busy bot the game has gone on meanwhile.
                if not (due := self._due(table := await tables.get(table_id), lane)):
                    break
                if await self._attempt(table, due):
                    failures = 0
                else:
                    await tables.clock.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                    failures += 1
            if lane is Lane.EDITS:
                self._edit_limiter.withdraw(table_id)
            # A board that was to be edited may now have to be posted anew.
            self._changed(table)
        except (Unavailable, Refusal) as error:
            log.warning("The messages of table %x are left to a later sweep: %s", table_id, error)
        finally:
            self._busy.discard((table_id, lane))

    async def _attempt(self, table: Table, due: Due) -> bool:
        """False if Discord failed, and the message should be tried again."""
        changes = dues.marked_done(table, due)
        try:
            if not self._is_banned(table, due):
                changes = await self._post(table, due)
        except REQUEST_ERRORS as error:
            log.warning("A message of table %x failed: %s", table.id, describe(error))
            if is_transient(error) or self._uplink.is_upload_limit(table.server_id, error):
                return False
            if code_of(error) in _UNREACHABLE:
                await self._tables.change(table.id, seats.close, Status.UNREACHABLE)
            elif isinstance(error, discord.Forbidden):
                self._ban(table, due)
                return True
        except (Unavailable, Refusal):
            raise
        except Exception as error:
            log_failure(log, f"A message of table {table.id:x} can't be made", error)
        await self._store(table.id, changes)
        return True

    async def _store(self, table_id: int, changes: Changes) -> None:
        # Giving up here would post the same message again after every sweep.
        while changes:
            try:
                await self._tables.change(table_id, dues.posted, changes)
                return
            except Unavailable:
                await self._tables.clock.sleep(_STORE_AGAIN_SECONDS)

    def _ban(self, table: Table, due: Due) -> None:
        on_pings = due in (Due.PING, Due.UNPING) or self._is_banned(table, Due.PING)
        self._forbidden[table.id] = _Ban(table, on_pings)

    def _is_banned(self, table: Table, due: Due) -> bool:
        ban = self._forbidden.get(table.id)
        return ban is not None and (ban.on_pings or due not in (Due.PING, Due.UNPING))

    def _due(self, table: Table, lane: Lane) -> Due | None:
        if not table.undelivered:
            return None
        return next((due for due in lane.value if self._is_due(table, due)), None)

    def _is_due(self, table: Table, due: Due) -> bool:
        """A summary or a ping that is forbidden stays owed, and waits for the permission."""
        posts = table.posts
        match due:
            case Due.UNPING:
                return posts.ping_number not in (0, table.ping_wanted)
            case Due.SUMMARY:
                worth_waiting = table.status.is_open or self._age(table.active_at) < DAY
                held = self._is_banned(table, due) and worth_waiting
                return posts.summary_hand != len(table.scores) and not held
            case Due.PING:
                return posts.ping_number != table.ping_wanted and not self._is_banned(table, due)
            case Due.NEW_BOARD | Due.BOARD:
                is_old = posts.board_news != table.news
                return is_old and self._needs_new_board(table) == (due is Due.NEW_BOARD)

    def _needs_new_board(self, table: Table) -> bool:
        posts = table.posts
        if posts.board_id is None or posts.board_hand != table.hand_number:
            return True
        if not table.status.is_open:
            # An edit notifies nobody, which won't do for a match that has been closed.
            return bool(table.hand_number) and table.status is not Status.FINISHED
        # Sending, unlike editing, also wakes an archived thread.
        if posts.board_id in self._uneditable:
            return True
        if table.deal and table.deal.result:
            return False
        age = self._age(discord.utils.snowflake_time(posts.board_id).timestamp())
        return age > HOUR or self._activity.has_buried(table.channel_id, posts.board_id)

    def _age(self, moment: float) -> float:
        return self._tables.clock.now() - moment

    async def _post(self, table: Table, due: Due) -> Changes:
        server = await self._profiles.server(table.server_id)
        words = words_in(server.language or table.language)
        match due:
            case Due.NEW_BOARD:
                return await self._post_board(words, table)
            case Due.BOARD:
                return await self._edit_board(words, table)
            case Due.PING:
                return dues.marked_done(table, due) | {"ping_id": await self._ping(table)}
            case Due.UNPING:
                await self._delete(table, table.posts.ping_id)
            case Due.SUMMARY:
                seen = table_view(table)
                if ended := seen.ended:
                    shown = self._fitted(words, table, summary(words, seen, ended))
                    await self._send(table, shown, f"summary {ended.hand_number}")
        return dues.marked_done(table, due)

    def _fitted(self, words: Words, table: Table, shown: Screen) -> Screen:
        if shown.filenames() and not self._uplink.takes_uploads(table.server_id):
            return shown.as_text(words("uploads-limited"))
        return shown

    async def _post_board(self, words: Words, table: Table) -> Changes:
        posts, is_open = table.posts, table.status.is_open
        shown = self._fitted(words, table, board.board(words, table_view(table)))
        sent = await self._send(table, shown, f"board {posts.boards_posted}", routine=is_open)
        # After a crash the nonce may have brought back an earlier version of this message.
        if _texts(sent.parts) != _texts(shown.parts):
            with suppress(discord.NotFound):
                await posting.edit(self._client, table.channel_id, sent.id, shown)
        if not is_open:
            await self._let_thread_rest(table)
        changes = {
            "board_id": sent.id,
            "board_hand": table.hand_number,
            "board_news": table.news,
            "boards_posted": posts.boards_posted + 1,
        }
        await self._store(table.id, changes)
        self._tasks.start(self._tidy(words, table), f"Tidying up for table {table.id:x}")
        return {}

    async def _tidy(self, words: Words, table: Table) -> None:
        """Put away the board that a new one has replaced, and keep the thread in the sidebar."""
        posts = table.posts
        with suppress(*REQUEST_ERRORS):
            if posts.board_hand == table.hand_number:
                await self._delete(table, posts.board_id)
            elif posts.board_id and not posts.board_hand:
                begun = begun_lobby(words, table_view(table))
                async with self._editing[table.id]:
                    await posting.edit(self._client, table.channel_id, posts.board_id, begun)
        # If this fails, the next board tries again, and posting it wakes the thread.
        with suppress(Unavailable, *REQUEST_ERRORS):
            if table.status.is_open:
                await self._threads.settle(table)

    async def _let_thread_rest(self, table: Table) -> None:
        """This comes before the last board is noted as shown, so a crash can't lose it."""
        try:
            await self._threads.settle(table)
        except discord.HTTPException as error:
            if is_transient(error):
                raise

    async def _edit_board(self, words: Words, table: Table) -> Changes:
        board_id, shown = table.posts.board_id, board.board(words, table_view(table))
        assert board_id is not None
        try:
            async with self._editing[table.id]:
                # An edit that was given up may still arrive, on top of a newer one.
                await posting.edit(
                    self._client,
                    table.channel_id,
                    board_id,
                    self._fitted(words, table, shown),
                    late=lambda: self._correct(table.id),
                )
        except discord.HTTPException as error:
            if error.code not in _UNEDITABLE:
                raise
            if table.status.is_open:
                self._uneditable[board_id] = True
                return {}
        if not table.status.is_open:
            await self._let_thread_rest(table)
        return {"board_news": table.news}

    def _correct(self, table_id: int) -> None:
        async def correct() -> None:
            with suppress(Unavailable):
                table = await self._tables.get(table_id)
                if self._spend_repost(table):
                    await self.refresh(table)

        self._tasks.start(correct(), f"Correcting the board of table {table_id:x}")

    async def _ping(self, table: Table) -> int | None:
        player = table.holder(table.deal.seat_to_move) if table.deal else None
        if not player or not player.user_id or await self.has_left_server(table, player.user_id):
            return None
        settings = (await self._profiles.person(player.user_id)).settings
        if not settings.pings:
            return None
        words = words_in(settings.language or player.language)
        shown = turn_ping(words, table_view(table), player.user_id)
        return (await self._send(table, shown, f"ping {table.pings}")).id

    async def _send(self, table: Table, shown: Screen, what: str, *, routine: bool = True) -> Sent:
        key = f"{table.id} {what}"
        return await posting.post(self._client, table.channel_id, shown, key, routine=routine)

    async def _delete(self, table: Table, message_id: int | None) -> None:
        if message_id is None:
            return
        self._deleted[message_id] = True
        try:
            await posting.delete(self._client, table.channel_id, message_id)
        except discord.HTTPException as error:
            if error.code not in (ApiErrorCode.UNKNOWN_MESSAGE, ApiErrorCode.ARCHIVED):
                raise


def _texts(parts: list[Part]) -> list[str]:
    return [
        text
        for part in parts
        for text in [part.get("content", "").strip(), *_texts(part.get("components", []))]
    ]
