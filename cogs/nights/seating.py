"""Gives each of a round's tables its thread, calls its people, and tells them their points.

A thread is started from a message, which Discord allows only once and which gives the thread the
message's id. The message is stored first. So neither a crash nor a repeated request can make a
second thread.
"""

from contextlib import suppress
from typing import Any

import discord

from cogs.framework import permissions
from cogs.framework.components import Screen
from cogs.framework.delivery import MOST_REPOSTS, Address
from cogs.framework.errors import ApiErrorCode
from cogs.nights.screens import tables as screens
from cogs.nights.sender import NightSender
from cogs.tables.channels.threads import IDLE_MINUTES
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.notices import Notice, NoticeKind
from rummy_bot.model.table import Table
from rummy_bot.nights import course
from rummy_bot.nights.model import Night, Progress, Sitting, Trouble
from rummy_bot.tables.changes import notices
from rummy_bot.tables.changes.moment import Moment

# A night pauses this long after each thread, because a channel takes five messages in five seconds.
THREAD_SECONDS = 1.25
# A table's points wait for its last summary. They check this often, and give up after this long.
_SUMMARY_CHECK_SECONDS, _SUMMARY_WAIT_SECONDS = 1, 300


class Seating(NightSender):
    subject = "A thread"

    def _is_due(self, night: Night) -> bool:
        return bool(night.unreported) or not all(s.called or s.is_over for s in night.sittings)

    async def _send(self, night: Night) -> float | None:
        sittings = night.sittings if night.stage.is_open else ()
        for sitting in sittings:
            if sitting.progress is Progress.PLAYING and not sitting.called:
                await self._call(night, sitting)
                return None
        waiting = [sitting for sitting in sittings if sitting.progress is Progress.WAITING]
        # The next thread may take minutes, so the previous thread's table is opened first.
        if waiting and not waiting[0].thread_id and not night.trouble:
            await self._seat(night, waiting[0])
            return None
        for number, sitting in night.unreported:
            if not await self._awaits_summary(sitting):
                await self._report(night, number, sitting)
                return None
        return self._clock.now() + _SUMMARY_CHECK_SECONDS if night.unreported else None

    async def _seat(self, night: Night, sitting: Sitting) -> None:
        trouble = None
        if not self._may(night, permissions.FOR_MESSAGE_THREADS):
            trouble = Trouble.PERMISSION
        else:
            try:
                trouble = await self._make_thread(night, sitting)
            except discord.HTTPException as error:
                self._give_up_if_final(night, error)
                await self._end_if_channel_is_gone(night, error)
                trouble = _trouble_of(error)
        if trouble:
            await self._nights.change(night.id, course.hindered, trouble)

    async def _make_thread(self, night: Night, sitting: Sitting) -> Trouble | None:
        table_id = sitting.table_id
        words, anchor_id = await self._courier.words(night), sitting.anchor_id
        if anchor_id is None:
            shown = screens.anchor(words, await self._nights.as_shown(night), sitting)
            posted = sitting.anchors_posted
            anchor_id = await self._courier.post(night, shown, f"{table_id} anchor {posted}")
            await self._store_sitting(
                night, table_id, anchor_id=anchor_id, anchors_posted=posted + 1
            )
        if not self._courier.client.get_guild(night.server_id):
            return Trouble.PERMISSION
        channel = self._courier.client.get_partial_messageable(
            night.channel_id, guild_id=night.server_id
        )
        await self._courier.wait_turn()
        try:
            thread = await channel.get_partial_message(anchor_id).create_thread(
                name=screens.label(words, night, sitting), auto_archive_duration=IDLE_MINUTES
            )
            thread_id = thread.id
        except discord.RateLimited as error:
            # A server's threads can be rationed for minutes, and asking sooner would be refused.
            await self._clock.sleep(error.retry_after)
            return None
        except discord.HTTPException as error:
            if error.code == ApiErrorCode.UNKNOWN_MESSAGE:
                await self._store_sitting(night, table_id, anchor_id=None)
                return Trouble.REFUSED if sitting.anchors_posted >= MOST_REPOSTS else None
            if error.code != ApiErrorCode.HAS_THREAD:
                raise
            thread_id = anchor_id
        await self._store_sitting(night, table_id, thread_id=thread_id)
        await self._clock.sleep(THREAD_SECONDS)
        return None

    async def _call(self, night: Night, sitting: Sitting) -> None:
        """Being mentioned in a thread also makes a person a member of it."""
        shown = screens.call(await self._courier.words(night), night, sitting)
        if shown and (message_id := await self._post_in_thread(night, sitting, shown, "call")):
            await self._courier.services.tables.change(sitting.table_id, _called, message_id)
        await self._store_sitting(night, sitting.table_id, called=True)

    async def _awaits_summary(self, sitting: Sitting) -> bool:
        """Say whether to wait for the table's last summary, which belongs above the points."""
        with suppress(Refusal):
            table = await self._courier.services.tables.get(sitting.table_id)
            return table.undelivered and self._clock.now() < table.since + _SUMMARY_WAIT_SECONDS
        return False

    async def _report(self, night: Night, number: int, sitting: Sitting) -> None:
        words = await self._courier.words(night)
        shown = screens.report(words, await self._nights.as_shown(night), number, sitting)
        await self._post_in_thread(night, sitting, shown, "report")
        await self._store_sitting(night, sitting.table_id, reported=True)

    async def _post_in_thread(
        self, night: Night, sitting: Sitting, shown: Screen, what: str
    ) -> int | None:
        if sitting.thread_id and self._may(night, permissions.TO_PLAY_IN_THREAD):
            thread = Address(night.server_id, sitting.thread_id, night.language)
            try:
                return await self._courier.post(thread, shown, f"{sitting.table_id} {what}")
            except discord.HTTPException as error:
                self._give_up_if_final(night, error)
        return None

    async def _store_sitting(self, night: Night, table_id: int, **changes: Any) -> None:
        await self._nights.change(night.id, lambda now, _: now.with_sitting(table_id, **changes))


def _called(table: Table, moment: Moment, message_id: int) -> Table:
    """The call is deleted once it is answered, as the first ping of any match is."""
    readers = tuple(player.person_id for player in table.seated)
    call = Notice(table.channel_id, message_id, NoticeKind.PING, readers=readers, hand_number=1)
    return notices.posted(table, moment, call)


def _trouble_of(error: discord.HTTPException) -> Trouble:
    if error.code == ApiErrorCode.THREAD_LIMIT:
        return Trouble.THREAD_LIMIT
    return Trouble.PERMISSION if isinstance(error, discord.Forbidden) else Trouble.REFUSED
