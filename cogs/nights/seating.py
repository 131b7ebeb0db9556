"""Gives each of a round's tables its thread, calls its people, and tells them their points.

A thread is started from a message, which Discord allows only once and which gives the thread the
message's id. The message is stored first. So neither a crash nor a repeated request can make a
second thread.
"""

from contextlib import suppress

import discord

from cogs.framework import permissions
from cogs.framework.components import Screen
from cogs.framework.errors import ApiErrorCode
from cogs.nights.screens import tables as screens
from cogs.nights.sender import PASSING, Sender
from cogs.tables.channels.threads import IDLE_MINUTES
from rummy_bot.engine.refusal import Refusal
from rummy_bot.nights import course
from rummy_bot.nights.model import Night, Progress, Sitting, Trouble
from rummy_bot.support.alarms import Alarms
from rummy_bot.tables.services.table_service import TableService

THREAD_SECONDS = 1.25  # between a night's threads; a channel takes five messages in five seconds
_MOST_ANCHORS = 3  # so that we don't fight for ever with a bot that deletes our messages
_SUMMARY_SECONDS, _STUCK_SECONDS = 1, 300


class Seating:
    def __init__(self, sender: Sender, tables: TableService) -> None:
        self._sender = sender
        self._tables = tables
        self.alarms = Alarms(sender.clock, self._step, "The threads of night", PASSING)

    def changed(self, night: Night) -> None:
        if night.unreported or not all(each.called or each.is_over for each in night.sittings):
            self.alarms.set(night.id)

    async def _step(self, night_id: int) -> float | None:
        """Do the most urgent thing. Storing that it is done sets the alarm for the next."""
        if not (night := await self._sender.nights.find(night_id)):
            return None
        sittings = night.sittings if night.stage.is_open else ()
        for sitting in sittings:
            if sitting.progress is Progress.PLAYING and not sitting.called:
                await self._call(night, sitting)
                return None
        waiting = [sitting for sitting in sittings if sitting.progress is Progress.WAITING]
        # The next thread may take minutes, so the table in the last one is opened and called first.
        if waiting and not waiting[0].thread_id and not night.trouble:
            await self._seat(night, waiting[0])
            return None
        for number, sitting in night.unreported:
            if not await self._owes_messages(sitting):
                await self._report(night, number, sitting)
                return None
        return self._sender.clock.now() + _SUMMARY_SECONDS if night.unreported else None

    async def _seat(self, night: Night, sitting: Sitting) -> None:
        sender, trouble = self._sender, None
        if not sender.may(night, permissions.FOR_MESSAGE_THREADS):
            trouble = Trouble.PERMISSION
        else:
            try:
                trouble = await self._make_thread(night, sitting)
            except discord.HTTPException as error:
                sender.give_up(night, error)
                await sender.end_if_homeless(night, error)
                trouble = _trouble_of(error)
        if trouble:
            await sender.nights.change(night.id, course.hindered, trouble)

    async def _make_thread(self, night: Night, sitting: Sitting) -> Trouble | None:
        sender, table_id = self._sender, sitting.table_id
        words, anchor_id = await sender.words(night), sitting.anchor_id
        if anchor_id is None:
            shown, posted = screens.anchor(words, night, sitting), sitting.anchors_posted
            anchor_id = (
                await sender.post(night.channel_id, shown, f"{table_id} anchor {posted}")
            ).id
            await sender.note_sitting(
                night, table_id, anchor_id=anchor_id, anchors_posted=posted + 1
            )
        if not sender.client.get_guild(night.server_id):
            return Trouble.PERMISSION
        channel = sender.client.get_partial_messageable(night.channel_id, guild_id=night.server_id)
        await sender.wait_turn()
        try:
            # This has no time limit of its own, because a server's threads can be rationed for
            # minutes, and discord.py then waits as long as Discord says.
            thread = await channel.get_partial_message(anchor_id).create_thread(
                name=screens.label(words, night, sitting), auto_archive_duration=IDLE_MINUTES
            )
            thread_id = thread.id
        except discord.HTTPException as error:
            if error.code == ApiErrorCode.UNKNOWN_MESSAGE:
                await sender.note_sitting(night, table_id, anchor_id=None)
                return Trouble.REFUSED if sitting.anchors_posted >= _MOST_ANCHORS else None
            if error.code != ApiErrorCode.HAS_THREAD:
                raise
            thread_id = anchor_id
        await sender.note_sitting(night, table_id, thread_id=thread_id)
        await sender.clock.sleep(THREAD_SECONDS)
        return None

    async def _call(self, night: Night, sitting: Sitting) -> None:
        """Being mentioned in a thread also makes a person a member of it."""
        if shown := screens.call(await self._sender.words(night), night, sitting):
            await self._post_in_thread(night, sitting, shown, "call")
        await self._sender.note_sitting(night, sitting.table_id, called=True)

    async def _owes_messages(self, sitting: Sitting) -> bool:
        """The points belong below the table's last summary, unless that is stuck."""
        with suppress(Refusal):
            table = await self._tables.get(sitting.table_id)
            return table.undelivered and self._sender.clock.now() < table.since + _STUCK_SECONDS
        return False

    async def _report(self, night: Night, number: int, sitting: Sitting) -> None:
        shown = screens.report(await self._sender.words(night), night, number, sitting)
        await self._post_in_thread(night, sitting, shown, "report")
        await self._sender.note_sitting(night, sitting.table_id, reported=True)

    async def _post_in_thread(
        self, night: Night, sitting: Sitting, shown: Screen, what: str
    ) -> None:
        if sitting.thread_id and self._sender.may(night, permissions.TO_PLAY_IN_THREAD):
            try:
                await self._sender.post(sitting.thread_id, shown, f"{sitting.table_id} {what}")
            except discord.HTTPException as error:
                self._sender.give_up(night, error)


def _trouble_of(error: discord.HTTPException) -> Trouble:
    if error.code == ApiErrorCode.THREAD_LIMIT:
        return Trouble.THREAD_LIMIT
    return Trouble.PERMISSION if isinstance(error, discord.Forbidden) else Trouble.REFUSED
