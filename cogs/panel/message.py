"""One ephemeral message that shows a panel. It can be edited only through a token that lasts
15 minutes, so pushes are best effort, and any tap on it brings a new token."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus

import discord

from cogs.transport.components import Screen
from cogs.transport.errors import REQUEST_ERRORS, describe, is_transient
from cogs.transport.requests import REQUEST_TIMEOUT, respond
from cogs.transport.responder import Responder
from cogs.transport.send_queue import ANSWER, PUSH, SendQueue
from rummy_bot.support.clock import Clock

log = logging.getLogger(__name__)

_RETRY_SECONDS = (0.5, 2)
_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


class PanelMessage:
    """The message is in one of these states:

    - idle: no flag is set, and `update` begins an edit.
    - `sending`: an edit is under way, and `update` only asks for another after it.
    - `resurface`: the next edit posts the panel anew below the chat, and deletes this message.
    - `expired`: the token is about to run out, so the next edit is the last, and says so.
    - `final`: the message shows something that will never change, and needs no more edits.
    - `dead`: Discord refused the token, or the message now shows something else.
    """

    interaction: discord.Interaction
    issued_at: float

    def __init__(
        self,
        table_id: int,
        reply: Responder,
        clock: Clock,
        send_queue: SendQueue,
        draw: Callable[["PanelMessage"], Screen],
    ) -> None:
        self._table_id = table_id
        self._clock = clock
        self._send_queue = send_queue
        self._draw = draw
        message = reply.interaction.message
        self.message_id = message.id if message and reply.in_place else None
        self.sending = False
        self.dead = False
        self.final = False
        self._shown: Screen | None = None
        self._outdated = False
        self.take(reply)

    def shows(self, reply: Responder) -> bool:
        message = reply.interaction.message
        return message is not None and message.id == self.message_id

    def take(self, reply: Responder) -> None:
        """Edit through this interaction from now on. The next edit is its answer."""
        self.interaction, self.issued_at = reply.interaction, self._clock.now()
        self._unacknowledged = not reply.acknowledged
        self._priority_delay = ANSWER
        self._is_followup = self.resurface = self.expired = self.dead = False
        # The parsed message is most of an interaction's memory, and isn't needed again.
        reply.interaction.message = None

    async def update(self) -> bool:
        """Edits go one at a time, and the latest state wins. False if it couldn't be shown."""
        self._outdated = shown = True
        if self.sending:
            return True
        self.sending = True
        try:
            while self._outdated and not self.dead:
                if not self._unacknowledged:
                    await self._send_queue.wait(self._priority_delay)
                    if self.dead:
                        break
                self._outdated, self._priority_delay = False, PUSH
                shown = await self._send_persistently()
        finally:
            self.sending = False
        return shown and not self.dead

    async def _send_persistently(self) -> bool:
        for pause in (*_RETRY_SECONDS, None):
            interaction = self.interaction
            try:
                async with asyncio.timeout(REQUEST_TIMEOUT):
                    await self._send(interaction, self._draw(self))
            except REQUEST_ERRORS as error:
                log.warning("A panel of table %x failed: %s", self._table_id, describe(error))
                # Nobody knows what the message holds now, so the next edit uploads everything.
                self._shown = None
                if isinstance(error, discord.HTTPException) and error.status in _GONE:
                    self.dead = self.interaction is interaction
                if pause is None or not is_transient(error):
                    break
                await self._clock.sleep(pause)
            else:
                return True
        return False

    async def _send(self, interaction: discord.Interaction, new: Screen) -> None:
        same_pictures = self._shown is not None and self._shown.scenes == new.scenes
        if same_pictures and not self.resurface and await self._sent_bare(interaction, new):
            return
        if self._unacknowledged:
            await respond(interaction.response.defer)
            self._unacknowledged = False
        if self.resurface:
            await self._send_afresh(interaction, new)
        else:
            await self._edit(interaction, new, upload=True)

    async def _sent_bare(self, interaction: discord.Interaction, new: Screen) -> bool:
        """Edit with the pictures that are there. False if Discord wants them uploaded again."""
        try:
            if self._unacknowledged:
                sent = await respond(lambda: interaction.response.edit_message(view=new.view()))
                self._unacknowledged, self._shown = False, new
                return sent
            if new != self._shown:
                await self._edit(interaction, new, upload=False)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            return False
        return True

    async def _edit(self, interaction: discord.Interaction, new: Screen, upload: bool) -> None:
        files = new.files() if upload else discord.utils.MISSING
        editing: Awaitable[discord.Message]
        if self._is_followup and self.message_id:
            editing = interaction.followup.edit_message(
                self.message_id, view=new.view(), attachments=files
            )
        else:
            editing = interaction.edit_original_response(view=new.view(), attachments=files)
        self.message_id, self._shown = (await editing).id, new

    async def _send_afresh(self, interaction: discord.Interaction, new: Screen) -> None:
        old_id, was_followup = self.message_id, self._is_followup
        try:
            sent = await interaction.followup.send(
                view=new.view(), files=new.files(), ephemeral=True, wait=True
            )
        finally:
            # Whatever happened, it isn't sent twice.
            wanted, self.resurface = self.resurface, False
        with suppress(*REQUEST_ERRORS):
            if not wanted:
                # The player was quicker, and has found the old one.
                return await interaction.followup.delete_message(sent.id)
            self.message_id, self._is_followup, self._shown = sent.id, True, new
            if was_followup and old_id:
                await interaction.followup.delete_message(old_id)
            else:
                await interaction.delete_original_response()
