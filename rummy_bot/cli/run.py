"""`rummy-bot` with no command: run the bot until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
from contextlib import AsyncExitStack
from typing import Any

import click
import discord

from cogs.bot import RummyBot
from cogs.transport.errors import REQUEST_ERRORS, describe
from cogs.transport.permissions import invite_link
from cogs.transport.requests import wait_uncancelled
from renderers.pictures import warm_up
from rummy_bot.cli.database import held, plain_messages, shown
from rummy_bot.cli.settings import Settings, load_settings, misnamed_file
from rummy_bot.engine.levels import Level
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.model.channels import Shards
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.store import Store
from rummy_bot.support.logs import LOG_FORMAT
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.services.container import Services, ServicesConfig

log = logging.getLogger(__name__)

# Commits are this far apart, because each costs as much CPU as a tap, however much it holds.
_GATHER_SECONDS = 0.04
_AUTHENTICATION_FAILED = 4004
_SPARE_LOGINS = 20

NO_TOKEN = """\
Rummy Bot needs a Discord bot token.

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Save it in a file named .env in this folder, as DISCORD_TOKEN=your-token
  4. Run this command again. It prints the link that adds the bot to your server.

To try the game first, with no token and no Discord, add demo to the command: rummy-bot demo"""

WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN; get a new one with Reset Token on the application's Bot page."
)


def run(shard_count: int | None, shard_list: str | None) -> None:
    shards, settings = read_shards(shard_count, shard_list), load_settings()
    if not settings.token:
        click.echo(no_token(), err=True)
        raise SystemExit(1)
    if not is_token_shaped(settings.token):
        raise click.ClickException(WRONG_TOKEN)
    start_logging()
    with plain_messages(settings.database), held(settings.database):
        asyncio.run(_serve(settings, shards))


def no_token() -> str:
    if file := misnamed_file():
        return f"Rummy Bot needs a Discord bot token. If it is in {file}, rename that file to .env"
    return NO_TOKEN


def is_token_shaped(token: str) -> bool:
    """Whether it fits in an HTTP header. If not, the library's error would quote it."""
    return re.fullmatch(r"[!-~]+", token) is not None


def start_logging(*, quiet: bool = False) -> None:
    logging.basicConfig(level=logging.WARNING if quiet else logging.INFO, format=LOG_FORMAT)
    for chatty in ("alembic", "discord"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    # The bot never joins voice, so it needs none of its libraries.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def read_shards(count: int | None, listed: str | None) -> Shards | None:
    if count is None:
        if listed is not None:
            raise click.UsageError("--shards needs --shard-count.")
        return None
    ids = set(range(count)) if listed is None else set()
    for part in [] if listed is None else listed.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span or span[-1] >= count:
            raise click.UsageError(
                f"--shards takes numbers from 0 to {count - 1}, such as 0-3 or 0,2."
            )
        ids.update(span)
    return Shards(count, tuple(sorted(ids)))


async def _serve(settings: Settings, shards: Shards | None) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    await migrate(settings.database)
    click.echo(f"Data: {shown(settings.database)}")
    config = ServicesConfig(settings.rummy_computer_delay, shards or Shards())
    services = Services(Store(settings.database, _GATHER_SECONDS), WorkerPool(), config)
    options: dict[str, Any] = (
        {"shard_count": shards.count, "shard_ids": [*shards.ids]} if shards else {}
    )
    bot = RummyBot(services, count_errors=settings.rummy_metrics_port is not None, **options)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(services.close)
        await stack.enter_async_context(bot)
        if port := settings.rummy_metrics_port:
            await _serve_metrics(stack, bot, settings.rummy_metrics_host, port)
        playing = asyncio.create_task(_play(bot, settings.token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
        await bot.finish()
        stopping.cancel()
        if playing.done():
            playing.result()
        playing.cancel()


async def _serve_metrics(stack: AsyncExitStack, bot: RummyBot, host: str, port: int) -> None:
    try:
        runner = await bot.metrics.serve(host, port, bot.problems)
    except OSError as error:
        raise click.ClickException(
            f"Metrics can't be served on {host}:{port}: {error.strerror}"
        ) from None
    stack.push_async_callback(runner.cleanup)
    stack.callback(asyncio.create_task(bot.metrics.watch_lag()).cancel)
    click.echo(f"Metrics: http://{host}:{port}/metrics")


async def _play(bot: RummyBot, token: str) -> None:
    try:
        await bot.login(token)
        click.echo(f"Invite the bot to your server: {invite_link(bot.application_id or 0)}")
        await _warm_up(bot.services)
        await _spare_logins(bot)
        await bot.connect()
    except discord.LoginFailure:
        raise click.ClickException(WRONG_TOKEN) from None
    except discord.ConnectionClosed as closed:
        refused = closed.code == _AUTHENTICATION_FAILED
        raise click.ClickException(
            WRONG_TOKEN if refused else f"Discord closed the connection with code {closed.code}."
        ) from None
    except (*REQUEST_ERRORS, discord.GatewayNotFound) as error:
        raise click.ClickException(
            f"Discord can't be reached ({describe(error)}). Check the network and start again."
        ) from None


def login_pause(total: int, remaining: int, reset_seconds: float, shards: int) -> float:
    """Once half of the day's logins are gone, the rest are spread over what is left of the day."""
    if remaining * 2 > total:
        return 0
    return reset_seconds / max(1, (remaining - _SPARE_LOGINS) // shards)


async def _spare_logins(bot: RummyBot) -> None:
    """Discord resets the token of a bot that uses them up, as one in a restart loop would."""
    try:
        limits = await wait_uncancelled(bot.fetch_session_start_limits())
    except REQUEST_ERRORS:
        return
    shards = bot.shard_count or 1
    if pause := login_pause(limits.total, limits.remaining, limits.reset_after / 1000, shards):
        log.warning("Waiting %d s: Discord allows only %d more logins", pause, limits.remaining)
        await asyncio.sleep(pause)


async def _warm_up(services: Services) -> None:
    """Start a worker and fill the caches, so that the first tap waits for nothing."""
    worker = asyncio.ensure_future(services.workers.run(str, Level.NORMAL))
    await asyncio.sleep(0)
    warm_up()
    for language in LANGUAGES:
        words_in(language)
    await worker
    # With Python's defaults the collector would walk every cached table many times a minute.
    # It mustn't run much more rarely than this, or discord.py's interactions (cycles) pile up.
    gc.freeze()
    gc.set_threshold(5_000, 5, 10)
