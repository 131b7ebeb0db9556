"""The log that the host reads."""

import logging

import discord

from rummy_bot.support.logs import LOG_FORMAT


def start_logging(*, quiet: bool = False) -> None:
    logging.basicConfig(format=LOG_FORMAT)
    logging.getLogger().setLevel(logging.WARNING if quiet else logging.INFO)
    for chatty in ("alembic", "discord"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    # The bot never joins voice, so it needs none of its libraries.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
