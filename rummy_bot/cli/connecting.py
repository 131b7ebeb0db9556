"""Logging in to Discord, and what it means for the host when that fails."""

import asyncio
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any, NamedTuple

import aiohttp
import discord
import yarl

from cogs.framework.ban import Banned, ban_advice, ban_seconds
from cogs.framework.errors import REQUEST_ERRORS, describe, is_transient
from rummy_bot.cli.settings import source_of

REQUEST_TIMEOUT = 30  # Discord has this many seconds for each answer.
CONNECT_ERRORS = (
    *REQUEST_ERRORS,
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
)

_AUTHENTICATION_FAILED = 4004
_NOT_YET_VALID, _EXPIRED, _OTHER_HOST = 9, 10, 62  # These are OpenSSL's error codes.


class NoToken(discord.LoginFailure):
    """The text can't be a token, and wasn't sent."""


class LoginProblem(NamedTuple):
    text: str
    is_temporary: bool = False  # A later try may succeed, with nothing changed on this machine.
    seconds: float = 0  # Trying again sooner than this would do harm.


def proxy_options(proxy: yarl.URL | None) -> dict[str, Any]:
    """The proxy's options for discord.py's client.

    The password is kept out of the URL, because errors quote that.
    """
    if proxy is None:
        return {}
    login = aiohttp.BasicAuth.from_url(proxy, encoding="utf-8")
    return {"proxy": str(proxy.origin()), "proxy_auth": login}


@asynccontextmanager
async def logged_in(token: str, proxy: yarl.URL | None = None) -> AsyncIterator[discord.Client]:
    """Log in without the gateway, because a second connection would get the bot's taps."""
    # The library's error would quote a token that can't go into an HTTP header.
    if not re.fullmatch(r"[!-~]+", token):
        raise NoToken
    async with discord.Client(
        intents=discord.Intents(guilds=True), **proxy_options(proxy)
    ) as client:
        await asyncio.wait_for(client.login(token), REQUEST_TIMEOUT)
        yield client


def problem_of(error: Exception) -> LoginProblem:
    """Explain one of `CONNECT_ERRORS` to the host."""
    match error:
        case NoToken():
            return _wrong_token("{} can't be a token: it holds a space or a special character.")
        case discord.LoginFailure():
            return _wrong_token("Discord refused {}.")
        case discord.ConnectionClosed(code=code) if code == _AUTHENTICATION_FAILED:
            return _wrong_token("Discord refused {}.")
        case discord.ConnectionClosed(code=code):
            return LoginProblem(f"Discord closed the connection with code {code}.")
        case discord.GatewayNotFound(__cause__=Exception() as cause):
            return problem_of(cause)
        case discord.HTTPException(status=HTTPStatus.TOO_MANY_REQUESTS):
            return _banned(ban_seconds(error.response.headers.get("Retry-After", "")))
        case Banned():
            return _banned(error.retry_after)
        case discord.RateLimited():
            return LoginProblem("Discord asks the bot to wait.", True, error.retry_after)
        case aiohttp.ClientProxyConnectionError():
            return LoginProblem(f"{_proxy()} can't be reached.", is_temporary=True)
        case aiohttp.ClientHttpProxyError(status=status):
            return LoginProblem(
                f"{_proxy()} doesn't let the bot through to Discord (HTTP {status}).",
                is_temporary=status >= HTTPStatus.INTERNAL_SERVER_ERROR,
            )
        case discord.HTTPException() if is_transient(error):
            return LoginProblem(f"Discord is out of order ({describe(error)}).", is_temporary=True)
        case discord.HTTPException():
            return LoginProblem(
                f"Discord, or a proxy on the way, turned this machine away ({describe(error)})."
            )
        case ssl.SSLCertVerificationError():
            return _untrusted(getattr(error, "certificate_error", error).verify_code)
    return LoginProblem(
        f"Discord can't be reached ({describe(error)}). Check the network.", is_temporary=True
    )


def _wrong_token(fault: str) -> LoginProblem:
    return LoginProblem(
        fault.format(f"DISCORD_TOKEN in {source_of('DISCORD_TOKEN')}")
        + " Get a new one with Reset Token on the application's Bot page, and put it there."
    )


def _proxy() -> str:
    return f"The proxy that HTTPS_PROXY names in {source_of('HTTPS_PROXY')}"


def _banned(seconds: float) -> LoginProblem:
    return LoginProblem(ban_advice(seconds), is_temporary=True, seconds=seconds)


def _untrusted(verdict: int) -> LoginProblem:
    if verdict in (_NOT_YET_VALID, _EXPIRED):
        # A Raspberry Pi has no clock of its own, and learns the date some time after it boots.
        return LoginProblem(
            "Discord's certificate isn't valid now. Check this machine's date.", True
        )
    if verdict == _OTHER_HOST:
        return LoginProblem(
            "Something answers in Discord's place, such as a Wi-Fi sign-in page.", True
        )
    return LoginProblem(
        "This Python can't verify Discord's certificate, most likely because it has no root "
        "certificates. On macOS, run Install Certificates.command in Python's folder under "
        "Applications; on Linux, install the package ca-certificates; on Windows, open "
        "discord.com once in Edge. Behind a proxy that inspects traffic, set SSL_CERT_FILE."
    )
