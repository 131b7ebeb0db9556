"""The context of one interaction: who sent it, the services it uses, and its error handling."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs.framework.components import Screen, link, row, screen
from cogs.framework.conditions import DiscordConditions
from cogs.framework.custom_ids import BadCustomId, Tap, read_id
from cogs.framework.delivery import Courier
from cogs.framework.errors import (
    REQUEST_ERRORS,
    DiscordCode,
    as_refusal,
    describe,
    is_dead_token,
)
from cogs.framework.metrics import Metrics
from cogs.framework.permissions import invite_link, is_without_bot
from cogs.framework.portraits import remember
from cogs.framework.responder import Responder
from cogs.framework.send_queue import SendQueue
from cogs.framework.wording import explain
from renderers.scenes import Look
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, language_of, words_in
from rummy_bot.model.channels import NO_SERVER
from rummy_bot.model.errors import TableCode
from rummy_bot.model.profiles import Person, Server
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.services.container import Services

log = logging.getLogger(__name__)


Kind = TypeVar("Kind")
Route = Callable[["Context", Tap], Awaitable[None]]


@dataclass(slots=True)
class App:
    """What the extensions of the running bot share, and what each has registered."""

    client: discord.Client
    services: Services
    metrics: Metrics
    conditions: DiscordConditions
    rummy: app_commands.Group
    send_queue: SendQueue = field(default_factory=SendQueue)
    in_flight: TaskSet = field(default_factory=TaskSet)
    routes: dict[str, Route] = field(default_factory=dict)
    parts: dict[type, Any] = field(default_factory=dict)
    busy_pages: set[tuple[int, int]] = field(default_factory=set)  # `once` keeps these.
    stopping: bool = False
    courier: Courier = field(init=False)

    def __post_init__(self) -> None:
        self.courier = Courier(self.client, self.services, self.send_queue, self.conditions)

    def part(self, kind: type[Kind]) -> Kind:
        """The object of this class that an extension has provided."""
        found: Kind = self.parts[kind]
        return found


class Context:
    """Who is asking, from where, and what they chose. `reply` answers them."""

    def __init__(self, app: App, interaction: discord.Interaction) -> None:
        self.app = app
        self.services = app.services
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.server_id = interaction.guild_id or NO_SERVER
        self.channel_id = interaction.channel_id or 0
        self.person = self.services.profiles.known(self.user_id) or Person(None, self.user_id)
        self.reply = Responder(interaction, app.conditions, self.words)
        data: Any = interaction.data or {}
        self.tap = read_id(str(data.get("custom_id", "")))

    @property
    def words(self) -> Words:
        return words_in(self.person.settings.language or language_of(self.interaction.locale.value))

    @property
    def look(self) -> Look:
        settings = self.person.settings
        return Look(self.words.courts, settings.four_colours, settings.large_cards)

    @property
    def values(self) -> list[str]:
        data: Any = self.interaction.data
        return [str(value) for value in data.get("values", ())]

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise BadCustomId
        return self.values[0]

    @property
    def submitted(self) -> bool:
        """Whether this is a form coming back, and not the tap that opens it."""
        return self.interaction.type is discord.InteractionType.modal_submit

    @property
    def form(self) -> dict[str, str]:
        """What was typed or picked in each field of a form. Empty fields are left out."""
        return {name: values[0] for name, values in _filled(self.interaction.data).items()}

    def ticked(self, name: str) -> list[str]:
        """The values of the ticked checkboxes in this field of a form."""
        return _filled(self.interaction.data).get(name, [])

    def part(self, kind: type[Kind]) -> Kind:
        return self.app.part(kind)

    async def server(self) -> Server:
        return await self.services.profiles.server(self.server_id)

    async def server_words(self) -> Words:
        """The language for a public message that belongs to no table."""
        return words_in((await self.server()).language or self.words.language)

    def require_server(self) -> None:
        if not self.server_id:
            raise Refusal(DiscordCode.SERVER_ONLY)

    def require_admin(self) -> None:
        """Refuse anyone who isn't an admin.

        Discord hides admin commands, but a server can undo that.
        """
        has = self.interaction.permissions
        if not self.server_id or not (has.manage_guild or has.administrator):
            raise Refusal(DiscordCode.ADMIN_ONLY)

    async def guest(self, user: discord.abc.User | None = None) -> Guest:
        """The person asking, or a friend of theirs, ready to be seated.

        Every way to play begins here. Raises `Refusal` if they may not play on this server.
        """
        friend_name, user = user.display_name if user else None, user or self.interaction.user
        self.services.access.require(self.server_id, user.id, friend_name)
        remember(user, self.app.in_flight)
        person = await self.services.profiles.enrolled(user.id)
        assert person.id is not None
        return Guest(
            person.id, user.id, user.display_name, person.settings.language or self.words.language
        )

    async def begin(self) -> None:
        """Call this before anything that could be slow. A late answer is then deferred."""
        if self.reply.is_old:
            await self.reply.defer()
        self.reply.defer_when_late()
        self.person = await self.services.profiles.person(self.user_id)


def _filled(part: Any) -> dict[str, list[str]]:
    inner = [*part.get("components", ()), *([part["component"]] if "component" in part else ())]
    found = {name: value for each in inner for name, value in _filled(each).items()}
    values = [part["value"]] if part.get("value") else part.get("values")
    return found | {part["custom_id"]: [*map(str, values)]} if values else found


def _bot_absent(words: Words, way_in: str) -> Screen:
    return screen(words("bot-absent"), row(link(words("button-add-bot"), way_in)))


async def dispatch(
    app: App, interaction: discord.Interaction, handle: Callable[[Context], Awaitable[None]]
) -> None:
    """Run `handle`. Whatever goes wrong in it, the person gets a plain private answer."""
    if app.conditions.banned_for:
        return None  # Nothing could be answered, and nobody should make a move unseen.
    ctx = Context(app, interaction)
    app.in_flight.include_current()
    try:
        with app.metrics.tap_seconds.time():
            if app.stopping:
                raise Refusal(DiscordCode.RESTARTING)
            if not app.services.taps.allows(ctx.user_id):
                raise Refusal(TableCode.TOO_MANY_TAPS)
            if is_without_bot(interaction):
                way_in = invite_link(interaction.application_id, ctx.server_id)
                return await ctx.reply.tell(_bot_absent(ctx.words, way_in))
            await handle(ctx)
    except Exception as error:
        refusal = as_refusal(error, ctx.tap.table_id if ctx.tap else 0)
        try:
            if not is_dead_token(error):
                await ctx.reply.tell(explain(ctx.words, refusal), last=True)
        except REQUEST_ERRORS as error:
            log.warning("An answer didn't arrive: %s", describe(error))
    await ctx.reply.finish()
