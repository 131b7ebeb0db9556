"""Makes and sends each of a table's public messages: the board, the summary and the ping."""

from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache

from cogs.framework.delivery import Courier, give_up_if_final
from cogs.framework.errors import REQUEST_ERRORS
from cogs.tables.channels import dues
from cogs.tables.channels.departures import has_left_server
from cogs.tables.channels.dues import Changes, Due, Ledger
from cogs.tables.channels.threads import ThreadKeeper
from cogs.tables.screens.board import board
from cogs.tables.screens.pings import turn_ping
from cogs.tables.screens.summary import summary
from rummy_bot.locales import words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.player.table_view import table_view

_STORE_AGAIN_SECONDS = 5


class TableMessages:
    def __init__(self, courier: Courier, ledger: Ledger) -> None:
        self._courier = courier
        self._ledger = ledger
        self._tables = courier.services.tables
        self._threads = ThreadKeeper(courier.client, courier.services.directory)
        self.tidying = TaskSet()
        self._corrections = courier.alarms(self._correct_board, "The board of table")
        # Discord reports every deletion. These are the bot's own, until their report comes.
        self.deleted_by_us: LRUCache[int, bool] = LRUCache(5000)

    async def send(self, table: Table, due: Due) -> None:
        """Send the message and store that it was sent. Raises one of `REQUEST_ERRORS`."""
        done = dues.marked_done(table, due)
        match due:
            case Due.NEW_BOARD:
                return await self._post_board(table)
            case Due.BOARD:
                return await self._edit_board(table)
            case Due.PING:
                done["ping_id"] = await self._ping(table)
            case Due.DELETE_PING:
                await self._delete(table, table.posts.ping_id)
            case Due.SUMMARY:
                await self._post_summary(table)
        await self.store(table, done)

    async def store(self, table: Table, changes: Changes) -> None:
        """Store what was posted.

        This waits for the database if need be, because giving up would post the message again.
        """
        while True:
            with suppress(Unavailable):
                await self._tables.change(table.id, dues.posted, changes)
                return
            await self._tables.clock.sleep(_STORE_AGAIN_SECONDS)

    async def _post_board(self, table: Table) -> None:
        shown = board(await self._courier.words(table), table_view(table))
        number = table.posts.boards_posted
        board_id = await self._courier.post(
            table, shown, f"{table.id} board {number}", routine=table.status.is_open
        )
        await self._store_board(
            table, board_id=board_id, board_hand=table.hand_number, boards_posted=number + 1
        )
        self.tidying.start(self._tidy(table), f"Tidying up for table {table.id:x}")

    async def _edit_board(self, table: Table) -> None:
        board_id = table.posts.board_id
        assert board_id is not None
        shown = board(await self._courier.words(table), table_view(table))
        late = partial(self._corrections.set, table.id)
        edited = await self._courier.edit(table, board_id, shown, late)
        if edited or table.is_solo or not table.status.is_open:
            await self._store_board(table)
        else:
            self._ledger.uneditable_boards[board_id] = True

    async def _store_board(self, table: Table, **changes: int) -> None:
        # A closed table's thread is dealt with first, so that it is still due after a crash.
        if not table.status.is_open:
            try:
                await self._threads.update_archive_time(table)
            except discord.HTTPException as error:
                give_up_if_final(error, f"A change to the thread of table {table.id:x}")
        await self.store(table, {"board_news": table.news, **changes})

    async def _correct_board(self, table_id: int) -> None:
        if self._ledger.allows_repost(await self._tables.get(table_id)):
            await self._tables.change(table_id, dues.board_outdated)

    async def _tidy(self, table: Table) -> None:
        """Delete the board that a new one has replaced, and keep the thread in the sidebar."""
        with suppress(Unavailable, *REQUEST_ERRORS):
            await self._delete(table, table.posts.board_id)
        # If this fails, the next board tries again, and posting it wakes the thread.
        with suppress(Unavailable, *REQUEST_ERRORS):
            if table.status.is_open:
                await self._threads.update_archive_time(table)

    async def _post_summary(self, table: Table) -> None:
        """Post a hand's result.

        Someone who plays alone reads it on their panel, which no post should push out of sight.
        """
        if (hand := dues.next_to_sum_up(table)) < len(table.scores):
            table = await self._tables.store.games.as_after_hand(table, hand)
        view = table_view(table)
        if (ended := view.ended) and not table.is_solo:
            shown = summary(await self._courier.words(table), view, ended)
            await self._courier.post(table, shown, f"{table.id} summary {ended.hand_number}")

    async def _ping(self, table: Table) -> int | None:
        player = table.holder(table.deal.seat_to_move) if table.deal else None
        if not player or not player.user_id:
            return None
        if await has_left_server(self._courier, table, player.user_id):
            return None
        settings = (await self._courier.services.profiles.person(player.user_id)).settings
        if not settings.pings:
            return None
        words = words_in(settings.language or player.language)
        shown = turn_ping(words, table_view(table), player.user_id)
        return await self._courier.post(table, shown, f"{table.id} ping {table.pings}")

    async def _delete(self, table: Table, message_id: int | None) -> None:
        if message_id is not None:
            self.deleted_by_us[message_id] = True
            await self._courier.delete(table, message_id)
