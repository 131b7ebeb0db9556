"""Keeps a night's one public message in step with it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from cogs.framework.delivery import Courier, RepostLimit
from cogs.nights.screens.board import board
from cogs.nights.sender import NightSender
from rummy_bot.nights.model import Night, Stage
from rummy_bot.nights.service import NightService
from rummy_bot.tables.changes.moment import Moment

# The pause after each version turns a rush of sign-ups into one edit.
EDIT_SECONDS = 3


class NightMessage(NightSender):
    subject = "The message"

    def __init__(self, courier: Courier, nights: NightService) -> None:
        super().__init__(courier, nights)
        self._night_by_message: LRUCache[int, int] = LRUCache(5000)
        self._reposts = RepostLimit()
        self._corrections = courier.alarms(self._correct, "A correction of night")

    def changed(self, night: Night) -> None:
        if night.posts.message_id:
            self._night_by_message[night.posts.message_id] = night.id
        super().changed(night)

    async def deleted(self, message_ids: set[int]) -> None:
        for message_id in message_ids:
            if night_id := self._night_by_message.pop(message_id, None):
                await self._nights.change(night_id, self._without_message, message_id)

    def _without_message(self, night: Night, _moment: Moment, message_id: int) -> Night:
        if night.posts.message_id != message_id or not night.stage.is_open:
            return night
        news = night.news + self._reposts.allows((night.id, night.chapter))
        return replace(night, news=news, posts=replace(night.posts, message_id=None))

    def _is_due(self, night: Night) -> bool:
        return not night.is_shown

    async def _send(self, night: Night) -> None:
        try:
            if not self._may(night, ("view_channel", "send_messages")):
                await self._store_posts(night, news=night.news, outdated_id=None)
            elif outdated_id := night.posts.outdated_id:
                with suppress(discord.NotFound, discord.Forbidden):
                    await self._courier.delete(night, outdated_id)
                await self._store_posts(night, outdated_id=None)
            else:
                await self._show(night)
                await self._clock.sleep(EDIT_SECONDS)
        except discord.HTTPException as error:
            self._give_up_if_final(night, error)
            await self._store_posts(night, news=night.news, outdated_id=None)
            await self._end_if_channel_is_gone(night, error)

    async def _show(self, night: Night) -> None:
        posts, words = night.posts, await self._courier.words(night)
        shown = board(words, await self._nights.as_shown(night))
        if shown.scenes and not self._may(night, ("attach_files",)):
            shown = shown.as_text("")
        message_id = posts.message_id if posts.chapter == night.chapter else None
        late = partial(self._corrections.set, night.id)
        edited = message_id and await self._courier.edit(night, message_id, shown, late)
        # A podium that somebody has deleted is not posted again.
        if edited or (message_id and night.stage is Stage.FINISHED):
            return await self._store_posts(night, news=night.news)
        key = f"{night.id} message {posts.messages_posted}"
        await self._store_posts(
            night,
            message_id=await self._courier.post(
                night, shown, key, routine=posts.messages_posted > 0
            ),
            outdated_id=posts.message_id,
            messages_posted=posts.messages_posted + 1,
            chapter=night.chapter,
            news=night.news,
        )

    async def _correct(self, night_id: int) -> None:
        """Edit the message again, because a late edit may have put an older version into it."""
        await self._nights.change(night_id, lambda night, _: replace(night, news=night.news + 1))
