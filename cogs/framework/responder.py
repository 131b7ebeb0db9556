"""How to answer one interaction. This knows nothing of the bot or its games.

The answer itself is the first response, which saves the person a round trip. The interaction is
deferred only if the answer may not make Discord's three seconds.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from enum import Enum, auto
from functools import partial

import discord

from cogs.framework.components import Screen, screen
from cogs.framework.conditions import DiscordConditions
from cogs.framework.errors import (
    REQUEST_ERRORS,
    ApiErrorCode,
    MissedDeadline,
    code_of,
    describe,
    is_transient,
)
from cogs.framework.payloads import Sent
from cogs.framework.permissions import may_write
from cogs.framework.posting import post
from cogs.framework.requests import retry_if_cut_off
from cogs.framework.tokens import RESPONSE_TIMEOUT, Token
from rummy_bot.locales import Words

log = logging.getLogger(__name__)

DEFER_AFTER = 1.0
"""Seconds after a tap at which it is deferred. The other two are left for reaching Discord."""


class ResponseState(Enum):
    WAITING = auto()  # No first response has been sent.
    ACKNOWLEDGED = auto()
    MISSED = auto()  # The deadline has passed, so the token is worthless.


class Responder:
    def __init__(
        self, interaction: discord.Interaction, conditions: DiscordConditions, words: Words
    ) -> None:
        self.interaction = interaction
        self.conditions = conditions
        self.words = words
        message = interaction.message
        # A tap on a private message changes that message; anything else gets a new one.
        self.in_place = message is not None and message.flags.ephemeral
        self.message_id = message.id if message and self.in_place else None
        self.owes_message = not self.in_place
        self.state = ResponseState.WAITING
        self.when_answered: Callable[[], object] | None = None
        self.token = Token(
            interaction.client,
            conditions.clock,
            interaction.id,
            interaction.application_id,
            interaction.token,
            conditions.clock.monotonic() - (age := conditions.age_of(interaction.id)),
        )
        self.is_old = age >= DEFER_AFTER
        # A panel that is still editing the tapped message holds this lock, and `show` waits.
        self.other_edits: asyncio.Lock | None = None
        self._first_response = asyncio.Lock()
        self._defer_timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[bool] | None = None
        self._announced = 0

    def defer_when_late(self) -> None:
        if self._defer_timer is None and self.state is ResponseState.WAITING:
            left = self.token.issued_at + DEFER_AFTER - self.conditions.clock.monotonic()
            self._defer_timer = asyncio.get_running_loop().call_later(
                left, self._defer_in_background
            )

    async def defer(self) -> None:
        """Acknowledge now, unless that has been done. Raises `MissedDeadline` if it is too late."""
        await self._send_first_response(partial(self.token.defer, in_place=self.in_place))
        if self.state is ResponseState.MISSED:
            raise MissedDeadline

    async def try_to_defer(self) -> bool:
        try:
            await self.defer()
        except REQUEST_ERRORS as error:
            log.warning("An acknowledgement failed: %s", describe(error))
            return False
        return True

    async def finish(self) -> None:
        """Acknowledge the interaction if `defer_when_late` was called and no answer followed."""
        if self._defer_timer:
            self._defer_timer.cancel()
            if self.state is ResponseState.WAITING:
                await self.try_to_defer()

    async def respond(self, shown: Screen, kept: Sent | None = None) -> Sent | None:
        """Make this the first response. Returns None if the interaction can no longer take one."""
        sent = await self._send_first_response(
            partial(self.token.respond, shown, kept, in_place=self.in_place)
        )
        self.owes_message = self.owes_message and not sent
        return sent

    async def open_form(self, form: discord.ui.Modal) -> None:
        """Show a form. It must be the first response, so call this before anything slow."""

        async def send() -> None:
            async with asyncio.timeout(RESPONSE_TIMEOUT):
                sending = partial(self.interaction.response.send_modal, form)
                await retry_if_cut_off(self.conditions.clock, sending)

        form.stop()
        await self._send_first_response(send)

    def answer_separately(self) -> None:
        """Answer a tap on a private message with a new one. Call this before `Context.begin`."""
        if self.state is ResponseState.WAITING and not self._first_response.locked():
            self.in_place, self.message_id, self.owes_message = False, None, True

    def answered(self) -> None:
        self.owes_message = False
        if self.when_answered:
            self.when_answered()

    async def show(self, shown: Screen) -> None:
        """Make this the interaction's own private message."""
        async with self.other_edits or nullcontext():
            await self._with_text_for_pictures(self._show, shown)
        self.answered()

    async def tell(self, said: Screen | str, *, last: bool = False) -> None:
        """Answer privately, leaving the tapped message as it is.

        With `last`, the answer may be the first response, which saves a request. The token can
        then no longer edit the tapped message.
        """
        shown = screen(said) if isinstance(said, str) else said
        if last:
            self.answer_separately()
        if self.owes_message:
            return await self.show(shown)
        await self.defer()
        await self._with_text_for_pictures(self.token.follow_up, shown)
        self.answered()

    async def announce(self, shown: Screen) -> int:
        """Say something to everyone here, after the private answer, and give the message's id.

        A follow-up shows as a reply to a message that nobody else can see, so it is used only
        where the bot may not post.
        """
        interaction = self.interaction
        self._announced += 1
        if interaction.channel_id and may_write(interaction.app_permissions, interaction.channel):
            key = f"{interaction.id} {self._announced}"
            posting = partial(
                post, interaction.client, interaction.channel_id, key=key, routine=False
            )

            def send(each: Screen) -> Awaitable[Sent]:
                return retry_if_cut_off(self.conditions.clock, partial(posting, each), attempts=2)

            return (await self._with_text_for_pictures(send, shown)).id
        await self.defer()
        follow_up = partial(self.token.follow_up, private=False)
        return (await self._with_text_for_pictures(follow_up, shown)).id

    def _defer_in_background(self) -> None:
        if self.state is ResponseState.WAITING:
            self._deferring = asyncio.create_task(self.try_to_defer())

    async def _send_first_response(
        self, respond: Callable[[], Awaitable[Sent | None]]
    ) -> Sent | None:
        async with self._first_response:
            if self.state is not ResponseState.WAITING:
                return None
            try:
                sent = await respond()
            except discord.HTTPException as error:
                if error.code == ApiErrorCode.UNKNOWN_INTERACTION:
                    log.warning("An interaction's first response came too late")
                    self.state = ResponseState.MISSED
                elif error.code == ApiErrorCode.ALREADY_ACKNOWLEDGED:
                    # An earlier attempt arrived, although it seemed to fail.
                    self.state = ResponseState.ACKNOWLEDGED
                else:
                    raise
                return None
            self.state = ResponseState.ACKNOWLEDGED
            return sent

    async def _show(self, shown: Screen) -> Sent:
        try:
            is_risky = shown.filenames() and self.conditions.uploads_are_slow
            if not is_risky and (sent := await self.respond(shown)):
                return sent
        except REQUEST_ERRORS as error:
            if not is_transient(error) and code_of(error) != ApiErrorCode.UNKNOWN_MESSAGE:
                raise
        await self.defer()
        try:
            return await self.token.edit(shown)
        except discord.NotFound as error:
            if error.code != ApiErrorCode.UNKNOWN_MESSAGE:
                raise
        # The tapped message was deleted while the tap was on its way.
        return await self.token.follow_up(shown)

    async def _with_text_for_pictures(
        self, send: Callable[[Screen], Awaitable[Sent]], shown: Screen
    ) -> Sent:
        """If Discord refuses the upload, the pictures' alt texts stand in."""
        if not shown.filenames():
            return await send(shown)
        server_id = self.interaction.guild_id or 0
        if self.conditions.takes_uploads(server_id):
            try:
                with self.conditions.uploading():
                    return await send(shown)
            except discord.HTTPException as error:
                may_attach = self.interaction.app_permissions.attach_files
                if not self.conditions.is_refused_upload(server_id, error, may_attach=may_attach):
                    raise
                log.warning("An upload was refused: %s", describe(error))
        return await send(shown.as_text(self.words("uploads-limited")))
