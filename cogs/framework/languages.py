"""The language of a whole server, for messages that answer nobody in particular."""

import discord

from rummy_bot.locales import ENGLISH, LANGUAGES, language_of
from rummy_bot.tables.services.profiles import Profiles


async def server_language(client: discord.Client, profiles: Profiles, server_id: int) -> str | None:
    """Work out the server's language.

    Return None if nothing shows it yet, as on most servers before their first game.
    """
    if chosen := (await profiles.server(server_id)).language:
        return chosen
    # Only a Community server has a language of its own. Every other one reports English.
    guild = client.get_guild(server_id)
    if guild and (reported := language_of(guild.preferred_locale.value)) != ENGLISH:
        return reported
    readers = await profiles.players_languages(server_id)
    return max(LANGUAGES, key=lambda each: readers[each]) if readers else None
