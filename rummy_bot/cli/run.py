"""`rummy-bot` with no command: run the bot until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
from contextlib import AsyncExitStack
from itertools import count
from typing import Any

import click

from cogs.bot import RummyBot
from cogs.framework.errors import REQUEST_ERRORS
from cogs.framework.permissions import invite_link
from cogs.framework.requests import wait_uncancelled
from cogs.tables.screens.vocabulary import vocabulary
from renderers.pictures import warm_up
from rummy_bot.cli.application import require_own_games
from rummy_bot.cli.connecting import CONNECT_ERRORS, logged_in, problem_of, proxy_options
from rummy_bot.cli.database import held, plain_messages, shards_held, shown
from rummy_bot.cli.deletions import DeletedPeople
from rummy_bot.cli.demo import demo
from rummy_bot.cli.first_run import ask_for_token, has_terminal, no_token
from rummy_bot.cli.host_log import start_logging
from rummy_bot.cli.settings import HostSettings, load_settings
from rummy_bot.engine.levels import Level
from rummy_bot.locales import LANGUAGES
from rummy_bot.model.channels import Shards
from rummy_bot.storage.backups import back_up_daily
from rummy_bot.storage.migrate import migrate, sqlite_file
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import MINUTE
from rummy_bot.support.memory import keep_large_blocks_apart
from rummy_bot.support.retries import pause_after
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.services.container import Services, ServicesConfig

log = logging.getLogger(__name__)

# Commits are this far apart, because each costs as much CPU as a tap, however much it holds.
_GATHER_SECONDS = 0.04
_SPARE_LOGINS = 20


def run(shard_count: int | None, shard_list: str | None, new_application: bool) -> None:
    shards, settings = read_shards(shard_count, shard_list), load_settings()
    start_logging()
    if not settings.token:
        if not has_terminal():
            click.echo(no_token(), err=True)
            raise SystemExit(1)
        token = ask_for_token()
        if token is None:
            click.get_current_context().invoke(demo)
            return
        settings = settings.model_copy(update={"discord_token": token})
    keep_large_blocks_apart()
    with plain_messages(settings.database), held(settings.database):
        asyncio.run(_run(settings, shards, new_application))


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


async def _run(settings: HostSettings, shards: Shards | None, new_application: bool) -> None:
    """Run until a signal comes, or the bot or its lock ends with a fault."""
    stop, loop, url = asyncio.Event(), asyncio.get_running_loop(), settings.database
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with shards_held(url, shards or Shards()) as lock:
        await migrate(url)
        deleted = DeletedPeople(url)
        await deleted.update()
        await deleted.delete_again(url)
        click.echo(f"Data: {shown(url)}")
        jobs = [_keep_trying(settings, shards, new_application), stop.wait()]
        if lock:
            jobs.append(lock.keep())
        if file := sqlite_file(url):
            jobs.append(back_up_daily(file, settings.rummy_backup_days))
        tasks = [asyncio.ensure_future(job) for job in jobs]
        ended, others = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in others:
            task.cancel()
        await asyncio.wait(tasks)
        for task in ended:
            task.result()


async def _keep_trying(
    settings: HostSettings, shards: Shards | None, new_application: bool
) -> None:
    """Connect and run the bot, trying again after a failure. discord.py reconnects by itself only
    after a first connection.
    """
    for failures in count(1):
        try:
            async with logged_in(settings.token, settings.proxy) as client:
                await require_own_games(client, settings.database, accept=new_application)
            return await _serve(settings, shards)
        except CONNECT_ERRORS as error:
            problem = problem_of(error)
        if not problem.is_temporary:
            raise click.ClickException(problem.text)
        seconds = max(pause_after(failures, longest=5 * MINUTE), problem.seconds)
        log.warning("%s Trying again in %d s.", problem.text, seconds)
        await asyncio.sleep(seconds)


async def _serve(settings: HostSettings, shards: Shards | None) -> None:
    """Cancelling this lets the moves in progress finish first."""
    config = ServicesConfig(settings.rummy_computer_delay, shards or Shards())
    services = Services(Store(settings.database, _GATHER_SECONDS), WorkerPool(), config)
    deleted = DeletedPeople(settings.database)
    services.profiles.after_forgetting.append(lambda gone: asyncio.to_thread(deleted.add, [gone]))
    options: dict[str, Any] = (
        {"shard_count": shards.count, "shard_ids": [*shards.ids]} if shards else {}
    )
    options |= proxy_options(settings.proxy)
    bot = RummyBot(services, **options)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(services.close)
        await stack.enter_async_context(bot)
        if port := settings.rummy_metrics_port:
            await _serve_metrics(stack, bot, settings.rummy_metrics_host, port)
        watching = services.directory.capacity.watch(bot.app.send_queue.has_backlog)
        stack.callback(asyncio.create_task(watching).cancel)
        playing = asyncio.create_task(_play(bot, settings.token))
        stack.callback(playing.cancel)
        # This needs its own task, because before Python 3.11.3 time-outs fail in a cancelled one.
        stack.push_async_callback(lambda: asyncio.create_task(bot.finish()))
        await asyncio.shield(playing)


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
    await bot.login(token)
    click.echo(f"Invite the bot to your server: {invite_link(bot.application_id or 0)}")
    await _warm_up(bot.services)
    await _spare_logins(bot)
    await bot.connect()


def login_pause(total: int, remaining: int, reset_seconds: float, shards: int) -> float:
    """How long to wait before logging in.

    Once half of the day's logins are gone, the rest are spread over what is left of the day.
    """
    if remaining * 2 > total:
        return 0
    return reset_seconds / max(1, (remaining - _SPARE_LOGINS) // shards)


async def _spare_logins(bot: RummyBot) -> None:
    """Wait if the day's logins are running out.

    Discord resets the token of a bot that uses them up, as one in a restart loop would.
    """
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
        vocabulary(language)
    await worker
    # With Python's defaults the collector would walk every cached table many times a minute. It
    # can run rarely, because a tap leaves next to no cycles behind.
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)
