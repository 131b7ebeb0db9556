"""Sends each table's public messages when they are due, and copes with Discord's refusals."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord

from cogs.framework.activity import ChannelActivity
from cogs.framework.context import App
from cogs.framework.delivery import Courier, Destination, give_up_if_final
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, code_of
from cogs.framework.send_queue import PUBLIC
from cogs.tables.channels import dues
from cogs.tables.channels.dues import Due, Lane, Ledger
from cogs.tables.channels.edit_limiter import EditLimiter
from cogs.tables.channels.messages import TableMessages
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.status import Status
from rummy_bot.model.table import Table
from rummy_bot.support.logs import log_failure
from rummy_bot.tables.changes import seats

log = logging.getLogger(__name__)

_BOARD_WAIT_SECONDS = 0.7
_UNREACHABLE = (ApiErrorCode.UNKNOWN_CHANNEL, ApiErrorCode.UNKNOWN_SERVER, ApiErrorCode.LOCKED)


class _TableCourier(Courier):
    async def wait_turn(self) -> None:
        """`Publisher` waits before it reads a table, so that it sends the latest state."""

    def _lacks_only_attach_files(self, to: Destination) -> bool:
        """A table's messages wait for that permission, which its panels ask for."""
        return False


class Publisher:
    def __init__(self, app: App, activity: ChannelActivity) -> None:
        self._tables = app.services.tables
        self._directory = app.services.directory
        self._activity = activity
        self._send_queue = app.send_queue
        self._courier = courier = _TableCourier(
            app.client, app.services, app.send_queue, app.conditions
        )
        self._ledger = Ledger(self._tables.clock, activity)
        self._messages = TableMessages(courier, self._ledger)
        self._awaited: dict[int, asyncio.Event] = {}
        self._lanes = {
            lane: courier.alarms(partial(self._deliver, lane), "A message of table")
            for lane in Lane
        }
        self._edit_limiter = EditLimiter(
            self._tables.clock, app.send_queue, self._lanes[Lane.EDITS].set
        )
        self._tables.listeners.append(self._changed)

    def is_forbidden(self, table: Table) -> bool:
        """Say whether Discord refused a message, so that none is sent until `allowed_again`."""
        return table.id in self._ledger.forbidden

    def forbidden_on(self, server_id: int) -> list[Table]:
        refused = (each.table for each in self._ledger.forbidden.values())
        return [table for table in refused if table.server_id == server_id]

    async def allowed_again(self, table_id: int) -> None:
        if self._ledger.allows_repost(table := await self._tables.get(table_id)):
            self._ledger.forbidden.pop(table_id, None)
            await self.refresh(table)

    async def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        """Post the board again if it is among these messages."""
        ours = {each for each in message_ids if self._messages.deleted_by_us.pop(each, False)}
        if message_ids != ours and self._activity.is_watched(channel_id):
            table = await self._directory.latest_in(channel_id)
            lost = table and table.status.is_open and table.posts.board_id in message_ids
            if table and lost and not table.is_solo and self._ledger.allows_repost(table):
                await self._tables.change(table.id, dues.board_lost, table.posts.board_id)

    async def wait_for_board(self, table_id: int) -> None:
        """Give a new table's board a moment to be posted, so that a panel comes below it."""
        if (await self._tables.get(table_id)).posts.board_id is None:
            attempted = self._awaited.setdefault(table_id, asyncio.Event())
            with suppress(TimeoutError):
                await asyncio.wait_for(attempted.wait(), _BOARD_WAIT_SECONDS)
            self._awaited.pop(table_id, None)

    async def refresh(self, table: Table) -> None:
        await self._tables.change(table.id, dues.board_outdated)

    async def stop(self, seconds: float) -> None:
        await self._edit_limiter.stop()
        await self._courier.stop(seconds)
        await self._messages.tidying.finish(seconds)

    def _changed(self, table: Table) -> None:
        if table.has_outdated_posts:
            self._activity.watch(table.channel_id)
            for lane, alarms in self._lanes.items():
                if self._ledger.next_due(table, lane):
                    alarms.set(table.id)

    async def _deliver(self, lane: Lane, table_id: int) -> None:
        next_due = partial(self._ledger.next_due, lane=lane)
        while (table := await self._directory.find(table_id)) and next_due(table):
            watched = dues.is_awaited(table)
            if lane is Lane.EDITS and not self._edit_limiter.allows(table_id, watched=watched):
                return
            await self._send_queue.wait(PUBLIC)
            # On a busy bot the game has gone on meanwhile.
            if due := next_due(table := await self._tables.get(table_id)):
                try:
                    await self._attempt(table, due)
                finally:
                    if attempted := self._awaited.get(table_id):
                        attempted.set()
        if lane is Lane.EDITS:
            self._edit_limiter.withdraw(table_id)
        # A board that couldn't be edited is now due in the other lane.
        if table:
            self._changed(table)

    async def _attempt(self, table: Table, due: Due) -> None:
        """Send the message, or skip it if it can't be sent. Raise if a retry may succeed."""
        try:
            if not self._ledger.is_forbidden(table, due):
                return await self._messages.send(table, due)
        except REQUEST_ERRORS as error:
            give_up_if_final(error, f"A message of table {table.id:x}")
            if code_of(error) in _UNREACHABLE:
                await self._tables.change(table.id, seats.close, Status.UNREACHABLE)
            elif isinstance(error, discord.Forbidden):
                return self._ledger.note_forbidden(table, due)
        except (Unavailable, Refusal):
            raise
        except Exception as error:
            log_failure(log, f"A message of table {table.id:x} can't be made", error)
        await self._messages.store(table, dues.marked_done(table, due))
