"""Voice channels beside the tables. The bot never joins one, and removes only its own."""

import logging
from collections.abc import Collection
from contextlib import suppress
from enum import StrEnum, auto
from hashlib import sha256

import discord

from cogs.framework import permissions
from cogs.framework.delivery import Courier, give_up_if_final
from cogs.framework.errors import REQUEST_ERRORS, DiscordCode, describe
from cogs.framework.requests import wait_uncancelled
from cogs.framework.slots import ServerSwitch
from cogs.framework.wording import mode_name
from cogs.voice import access
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import words_in
from rummy_bot.model.errors import Unavailable
from rummy_bot.model.table import Table
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.tasks import Locks
from rummy_bot.voice.model import VoiceChannel, VoiceOrder
from rummy_bot.voice.queries import VoiceChannels

log = logging.getLogger(__name__)

SWITCH = ServerSwitch("voice", default=True)

# Discord makes a requested channel within this time or never, whether or not it has answered.
_ORDER_SECONDS = 5 * MINUTE
_TWO_FACTOR_NEEDED = 60003
_TOO_MANY_CHANNELS = 30013


class VoiceCode(StrEnum):
    CATEGORY_HIDDEN = auto()
    TWO_FACTOR = auto()
    TOO_MANY_CHANNELS = auto()


class Voice:
    """Makes and removes voice channels.

    They are keyed by the game's channel, so that a rematch keeps its voice channel.
    """

    def __init__(self, courier: Courier, voice_channels: VoiceChannels) -> None:
        self._client = courier.client
        self._clock = courier.services.clock
        self._directory = courier.services.directory
        self._profiles = courier.services.profiles
        self._stored = voice_channels
        # A game may have several voice channels, because a repeated request makes a second one.
        self._made: dict[int, list[VoiceChannel]] = {}
        self._orders: dict[int, VoiceOrder] = {}
        self._private_players: dict[int, set[int]] = {}
        self._locks = Locks()
        self._alarms = courier.alarms(self._tidy, "The voice channel beside channel")
        courier.services.tables.listeners.append(self._changed)

    async def load(self) -> None:
        for made in await self._stored.all():
            self._made.setdefault(made.channel_id, []).append(made)
        self._orders = {order.channel_id: order for order in await self._stored.orders()}

    async def channel_for(self, table: Table, guild: discord.Guild) -> tuple[int, bool]:
        """Return the id of the players' channel or else the table's own, and whether it is new."""
        place, players = table.channel_id, _players_of(table)
        async with self._locks[place]:
            await self._adopt(guild, place)
            own = self._own(guild, place)
            gathered = await access.gathering_place(guild, players)
            if own and gathered in (None, own):
                await _admit(table, own)
                return own.id, False
            if gathered:
                return gathered.id, False
            if isinstance(guild.get_channel(place), discord.VoiceChannel):
                return place, False
            server = await self._profiles.server(guild.id)
            if not SWITCH.is_on(server):
                raise Refusal(DiscordCode.VOICE_OFF)
            if (home := guild.get_channel(table.parent_id or place)) is None:
                raise Refusal(DiscordCode.DISCORD_FAILED)
            words = words_in(server.language or table.language)
            mode = mode_name(words, table.rules.mode)
            name = words("voice-name", mode=mode, name=table.host.name)
            channel = await self.make(place, home, name, players if table.options.private else None)
            return channel.id, True

    async def make(
        self, place: int, home: discord.abc.GuildChannel, name: str, players: Collection[int] | None
    ) -> discord.VoiceChannel:
        """Make a channel beside `home`. It is removed once it is empty and `place` has no game."""
        guild, category, name = home.guild, home.category, name[:100].strip()
        permissions.require(home.permissions_for(guild.me), ("view_channel",))
        has = category.permissions_for(guild.me) if category else guild.me.guild_permissions
        if category and not has.view_channel:
            raise Refusal(VoiceCode.CATEGORY_HIDDEN)
        overwrites = access.overwrites_for(home, players)
        permissions.require(
            has, permissions.FOR_PRIVATE_VOICE if overwrites else permissions.FOR_VOICE
        )
        # A new channel's overwrites may name only what the bot holds in the server as a whole.
        in_server = guild.me.guild_permissions
        if overwrites:
            permissions.require(in_server, ("view_channel", "connect"))
        at_first = access.limited_to(in_server, overwrites)
        newest = max((each.id for each in guild.voice_channels), default=0)
        order = VoiceOrder(guild.id, place, _digest(name), newest, self._clock.now())
        await self._stored.add_order(order)
        self._orders[place] = order
        try:
            channel = await wait_uncancelled(
                guild.create_voice_channel(name, category=category, overwrites=at_first)
            )
            await self._keep(VoiceChannel(channel.id, guild.id, place))
            await self._close_order(guild, place)
        except (*REQUEST_ERRORS, Unavailable) as error:
            self._alarms.set(place, order.at + _ORDER_SECONDS + 1)
            raise _as_refusal(error) from None
        if self._made[place][1:]:
            self._alarms.set(place)
        if at_first != overwrites:
            await _complete(channel, overwrites)
        return channel

    def tidy(self, voice_id: int | None = None) -> None:
        """Bring one of the bot's voice channels, by default all, in line with its game."""
        for place in {*self._made, *self._orders}:
            if voice_id in (None, *(made.id for made in self._made.get(place, ()))):
                self._alarms.set(place)

    def _changed(self, table: Table) -> None:
        place = table.channel_id
        if table.lesson or (place not in self._made and place not in self._orders):
            return
        if not table.status.is_open:
            self._alarms.set(place)
        elif table.options.private and self._private_players.get(place) != _players_of(table):
            self._private_players[place] = _players_of(table)
            self._alarms.set(place)

    def _own(self, guild: discord.Guild, place: int) -> discord.VoiceChannel | None:
        ids = sorted((made.id for made in self._made.get(place, ())), reverse=True)
        found = map(guild.get_channel, ids)
        return next((each for each in found if isinstance(each, discord.VoiceChannel)), None)

    async def _keep(self, made: VoiceChannel) -> None:
        await self._stored.add(made)
        self._made.setdefault(made.channel_id, []).append(made)

    async def _forget(self, made: VoiceChannel) -> None:
        await self._stored.drop(made.id)
        rest = [each for each in self._made.pop(made.channel_id, ()) if each != made]
        if rest:
            self._made[made.channel_id] = rest
        else:
            self._private_players.pop(made.channel_id, None)

    async def _adopt(self, guild: discord.Guild, place: int) -> None:
        """Find and store a channel that Discord made for a request whose answer was lost."""
        if order := self._orders.get(place):
            known = {made.id for each in self._made.values() for made in each}
            for channel in guild.voice_channels:
                if channel.id not in known and _fulfils(channel, order):
                    await self._keep(VoiceChannel(channel.id, guild.id, place))

    async def _close_order(self, guild: discord.Guild | None, place: int) -> None:
        if guild:
            await self._adopt(guild, place)
        await self._stored.drop_order(place)
        self._orders.pop(place, None)

    async def _tidy(self, place: int) -> float | None:
        try:
            # A missing permission is named to whoever next taps Voice.
            with suppress(Refusal):
                async with self._locks[place]:
                    await self._bring_in_line(place)
        except REQUEST_ERRORS as error:
            give_up_if_final(error, "A change to a voice channel")
        order = self._orders.get(place)
        expires_at = order.at + _ORDER_SECONDS + 1 if order else 0
        return expires_at if expires_at > self._clock.now() else None

    async def _bring_in_line(self, place: int) -> None:
        """Remove the empty channels that no game uses, and admit the players to the one in use."""
        order = self._orders.get(place)
        known = order or next(iter(self._made.get(place, ())), None)
        guild = self._client.get_guild(known.server_id) if known else None
        if not self._client.is_ready() or (guild and guild.unavailable):
            return
        if order and abs(self._clock.now() - order.at) > _ORDER_SECONDS:
            await self._close_order(guild, place)
        elif guild:
            await self._adopt(guild, place)
        table = await self._directory.latest_in(place)
        in_use = self._own(guild, place) if guild and table and table.status.is_open else None
        for made in list(self._made.get(place, ())):
            channel = guild.get_channel(made.id) if guild else None
            if not isinstance(channel, discord.VoiceChannel):
                await self._forget(made)
            elif channel != in_use and not channel.voice_states:
                await _remove(channel)
                await self._forget(made)
        if table and in_use:
            await _admit(table, in_use)


def _players_of(table: Table) -> set[int]:
    return {player.user_id for player in table.seated if player.user_id}


def _digest(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:16]


def _fulfils(channel: discord.VoiceChannel, order: VoiceOrder) -> bool:
    return (
        channel.id > order.after_id
        and _digest(channel.name) == order.name_digest
        and abs(channel.created_at.timestamp() - order.at) < _ORDER_SECONDS
    )


def _as_refusal(error: Exception) -> Exception:
    """Turn the errors that a server's admin can mend into refusals that say how."""
    if isinstance(error, discord.HTTPException):
        if error.code == _TWO_FACTOR_NEEDED:
            return Refusal(VoiceCode.TWO_FACTOR)
        if error.code == _TOO_MANY_CHANNELS:
            return Refusal(VoiceCode.TOO_MANY_CHANNELS)
    return error


async def _complete(channel: discord.VoiceChannel, overwrites: access.Overwrites) -> None:
    """Add what the bot holds only in the category, which Discord allows once the channel exists."""
    try:
        await wait_uncancelled(channel.edit(overwrites=overwrites))
    except REQUEST_ERRORS as error:
        log.warning("A voice channel lacks some of its category's rules: %s", describe(error))


async def _remove(channel: discord.VoiceChannel) -> None:
    try:
        await wait_uncancelled(channel.delete())
    except (discord.NotFound, discord.Forbidden) as error:
        log.warning("A voice channel is left to the server: %s", describe(error))


async def _admit(table: Table, channel: discord.VoiceChannel) -> None:
    """Let in those who joined a private table after its channel was made."""
    if table.options.private and (late := access.shut_out(channel, _players_of(table))):
        needed = ("view_channel", *permissions.FOR_PRIVATE_VOICE)
        permissions.require(channel.permissions_for(channel.guild.me), needed)
        for user_id in late:
            await access.admit(channel, user_id)
