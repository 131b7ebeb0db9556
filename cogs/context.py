"""One interaction: who it is from, how to answer it, and the one place where errors end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeAlias

import discord

from cogs.screens.phrases import explain
from cogs.transport.components import Screen, screen
from cogs.transport.custom_ids import Garbled, read_id
from cogs.transport.errors import (
    TROUBLE,
    Cannot,
    as_refusal,
    describe,
    is_dead_token,
)
from cogs.transport.requests import PATIENCE, _twice, respond
from renderers.scenes import Look
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, language_of, words_in
from rummy_bot.model.channels import NO_SERVER
from rummy_bot.model.errors import No
from rummy_bot.model.profiles import Person, Server
from rummy_bot.tables.changes.seats import Guest

if TYPE_CHECKING:
    from cogs.bot import RummyBot

log = logging.getLogger(__name__)

Interaction: TypeAlias = discord.Interaction["RummyBot"]


def only(user_id: int | None) -> discord.AllowedMentions:
    users = [discord.Object(user_id)] if user_id else False
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


class Visit:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot: RummyBot = interaction.client
        self.club = self.bot.club
        self.user_id = interaction.user.id
        self.server_id = interaction.guild_id or NO_SERVER
        self.channel_id = interaction.channel_id or 0
        self.person = self.club.profiles.known(self.user_id) or Person(None, self.user_id)
        message = interaction.message
        # A tap on a private message changes that message; anything else gets a new one.
        self.in_place = message is not None and message.flags.ephemeral
        data: Any = interaction.data or {}
        self.tap = read_id(str(data.get("custom_id", "")))
        self.acknowledged = False
        self.owes_message = not self.in_place

    @property
    def words(self) -> Words:
        return words_in(self.person.settings.language or language_of(self.interaction.locale.value))

    @property
    def look(self) -> Look:
        return Look(self.words.courts, self.person.settings.four_colours)

    @property
    def values(self) -> list[str]:
        data: Any = self.interaction.data
        return [str(value) for value in data.get("values", ())]

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Garbled
        return self.values[0]

    async def server(self) -> Server:
        return await self.club.profiles.server(self.server_id)

    async def guest(self, user: discord.abc.User | None = None) -> Guest:
        """The visitor, or a friend of theirs, ready to be seated."""
        user = user or self.interaction.user
        person = await self.club.profiles.enrolled(user.id)
        assert person.id is not None
        return Guest(
            person.id, user.id, user.display_name, person.settings.language or self.words.language
        )

    async def acknowledge(self) -> None:
        if not self.acknowledged:
            defer = self.interaction.response.defer
            await respond(lambda: defer(ephemeral=True, thinking=not self.in_place))
            self.acknowledged = True

    async def begin(self) -> None:
        """Acknowledge before anything that could be slow."""
        await self.acknowledge()
        self.person = await self.club.profiles.person(self.user_id)

    def answered(self) -> None:
        self.owes_message = False

    async def show(self, shown: Screen) -> None:
        """Make this the interaction's own private message."""
        edit = self.interaction.edit_original_response
        await _twice(lambda: edit(view=shown.view(), attachments=shown.files()), PATIENCE)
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
        async with asyncio.timeout(PATIENCE):
            await self.interaction.followup.send(
                view=shown.view(), files=shown.files(), ephemeral=True
            )

    async def withdraw(self) -> None:
        """The answer was given elsewhere, so take away the one that is being waited for."""
        async with asyncio.timeout(PATIENCE):
            await self.interaction.delete_original_response()
        self.answered()

    async def announce(self, shown: Screen, ping: int | None = None) -> None:
        """Say something to everyone here, after the private answer."""
        mentions = only(ping)
        async with asyncio.timeout(PATIENCE):
            await self.interaction.followup.send(view=shown.view(), allowed_mentions=mentions)


async def receive(interaction: Interaction, handle: Callable[[Visit], Awaitable[None]]) -> None:
    """Whatever goes wrong in `handle`, the visitor gets a plain private answer."""
    visit = Visit(interaction)
    bot = visit.bot
    bot.visits.include_current()
    try:
        with bot.metrics.tap_seconds.time():
            if bot.stopping:
                raise Refusal(Cannot.RESTARTING)
            if not bot.club.taps.allows(visit.user_id):
                raise Refusal(No.TOO_MANY_TAPS)
            await handle(visit)
    except Exception as error:
        refusal = as_refusal(error, visit.tap.table_id if visit.tap else 0)
        if is_dead_token(error):
            return
        try:
            await visit.tell(explain(visit.words, refusal))
        except TROUBLE as trouble:
            log.warning("An answer didn't arrive: %s", describe(trouble))
