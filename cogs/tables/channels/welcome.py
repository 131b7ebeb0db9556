"""The one message that a server gets when the bot is added to it."""

import logging
from contextlib import suppress
from functools import partial

import discord

from cogs.framework.delivery import Address, Courier
from cogs.framework.errors import REQUEST_ERRORS, describe, is_transient
from cogs.framework.languages import server_language
from cogs.framework.permissions import TO_PLAY_IN_THREAD, lacking
from cogs.tables.screens.welcome import welcome
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.support.clock import DAY
from rummy_bot.support.retries import retry

log = logging.getLogger(__name__)


async def greet(courier: Courier, guild: discord.Guild) -> None:
    """Greet a server that added the bot in the last day, perhaps while the bot was down."""
    services = courier.services
    joined = guild.me and guild.me.joined_at
    if not joined or services.clock.now() - joined.timestamp() > DAY:
        return
    server = await services.profiles.server(guild.id)
    channel = _best_channel(guild, server.channels)
    # The welcome is stored before it is sent, because a lost one does less harm than a second.
    if channel is None or not await services.store.upkeep.first_time(f"welcome {guild.id}"):
        return
    known = await server_language(courier.client, services.profiles, guild.id)
    languages = [known] if known else LANGUAGES
    address = Address(guild.id, channel.id, languages[0])
    shown = welcome(*map(words_in, languages))
    post = partial(courier.post, address, shown, f"welcome {guild.id}")
    with suppress(*REQUEST_ERRORS):
        await retry(services.clock, post, when=_worth_retrying)


def _worth_retrying(error: Exception) -> bool:
    log.warning("A welcome couldn't be posted: %s", describe(error))
    return isinstance(error, REQUEST_ERRORS) and is_transient(error)


def _best_channel(guild: discord.Guild, allowed: tuple[int, ...]) -> discord.TextChannel | None:
    """Prefer a channel in which Play works, then one in which everyone may write."""

    def merits(channel: discord.TextChannel) -> tuple[bool, ...]:
        has, everyone = (channel.permissions_for(who) for who in (guild.me, guild.default_role))
        return (
            not lacking(has, (*TO_PLAY_IN_THREAD, "create_public_threads")),
            everyone.view_channel and everyone.send_messages,
            channel == guild.system_channel,
        )

    open_to_us = [
        channel
        for channel in guild.text_channels
        if (not allowed or channel.id in allowed)
        and not (channel.is_news() or channel == guild.rules_channel)
        and not lacking(channel.permissions_for(guild.me), ("view_channel", "send_messages"))
    ]
    return max(open_to_us, key=merits, default=None)
