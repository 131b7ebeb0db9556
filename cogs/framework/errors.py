"""How requests to Discord fail, and what the player is told about it."""

import logging
import math
import re
from enum import IntEnum, StrEnum, auto
from http import HTTPStatus

import aiohttp
import discord

from cogs.framework.custom_ids import BadCustomId
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode, Unavailable
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.logs import log_failure

log = logging.getLogger(__name__)
REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All the ways in which a request to Discord fails. A time-out is an `OSError`."""
_FIELD = re.compile(r"^In ([\w.]+):", re.MULTILINE)


class ApiErrorCode(IntEnum):
    """Discord's JSON error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_EMOJI = 10014
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    OLD_MESSAGE = 30046
    ALREADY_ACKNOWLEDGED = 40060
    MISSING_PERMISSIONS = 50013
    ARCHIVED = 50083
    HAS_THREAD = 160004
    LOCKED = 160005
    THREAD_LIMIT = 160006
    UPLOADS_LIMITED = 400001


class MissedDeadline(OSError):
    """The interaction got no first response in time, so it can't be answered."""


class DiscordCode(StrEnum):
    """Refusals that are about Discord."""

    BUTTON_UNKNOWN = auto()
    BROKEN = auto()
    RESTARTING = auto()
    DISCORD_FAILED = auto()
    PERMISSION = auto()
    THREAD_LOCKED = auto()
    TOO_MANY_THREADS = auto()
    THREADS_RATE_LIMITED = auto()
    RATE_LIMITED = auto()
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
    """Describe an error for the log without its text, which may hold a URL with a token in it."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    # Faulty fields are only named, because Discord's complaint may quote a card's label.
    fields = "".join(f", in {field}" for field in _FIELD.findall(error.text))
    return f"HTTP {error.status}, code {error.code}{fields}"


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def refuses_emoji(error: Exception) -> bool:
    """Whether a message was refused because of an emoji on one of its buttons."""
    return isinstance(error, discord.HTTPException) and (
        error.code == ApiErrorCode.UNKNOWN_EMOJI
        or (error.status == HTTPStatus.BAD_REQUEST and "emoji" in error.text.lower())
    )


def refuses_kept_files(error: Exception) -> bool:
    """Whether a request that listed kept files may have been refused because of them.

    Discord documents no code for that, so any bad request counts unless it has a known cause.
    """
    return (
        isinstance(error, discord.HTTPException)
        and error.status == HTTPStatus.BAD_REQUEST
        and error.code != ApiErrorCode.ARCHIVED
        and not refuses_emoji(error)
    )


def refuses_upload(error: Exception, *, may_attach: bool = True) -> bool:
    """Whether a request with files may have been refused because of them, so that text could work.

    Size, content filters and damaged files each have codes of their own, so any bad request counts
    unless it has a known cause.
    """
    if not isinstance(error, discord.HTTPException):
        return False
    if error.code == ApiErrorCode.MISSING_PERMISSIONS:
        return not may_attach
    known = (ApiErrorCode.ARCHIVED, ApiErrorCode.OLD_MESSAGE, ApiErrorCode.LOCKED)
    return error.code == ApiErrorCode.UPLOADS_LIMITED or (
        error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        and error.code not in known
        and not refuses_emoji(error)
    )


def minutes_to_wait(error: discord.RateLimited) -> int:
    return math.ceil(error.retry_after / MINUTE)


def is_transient(error: Exception) -> bool:
    """Whether Discord or the database failed in such a way that trying again may help."""
    if not isinstance(error, discord.HTTPException):
        return isinstance(error, (*REQUEST_ERRORS, Unavailable)) and not isinstance(
            error, MissedDeadline
        )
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
        if isinstance(error, discord.RateLimited):
            return Refusal(DiscordCode.RATE_LIMITED, minutes=minutes_to_wait(error))
        return Refusal(DiscordCode.DISCORD_FAILED)
    log_failure(log, f"{what} failed", error)
    return Refusal(DiscordCode.BROKEN)


def is_dead_token(error: Exception) -> bool:
    """Whether the error says that a token no longer works.

    It must not be tried again, because Discord bans a host that it often refuses.
    """
    if not isinstance(error, discord.HTTPException):
        return isinstance(error, MissedDeadline)
    dead = (ApiErrorCode.UNKNOWN_WEBHOOK, ApiErrorCode.UNKNOWN_INTERACTION)
    return error.status == HTTPStatus.UNAUTHORIZED or error.code in dead
