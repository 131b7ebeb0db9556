"""How to answer one interaction. This knows nothing of the bot or its games."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import cast

import discord

from cogs.transport.components import Screen, screen
from cogs.transport.posting import post
from cogs.transport.requests import REQUEST_TIMEOUT, respond, retry_once


def only(user_id: int | None) -> discord.AllowedMentions:
    users = [discord.Object(user_id)] if user_id else False
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        message = interaction.message
        # A tap on a private message changes that message; anything else gets a new one.
        self.in_place = message is not None and message.flags.ephemeral
        self.acknowledged = False
        self.owes_message = not self.in_place
        self._announced = 0

    async def defer(self) -> None:
        if not self.acknowledged:
            send = self.interaction.response.defer
            await respond(lambda: send(ephemeral=True, thinking=not self.in_place))
            self.acknowledged = True

    def answered(self) -> None:
        self.owes_message = False

    async def show(self, shown: Screen) -> None:
        """Make this the interaction's own private message."""
        edit = self.interaction.edit_original_response
        await retry_once(
            lambda: edit(view=shown.view(), attachments=shown.files()), REQUEST_TIMEOUT
        )
        self.answered()

    async def tell(self, said: Screen | str) -> None:
        """Answer privately, leaving the tapped message as it is."""
        shown = screen(said) if isinstance(said, str) else said
        if not self.acknowledged:
            send = self.interaction.response.send_message
            sent = await respond(
                lambda: send(view=shown.view(), files=shown.files(), ephemeral=True)
            )
            self.acknowledged = True
            if sent:
                return self.answered()
        if self.owes_message:
            return await self.show(shown)
        async with asyncio.timeout(REQUEST_TIMEOUT):
            await self.interaction.followup.send(
                view=shown.view(), files=shown.files(), ephemeral=True
            )

    async def withdraw(self) -> None:
        """The answer was given elsewhere, so take away the one that is being waited for."""
        async with asyncio.timeout(REQUEST_TIMEOUT):
            await self.interaction.delete_original_response()
        self.answered()

    async def announce(self, shown: Screen, ping: int | None = None) -> None:
        """Say something to everyone here, after the private answer.

        A follow-up shows as a reply to a message that nobody else can see, so it is used only
        where the bot may not post.
        """
        shown, interaction = replace(shown, pings=(ping,)) if ping else shown, self.interaction
        self._announced += 1
        if interaction.channel_id and _may_post(interaction):
            key = f"{interaction.id} {self._announced}"
            sending = partial(
                post, interaction.client, interaction.channel_id, shown, key, routine=False
            )
            return await retry_once(sending, REQUEST_TIMEOUT)
        async with asyncio.timeout(REQUEST_TIMEOUT):
            await interaction.followup.send(
                shown.content or discord.utils.MISSING,
                view=cast(discord.ui.View, shown.view()),
                files=shown.files(),
                allowed_mentions=shown.mentions(),
            )


def _may_post(interaction: discord.Interaction) -> bool:
    has = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = has.send_messages_in_threads if in_thread else has.send_messages
    return has.administrator or (has.view_channel and may_send)
