"""One ephemeral message that shows a panel. It can be edited only through a token that lasts
15 minutes, so pushes are best effort, and any tap on it brings a new token."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from http import HTTPStatus

import discord

from cogs.framework.components import Screen
from cogs.framework.conditions import FileKeeping
from cogs.framework.errors import (
    REQUEST_ERRORS,
    ApiErrorCode,
    code_of,
    describe,
    is_transient,
    refuses_emoji,
    refuses_kept_files,
)
from cogs.framework.payloads import Sent
from cogs.framework.permissions import lacking_here
from cogs.framework.responder import Responder, ResponseState
from cogs.framework.send_queue import ANSWER, PUSH, SendQueue
from cogs.framework.tokens import Token
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import language_of
from rummy_bot.support.retries import retry

log = logging.getLogger(__name__)

_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_TEXT_SECONDS = 60  # After Discord has refused its picture, a panel shows text for this long.


class MessageState(Enum):
    LIVE = auto()  # Answers and pushes edit the message.
    BURIED = auto()  # Chat has pushed it out of sight, so the next push posts it anew.
    MOVING = auto()  # It is being posted anew, and taps on the old one are answered on the new.
    EXPIRING = auto()  # The token is about to run out, so the next edit is the last, and says so.
    CLOSED = auto()  # It is never edited again.


class MessageEvent(Enum):
    TAPPED = auto()
    FOUND_BURIED = auto()
    MOVE_BEGAN = auto()
    MOVE_ENDED = auto()
    TOKEN_AGED = auto()
    LOST = auto()  # Discord refused the token, or the message now shows something else.


# Any other event leaves the state as it is. So a tap calls off a move that hasn't begun, and
# nothing calls off one that has, or reopens a closed message.
_NEXT = {
    (MessageState.LIVE, MessageEvent.FOUND_BURIED): MessageState.BURIED,
    (MessageState.BURIED, MessageEvent.TAPPED): MessageState.LIVE,
    (MessageState.BURIED, MessageEvent.MOVE_BEGAN): MessageState.MOVING,
    (MessageState.MOVING, MessageEvent.MOVE_ENDED): MessageState.LIVE,
    (MessageState.LIVE, MessageEvent.TOKEN_AGED): MessageState.EXPIRING,
    (MessageState.BURIED, MessageEvent.TOKEN_AGED): MessageState.EXPIRING,
    (MessageState.EXPIRING, MessageEvent.TAPPED): MessageState.LIVE,
    **{(state, MessageEvent.LOST): MessageState.CLOSED for state in MessageState},
}


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a panel needs of its latest interaction, which is too large to keep for everyone."""

    channel_id: int
    language: str
    missing: Refusal | None  # It names the permissions that a game lacks in this channel.
    may_attach: bool

    @staticmethod
    def of(interaction: discord.Interaction) -> "Surroundings":
        return Surroundings(
            interaction.channel_id or 0,
            language_of(interaction.locale.value),
            lacking_here(interaction),
            interaction.app_permissions.attach_files,
        )


class PanelMessage:
    """The Discord message that shows a panel.

    Its requests go one at a time, and each shows the panel as it is when it is sent.
    """

    def __init__(
        self,
        table_id: int,
        reply: Responder,
        send_queue: SendQueue,
        draw: Callable[["PanelMessage"], Screen],
        drop_emojis: Callable[[], None],
    ) -> None:
        self.state = MessageState.LIVE
        self.message_id = reply.message_id
        self.surroundings = Surroundings.of(reply.interaction)
        self.token: Token | None = None
        self._table_id = table_id
        self._server_id = reply.interaction.guild_id or 0
        self._text_until = -math.inf
        self._conditions = reply.conditions
        self._send_queue = send_queue
        self._make_screen = draw
        self._drop_emojis = drop_emojis
        self._turn = asyncio.Lock()
        self._shown: Sent | None = None
        # An edit that got no answer may still arrive and replace the files, and their ids.
        self._sure_of_files = True
        self._latest_tap = 0
        self._outdated = False
        # These belong to the message that this one replaced. The token is kept to delete it.
        self._former_id: int | None = None
        self._former: Token | None = None

    @property
    def is_editable(self) -> bool:
        return self.token is not None and self.state is not MessageState.CLOSED

    @property
    def has_former(self) -> bool:
        return self._former is not None

    @property
    def takes_uploads(self) -> bool:
        was_refused = self._conditions.clock.monotonic() < self._text_until
        return not was_refused and self._conditions.takes_uploads(self._server_id)

    def on(self, event: MessageEvent) -> None:
        self.state = _NEXT.get((self.state, event), self.state)

    def shows(self, reply: Responder) -> bool:
        """Whether the tap was on this message, or on the one that it has replaced."""
        return (
            self.state is not MessageState.CLOSED
            and reply.message_id is not None
            and reply.message_id in (self.message_id, self._former_id)
        )

    def vacate(self, reply: Responder) -> None:
        """Stop using the tapped message, which is about to show something else."""
        reply.other_edits = self._turn
        if reply.message_id == self._former_id:
            self._former_id = self._former = None
        else:
            self.on(MessageEvent.LOST)

    async def answer(self, reply: Responder) -> bool:
        """Show the panel in answer to this interaction. False if it couldn't be shown."""
        self.surroundings = Surroundings.of(reply.interaction)
        self._latest_tap = reply.interaction.id
        await self._send_queue.wait(ANSWER)
        return await self._persistently(lambda: self._answer(reply))

    async def push(self, priority_delay: float = PUSH) -> bool:
        """Bring the message up to date. Of pushes that pile up, the first shows all the news."""
        self._outdated = True
        await self._send_queue.wait(priority_delay)
        return await self._persistently(self._push)

    def replaces(self, previous: "PanelMessage") -> None:
        """Take the place of another message, which `delete_former` will then delete."""
        if previous.is_editable:
            self._former, self._former_id = previous.token, previous.message_id
        previous.on(MessageEvent.LOST)

    async def retire(self, notice: Screen) -> None:
        """Say that the panel is now in another message. This one is never edited again."""
        async with self._turn:
            if self.token is None or not self.is_editable:
                return
            self.on(MessageEvent.LOST)
            try:
                await self.token.edit(notice)
            except REQUEST_ERRORS as error:
                # The person may have dismissed it, and otherwise any tap on it still works.
                if code_of(error) != ApiErrorCode.UNKNOWN_MESSAGE:
                    log.warning("An older panel couldn't be marked: %s", describe(error))

    async def delete_former(self) -> None:
        """Call this only while no tap is in hand."""
        if (former := self._former) is None:
            return
        self._former = None
        try:
            await former.delete()
        except REQUEST_ERRORS as error:
            if code_of(error) != ApiErrorCode.UNKNOWN_MESSAGE:
                # It stays in sight, so a tap on it must be answered there.
                self._former_id = None

    async def _persistently(self, send: Callable[[], Awaitable[None]]) -> bool:
        attempt, clock = partial(self._attempt, send), self._conditions.clock
        try:
            return await retry(clock, attempt, when=is_transient, attempts=3, first_pause=0.5)
        except REQUEST_ERRORS:
            return False

    async def _attempt(self, send: Callable[[], Awaitable[None]]) -> bool:
        """Send the panel.

        If Discord refuses a picture or an emoji, send it again at once without.
        """
        may_have_emojis = True
        while True:
            async with self._turn:
                if self.state is MessageState.CLOSED:
                    return False
                took_uploads = self.takes_uploads
                try:
                    await send()
                    return self.is_editable
                except REQUEST_ERRORS as error:
                    log.warning("A panel of table %x failed: %s", self._table_id, describe(error))
                    # Nobody knows what the message holds now, so the next edit uploads.
                    had_files, self._shown = self._shown is not None, None
                    if may_have_emojis and refuses_emoji(error):
                        self._drop_emojis()
                        may_have_emojis = False
                        continue
                    refused = self._conditions.is_refused_upload(self._server_id, error)
                    if had_files and refuses_kept_files(error):
                        continue
                    if refused and took_uploads:
                        self._text_until = self._conditions.clock.monotonic() + _TEXT_SECONDS
                        continue
                    if isinstance(error, discord.HTTPException) and error.status in _GONE:
                        self.token = None
                    self._sure_of_files &= isinstance(error, discord.HTTPException)
                    raise

    async def _answer(self, reply: Responder) -> None:
        if reply.message_id is not None and reply.message_id == self._former_id:
            await reply.try_to_defer()
            return await self._edit(self._draw())
        if reply.state is ResponseState.WAITING and self._may_respond_with(new := self._draw()):
            try:
                self._shown = await self._write(reply.respond, new)
            except discord.HTTPException as error:
                # After a refusal the tap is acknowledged, and an edit uploads everything.
                limited = error.code == ApiErrorCode.UPLOADS_LIMITED
                if is_transient(error) or limited or refuses_emoji(error):
                    raise
                self._shown = None
            if self._shown:
                self.token, self.message_id = reply.token, self._shown.id
                return None
        # After a missed deadline the message's previous token can still edit it.
        if await reply.try_to_defer():
            self.token = reply.token
            if reply.interaction.id != self._latest_tap:
                return None  # The answer to the later tap will show this one's result too.
        try:
            # This is sent even if nothing has changed, because only an edit resets a menu.
            await self._edit(self._draw())
        except discord.NotFound as error:
            if error.code != ApiErrorCode.UNKNOWN_MESSAGE or self.token is not reply.token:
                raise
            await self._post(reply.token)

    async def _push(self) -> None:
        if self.state is MessageState.BURIED and self.token:
            return await self._move(self.token)
        if self._shown and not self._outdated:
            return None
        new = self._draw()
        if not (self._shown and self._shown.shows(new)):
            await self._edit(new)
        return None

    async def _move(self, token: Token) -> None:
        self.on(MessageEvent.MOVE_BEGAN)
        self._former_id = self.message_id
        try:
            await self._post(token)
        except BaseException:
            # It may have arrived, so it isn't sent again, and the old message stays the panel.
            if self._former_id is None:
                self.on(MessageEvent.LOST)
            self._former_id = None
            raise
        finally:
            self.on(MessageEvent.MOVE_ENDED)
        self._former = token if self._former_id else None

    async def _post(self, token: Token) -> None:
        with self._conditions.uploading():
            self._shown = await token.follow_up(self._draw())
        self.message_id, self._sure_of_files = self._shown.id, True
        self.token = replace(token, message=self._shown.id)

    async def _edit(self, new: Screen) -> None:
        if self.token:
            self._shown = await self._write(self.token.edit, new)
            self.message_id = self._shown.id if self._shown else None

    async def _write(
        self, send: Callable[[Screen, Sent | None], Awaitable[Sent | None]], new: Screen
    ) -> Sent | None:
        if kept := self._kept_for(new):
            with self._conditions.keeping_files(sure_of_ids=self._sure_of_files):
                return await send(new, kept)
        if not new.scenes:
            return await send(new, None)
        with self._conditions.uploading():
            return await send(new, None)

    def _draw(self) -> Screen:
        self._outdated = False
        return self._make_screen(self)

    def _kept_for(self, new: Screen) -> Sent | None:
        may_keep = self._conditions.file_keeping in (FileKeeping.WORKS, FileKeeping.UNKNOWN)
        return self._shown if may_keep and self._shown and self._shown.holds_files_of(new) else None

    def _may_respond_with(self, new: Screen) -> bool:
        """Whether this may be the first response, which must not be refused or slow because there
        may be no second try.
        """
        if self._kept_for(new):
            return self._conditions.file_keeping is FileKeeping.WORKS
        return not (new.scenes and self._conditions.uploads_are_slow)
