"""`rummy-bot doctor`: what is wrong with this installation, and how to mend it."""

import asyncio
import os
import shutil
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, suppress
from datetime import timedelta
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import click
import discord
from babel.dates import format_timedelta
from sqlalchemy import URL

from cogs.framework import undocumented
from cogs.framework.permissions import FOR_MESSAGE_THREADS, FOR_PRIVATE_VOICE, NEEDED, invite_link
from rummy_bot.cli.application import games_at_risk
from rummy_bot.cli.connecting import CONNECT_ERRORS, REQUEST_TIMEOUT, logged_in, problem_of
from rummy_bot.cli.database import plain_messages, shown
from rummy_bot.cli.first_run import no_token
from rummy_bot.cli.host_log import start_logging
from rummy_bot.cli.settings import HostSettings, load_settings, settings_files, unknown_settings
from rummy_bot.locales import ENGLISH, words_in
from rummy_bot.storage.backups import backups_of
from rummy_bot.storage.checkup import check_up, read_only
from rummy_bot.storage.migrate import sqlite_file
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import DAY

_LOW_DISK_MB = 100
_MOST_SERVERS_ASKED = 25  # Asking a server about two-factor authentication takes a request.
_ONLY_FOR = dict.fromkeys(FOR_PRIVATE_VOICE, "voice channels") | {
    each: "rummy nights" for each in FOR_MESSAGE_THREADS if each not in NEEDED
}


class Mark(Enum):
    OK = "green"
    NOTE = "yellow"  # It is worth mending, but people can play.
    FAULT = "red"


class Remark(NamedTuple):
    mark: Mark
    text: str


Check = Callable[[HostSettings], AsyncIterator[Remark]]


@click.command()
def doctor() -> None:
    """Check the settings, database, backups, token and permissions.

    It changes nothing, and may run beside the bot. It exits with 1 if it finds a fault.
    """
    start_logging(quiet=True)
    if faults := asyncio.run(_examine()):
        click.echo(f"{_count(faults, 'fault')} to mend.")
        raise SystemExit(1)
    click.echo("No faults.")


async def _examine() -> int:
    try:
        settings = load_settings()
        _ = settings.database  # Every check needs a valid address, so a bad one ends it here.
    except click.ClickException as error:
        return _report("Settings", Remark(Mark.FAULT, error.message))
    faults = 0
    checks: dict[str, Check] = {
        "Settings": _settings,
        "Database": _database,
        "Backups": _backups,
        "Discord": _discord,
    }
    for topic, check in checks.items():
        try:
            async for remark in check(settings):
                faults += _report(topic, remark)
        except click.ClickException as error:
            faults += _report(topic, Remark(Mark.FAULT, error.message))
    return faults


def _report(topic: str, remark: Remark) -> bool:
    mark = click.style(f"{remark.mark.name.lower():5}", fg=remark.mark.value)
    first, *rest = remark.text.splitlines()
    click.echo("\n".join([f"{mark} {topic}: {first}", *(f"      {x}".rstrip() for x in rest)]))
    return remark.mark is Mark.FAULT


async def _settings(_: HostSettings) -> AsyncIterator[Remark]:
    for file in settings_files():
        ignored = file.unreadable_lines or (not file.path.is_file() and file.lookalikes)
        yield Remark(Mark.NOTE if ignored else Mark.OK, file.account)
    known = ", ".join(name.upper() for name in HostSettings.model_fields)
    for name in unknown_settings():
        yield Remark(Mark.NOTE, f"{name} is ignored. The settings are {known}.")


async def _database(settings: HostSettings) -> AsyncIterator[Remark]:
    url = settings.database
    if file := sqlite_file(url):
        if " #" in file.name:
            rename = "Stop the bot, and take it out of that name and of its -wal and -shm files'."
            yield Remark(Mark.NOTE, f"A comment became part of the name {file.name!r}.\n{rename}")
        for remark in _disk(file):
            yield remark
        if not os.access(file, os.F_OK):
            yield Remark(Mark.OK, f"{file} will be made at the first start.")
            return
    yield await _contents(url)


def _disk(file: Path) -> Iterator[Remark]:
    # Unlike `Path.exists`, this doesn't raise in a folder that is closed to us.
    there = [each for each in (file, *file.parents) if os.access(each, os.F_OK)]
    folder = next(each for each in there if each != file)
    for path in {folder, there[0]}:
        if not os.access(path, os.W_OK) or not folder.is_dir():
            raise click.ClickException(
                f"The bot can't write to {path}. Give it to the bot's user with chown, "
                "or set RUMMY_DATABASE_URL to another place."
            )
    if (free := shutil.disk_usage(folder).free // 10**6) < _LOW_DISK_MB:
        yield Remark(Mark.NOTE if free else Mark.FAULT, f"{folder} has {free} MB left. Free some.")


async def _contents(url: URL) -> Remark:
    with plain_messages(url):
        found = await check_up(url)
    where = shown(url)
    if not found.intact:
        return Remark(Mark.FAULT, f"{where} is damaged. Stop the bot and run rummy-bot restore.")
    if not found.may_migrate:
        grant = f"GRANT CREATE ON SCHEMA public TO {url.username or 'the_user'};"
        return Remark(Mark.FAULT, f"The bot may not make tables in {where}. Run there: {grant}")
    if not found.up_to_date:
        return Remark(Mark.OK, f"{where} will be brought up to date at the next start.")
    well = f"{where} is up to date, with {_count(found.open_games, 'open game')}."
    if found.damaged_games:
        aside = f"It has {_count(found.damaged_games, 'game')} set aside as damaged; see the log."
        return Remark(Mark.NOTE, f"{well} {aside}")
    return Remark(Mark.OK, well)


async def _backups(settings: HostSettings) -> AsyncIterator[Remark]:
    if (file := sqlite_file(settings.database)) is None:
        yield Remark(Mark.NOTE, "The bot makes none of PostgreSQL. Run pg_dump every day.")
        return
    daily, started = settings.rummy_backup_days, os.access(file, os.F_OK)
    plan = f"The running bot makes one a day and keeps it for {daily} days."
    plan = plan if daily else "RUMMY_BACKUP_DAYS=0 has turned the daily ones off."
    if not (found := backups_of(file)):
        yield Remark(Mark.NOTE if started else Mark.OK, f"There is none yet. {plan}")
        return
    age = time.time() - found[0].stat().st_mtime
    last = f"The last is {format_timedelta(timedelta(seconds=age), locale='en')} old: {found[0]}"
    if age < 2 * DAY:
        yield Remark(Mark.OK, last)
    else:
        yield Remark(Mark.NOTE, f"{last}\n{plan}{' Its log names any failure.' if daily else ''}")


async def _discord(settings: HostSettings) -> AsyncIterator[Remark]:
    if not settings.token:
        raise click.ClickException(no_token())
    try:
        async with logged_in(settings.token, settings.proxy) as client:
            assert client.application
            for remark in _application(client.application):
                yield remark
            if fault := await _games_at_risk(client, settings):
                yield Remark(Mark.FAULT, fault)
            servers = await undocumented.servers_of(client, REQUEST_TIMEOUT)
            for remark in _permissions(servers, client.application.id):
                yield remark
            async for remark in _two_factor(client, servers):
                yield remark
    except CONNECT_ERRORS as error:
        raise click.ClickException(problem_of(error).text) from None


async def _games_at_risk(client: discord.Client, settings: HostSettings) -> str | None:
    # The check of the database has reported whatever keeps it from being read.
    with suppress(click.ClickException), plain_messages(url := settings.database):
        async with aclosing(Store(read_only(url))) as store:
            return await games_at_risk(client, store)
    return None


async def _two_factor(
    client: discord.Client, servers: list[undocumented.ServerRights]
) -> AsyncIterator[Remark]:
    """A bot counts as having two-factor authentication if its owner has."""
    if client.user and client.user.mfa_enabled:
        return
    for server in servers[:_MOST_SERVERS_ASKED]:
        asking = client.fetch_guild(server.id, with_counts=False)
        if (await asyncio.wait_for(asking, REQUEST_TIMEOUT)).mfa_level.value:
            yield Remark(
                Mark.NOTE,
                f"{server.name!r} demands two-factor authentication, so the bot can't make voice "
                "channels there.\nTurn it on for the Discord account that owns the application.",
            )


def _application(application: discord.AppInfo) -> Iterator[Remark]:
    yield Remark(Mark.OK, f"The token is that of {application.name}.")
    if application.interactions_endpoint_url:
        yield Remark(
            Mark.FAULT,
            "Discord sends all commands to a web address, so the bot gets none. "
            "Clear Interactions Endpoint URL on the application's General Information page.",
        )
    if application.bot_require_code_grant:
        yield Remark(
            Mark.FAULT,
            "The invite link can't add the bot. "
            "Turn off Requires OAuth2 Code Grant on the application's Bot page.",
        )
    install = application.guild_integration_config
    if install and (link := install.oauth2_install_params) and "bot" not in link.scopes:
        yield Remark(
            Mark.NOTE,
            "The application's own Add App link would install the commands without the bot.\n"
            "Use the link that the bot prints, and set Install Link to None under Installation.",
        )
    if application.bot_public:
        yield Remark(
            Mark.NOTE,
            "Anyone can add the bot to their server. To stop that, set Install Link to None on\n"
            "the application's Installation page, and then turn off Public Bot on its Bot page.",
        )


def _permissions(servers: list[undocumented.ServerRights], application_id: int) -> Iterator[Remark]:
    link, words, well = invite_link(application_id), words_in(ENGLISH), 0
    if not servers:
        yield Remark(Mark.NOTE, f"The bot is on no server yet. Add it with this link:\n{link}")
    for server_id, name, granted in servers:
        wanted = dict.fromkeys((*NEEDED, *FOR_MESSAGE_THREADS))
        missing = [each for each in wanted if not (granted.administrator or getattr(granted, each))]
        if not missing:
            well += 1
            continue
        extras = [_ONLY_FOR[each] for each in missing if each in _ONLY_FOR]
        harmless = len(extras) == len(missing)
        only = f", which only {words.listing(dict.fromkeys(extras))} need" if harmless else ""
        names = [words(f"permission-{each.replace('_', '-')}").strip("*") for each in missing]
        yield Remark(
            Mark.NOTE if harmless else Mark.FAULT,
            f"On {name!r} the bot lacks {words.listing(names)}{only}.\n"
            "Give its role what it lacks under Server Settings, Roles, or open this link:\n"
            f"{invite_link(application_id, server_id)}",
        )
    if well:
        yield Remark(Mark.OK, f"The bot has all its permissions on {_count(well, 'server')}.")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
