"""The one message that a server gets when the bot is added to it."""

import logging

import discord

from cogs.framework.errors import REQUEST_ERRORS, describe, is_transient
from cogs.framework.permissions import TO_PLAY_IN_THREAD, lacking
from cogs.framework.posting import post
from cogs.tables.screens.welcome import welcome
from rummy_bot.locales import language_of, words_in
from rummy_bot.support.clock import DAY
from rummy_bot.tables.services.container import Services

log = logging.getLogger(__name__)

_PAUSES = (2, 10, 60, 0)  # seconds after each try


async def greet(client: discord.Client, services: Services, guild: discord.Guild) -> None:
    """Go by the time of joining, because the bot may have been added while it was down."""
    joined = guild.me and guild.me.joined_at
    if not joined or services.clock.now() - joined.timestamp() > DAY:
        return
    server = await services.profiles.server(guild.id)
    channel = _best_channel(guild, server.channels)
    # It is noted first: a lost welcome does less harm than a second one.
    if channel is None or not await services.store.upkeep.first_time(f"welcome {guild.id}"):
        return
    shown = welcome(words_in(server.language or language_of(guild.preferred_locale.value)))
    for pause in _PAUSES:
        try:
            await post(client, channel.id, shown, f"welcome {guild.id}")
        except REQUEST_ERRORS as error:
            log.warning("A welcome couldn't be posted: %s", describe(error))
            if is_transient(error):
                await services.clock.sleep(pause)
                continue
        return


def _best_channel(guild: discord.Guild, allowed: tuple[int, ...]) -> discord.TextChannel | None:
    """Where Play works and everyone may write, if there is such a place."""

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
