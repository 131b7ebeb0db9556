"""Keeps a night's one public message in step with it. The latest state wins."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from cogs.framework import posting
from cogs.framework.components import Part, Screen
from cogs.framework.errors import ApiErrorCode
from cogs.framework.uplink import Uplink
from cogs.nights.screens.board import board
from cogs.nights.sender import PASSING, Sender
from rummy_bot.nights.model import Night
from rummy_bot.support.alarms import Alarms
from rummy_bot.tables.changes.moment import Moment

EDIT_SECONDS = 3  # between two versions, so that a rush of sign-ups is one edit
_MOST_REPOSTS = 3  # in a round, so that we don't fight for ever with a bot that deletes messages
_TO_WRITE = ("view_channel", "send_messages")


class NightMessage:
    def __init__(self, sender: Sender, uplink: Uplink) -> None:
        self._sender = sender
        self._uplink = uplink
        self._night_of: LRUCache[int, int] = LRUCache(5000)  # by message
        self._reposts: LRUCache[tuple[int, int], int] = LRUCache(5000)
        self._doubted: set[int] = set()  # nights whose message may be older than is stored
        self.alarms = Alarms(sender.clock, self._deliver, "The message of night", PASSING)

    def changed(self, night: Night) -> None:
        if night.posts.message_id:
            self._night_of[night.posts.message_id] = night.id
        if not night.is_shown:
            self.alarms.set(night.id)

    async def deleted(self, message_ids: set[int]) -> None:
        for message_id in message_ids:
            if night_id := self._night_of.pop(message_id, None):
                await self._sender.nights.change(night_id, self._lost, message_id)

    def _lost(self, night: Night, _moment: Moment, message_id: int) -> Night:
        if night.posts.message_id != message_id or not night.stage.is_open:
            return night
        key = night.id, night.chapter
        reposts = self._reposts[key] = self._reposts.get(key, 0) + 1
        news = night.news + (reposts <= _MOST_REPOSTS)
        return replace(night, news=news, posts=replace(night.posts, message_id=None))

    async def _deliver(self, night_id: int) -> None:
        sender = self._sender
        if not (night := await sender.nights.find(night_id)):
            return None
        if night_id in self._doubted:
            self._doubted.remove(night_id)
            return await sender.note_posted(night, news=0)
        posts = night.posts
        if night.is_shown:
            return None
        try:
            if not sender.may(night, _TO_WRITE):
                await sender.note_posted(night, news=night.news, outdated_id=None)
            elif posts.outdated_id:
                await self._delete(night, posts.outdated_id)
            else:
                await self._show(night)
                await sender.clock.sleep(EDIT_SECONDS)
        except discord.HTTPException as error:
            sender.give_up(night, error)
            await sender.note_posted(night, news=night.news, outdated_id=None)
            await sender.end_if_homeless(night, error)

    async def _show(self, night: Night) -> None:
        words = await self._sender.words(night)
        shown = board(words, night)
        if shown.scenes and not self._sender.may(night, ("attach_files",)):
            shown = shown.as_text("")
        if not shown.scenes or self._uplink.takes_uploads(night.server_id):
            try:
                return await self._send(night, shown)
            except discord.HTTPException as error:
                if not self._uplink.is_upload_limit(night.server_id, error):
                    raise
        await self._send(night, shown.as_text(words("uploads-limited")))

    async def _send(self, night: Night, shown: Screen) -> None:
        sender, posts = self._sender, night.posts
        if posts.message_id and posts.chapter == night.chapter:
            try:
                await self._edit(night, posts.message_id, shown)
                return await sender.note_posted(night, news=night.news)
            except discord.HTTPException as error:
                if error.code not in (ApiErrorCode.UNKNOWN_MESSAGE, ApiErrorCode.OLD_MESSAGE):
                    raise
        key, is_first = f"{night.id} message {posts.messages_posted}", not posts.messages_posted
        sent = await sender.post(night.channel_id, shown, key, routine=not is_first)
        # After a crash the nonce may have brought back an earlier version, which an edit mends.
        is_current = _words_in(sent.parts) == _words_in(shown.parts)
        await sender.note_posted(
            night,
            message_id=sent.id,
            outdated_id=posts.message_id,
            messages_posted=posts.messages_posted + 1,
            chapter=night.chapter,
            news=night.news if is_current else posts.news,
        )

    async def _edit(self, night: Night, message_id: int, shown: Screen) -> None:
        sender = self._sender
        await sender.wait_turn()
        # An edit that was given up may still arrive, on top of a newer one.
        late = partial(self._doubt, night.id)
        await posting.edit(sender.client, night.channel_id, message_id, shown, late=late)

    def _doubt(self, night_id: int) -> None:
        self._doubted.add(night_id)
        self.alarms.set(night_id)

    async def _delete(self, night: Night, message_id: int) -> None:
        sender = self._sender
        await sender.wait_turn()
        with suppress(discord.NotFound, discord.Forbidden):
            await posting.delete(sender.client, night.channel_id, message_id)
        await sender.note_posted(night, outdated_id=None)


def _words_in(parts: list[Part]) -> list[str]:
    """A message's texts, and its pictures' alt texts."""
    return [
        text
        for part in parts
        for text in (
            (part.get("content") or part.get("description") or "").strip(),
            *_words_in(part.get("components") or part.get("items") or []),
        )
    ]
