"""How requests to Discord fail, and what the player is told about it."""

import logging
from enum import IntEnum, StrEnum, auto
from http import HTTPStatus

import aiohttp
import discord

from cogs.transport.custom_ids import BadCustomId
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode, Unavailable
from rummy_bot.support.logs import log_failure

log = logging.getLogger(__name__)
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All the ways in which a request to Discord fails. A time-out is an `OSError`."""


class ApiErrorCode(IntEnum):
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


class DiscordCode(StrEnum):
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


def describe(error: Exception) -> str:
    """For the log. An error's own text may hold an address, and so a token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_transient(error: Exception) -> bool:
    """Whether the same request may succeed later."""
    if not isinstance(error, discord.HTTPException):
        return True
    return (
        error.status == HTTPStatus.TOO_MANY_REQUESTS
        or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    )


def as_refusal(error: Exception, table_id: int = 0) -> Refusal:
    """What to tell the player about anything that went wrong."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, BadCustomId):
        return Refusal(DiscordCode.BUTTON_UNKNOWN)
    what = f"An interaction at table {table_id:x}" if table_id else "An interaction"
    if isinstance(error, Unavailable):
        log.warning("%s found the database unavailable: %s", what, error)
        return Refusal(TableCode.NOT_STORED)
    if isinstance(error, REQUEST_ERRORS):
        log.warning("%s failed at Discord: %s", what, describe(error))
        return Refusal(DiscordCode.DISCORD_FAILED)
    log_failure(log, f"{what} failed", error)
    return Refusal(DiscordCode.BROKEN)


def is_dead_token(error: Exception) -> bool:
    """Such a token is never tried again: Discord bans an address for too many refusals."""
    return isinstance(error, discord.HTTPException) and (
        error.status == HTTPStatus.UNAUTHORIZED
        or error.code in (ApiErrorCode.UNKNOWN_WEBHOOK, ApiErrorCode.UNKNOWN_INTERACTION)
    )
