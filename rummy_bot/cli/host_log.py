"""The log that the host reads."""

import atexit
import logging
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

import discord

from rummy_bot.support.logs import LOG_FORMAT


def start_logging(*, quiet: bool = False) -> None:
    root = logging.getLogger()
    if not root.handlers:
        # A thread writes the lines. Windows' classic console takes none while text is selected
        # in it, and a full pipe takes none either, which would otherwise stop every game.
        lines: SimpleQueue[logging.LogRecord] = SimpleQueue()
        writer = QueueListener(lines, logging.StreamHandler())
        writer.start()
        atexit.register(writer.stop)
        logging.basicConfig(format=LOG_FORMAT, handlers=[QueueHandler(lines)])
        logging.captureWarnings(True)
    root.setLevel(logging.WARNING if quiet else logging.INFO)
    for chatty in ("alembic", "discord"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    # The bot never joins voice, so it needs none of its libraries.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
