"""One interaction: who it is from, how to answer it, and the one place where errors end."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum, StrEnum, auto
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import aiohttp
import discord

from cogs.ids import Garbled, read_id
from cogs.layout import Screen, screen
from cogs.screens.phrases import explain
from renderers.scenes import Look
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, language_of, words_in
from rummy_bot.storage.database import Unavailable
from rummy_bot.storage.people import Person, Server
from rummy_bot.storage.state import NO_SERVER
from rummy_bot.tables.reasons import No
from rummy_bot.tables.seats import Guest
from rummy_bot.tables.tools import log_failure

if TYPE_CHECKING:
    from cogs.bot import RummyBot

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Interaction: TypeAlias = discord.Interaction["RummyBot"]

TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All the ways in which a request to Discord fails. A time-out is an `OSError`."""

PATIENCE = 15  # seconds for one request, discord.py's own retries included
_ACKNOWLEDGING = 5  # seconds; Discord allows 3, and a player's later taps wait for this one


class Code(IntEnum):
    """Discord's JSON error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    OLD_MESSAGE = 30046
    ALREADY_ACKNOWLEDGED = 40060
    ARCHIVED = 50083
    LOCKED = 160005


class Cannot(StrEnum):
    """Refusals that are about Discord."""

    BUTTON_UNKNOWN = auto()
    BROKEN = auto()
    RESTARTING = auto()
    DISCORD_FAILED = auto()
    PERMISSION = auto()
    THREAD_LOCKED = auto()
    TOO_MANY_THREADS = auto()
    NO_GAME_HERE = auto()
    GAME_ELSEWHERE = auto()
    SERVER_ONLY = auto()
    PRIVATE_NEEDS_CHANNEL = auto()
    INVITE_BOT = auto()
    FRIEND_CANNOT_SEE = auto()
    CANNOT_SEE = auto()
    VOICE_OFF = auto()
    ADMIN_ONLY = auto()


def describe(trouble: Exception) -> str:
    """For the log. An error's own text may hold an address, and so a token."""
    if isinstance(trouble, discord.HTTPException):
        return f"HTTP {trouble.status}, code {trouble.code}"
    return type(trouble).__name__


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(trouble: Exception) -> bool:
    """Whether the same request may succeed later."""
    if not isinstance(trouble, discord.HTTPException):
        return True
    return (
        trouble.status == HTTPStatus.TOO_MANY_REQUESTS
        or trouble.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    )


async def patiently(request: Awaitable[Answer], late: Callable[[], object] | None = None) -> Answer:
    """Stop waiting without cancelling, which could leave discord.py's global rate limit shut.

    `late` is called when a request that was given up ends after all.
    """
    task = asyncio.ensure_future(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        async with asyncio.timeout(PATIENCE):
            return await asyncio.shield(task)
    except TimeoutError:
        if late and not task.done():
            task.add_done_callback(lambda done: done.cancelled() or late())
        raise


async def _twice(request: Callable[[], Awaitable[object]], seconds: float) -> None:
    """For a request that is safe to repeat. discord.py repeats none after a lost connection."""
    try:
        async with asyncio.timeout(seconds):
            await request()
    except (aiohttp.ClientError, OSError):
        async with asyncio.timeout(PATIENCE):
            await request()


async def respond(first_response: Callable[[], Awaitable[object]]) -> bool:
    """False if the interaction had one already: a request that seemed to fail may have arrived."""
    try:
        await _twice(first_response, _ACKNOWLEDGING)
    except discord.HTTPException as error:
        if error.code != Code.ALREADY_ACKNOWLEDGED:
            raise
        return False
    return True


def only(user_id: int | None) -> discord.AllowedMentions:
    users = [discord.Object(user_id)] if user_id else False
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


def as_refusal(error: Exception, table_id: int = 0) -> Refusal:
    """What to tell the player about anything that went wrong."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Garbled):
        return Refusal(Cannot.BUTTON_UNKNOWN)
    what = f"An interaction at table {table_id:x}" if table_id else "An interaction"
    if isinstance(error, Unavailable):
        log.warning("%s found the database unavailable: %s", what, error)
        return Refusal(No.NOT_STORED)
    if isinstance(error, TROUBLE):
        log.warning("%s failed at Discord: %s", what, describe(error))
        return Refusal(Cannot.DISCORD_FAILED)
    log_failure(log, f"{what} failed", error)
    return Refusal(Cannot.BROKEN)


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


def is_dead_token(error: Exception) -> bool:
    """Such a token is never tried again: Discord bans an address for too many refusals."""
    return isinstance(error, discord.HTTPException) and (
        error.status == HTTPStatus.UNAUTHORIZED
        or error.code in (Code.UNKNOWN_WEBHOOK, Code.UNKNOWN_INTERACTION)
    )
