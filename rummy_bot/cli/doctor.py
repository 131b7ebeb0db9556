"""`rummy-bot doctor`: what is wrong with this installation, and how to mend it."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Callable, Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

import click
import discord
from sqlalchemy import URL

from cogs.transport import undocumented
from cogs.transport.errors import REQUEST_ERRORS, describe
from cogs.transport.permissions import FOR_PRIVATE_VOICE, NEEDED, invite_link
from rummy_bot.cli.database import plain_messages, shown
from rummy_bot.cli.run import WRONG_TOKEN, is_token_shaped, no_token, start_logging
from rummy_bot.cli.settings import Settings, load_settings, unknown_settings
from rummy_bot.locales import ENGLISH, words_in
from rummy_bot.storage.checkup import check_up
from rummy_bot.storage.migrate import sqlite_file

_LOW_DISK_MB = 100
REQUEST_TIMEOUT = 30  # seconds for each answer from Discord


class Mark(Enum):
    OK = "green"
    NOTE = "yellow"  # worth mending, but people can play
    FAULT = "red"


class Finding(NamedTuple):
    mark: Mark
    text: str


Check = Callable[[Settings], AsyncIterator[Finding]]


@click.command()
def doctor() -> None:
    """Check the settings, database, token and permissions.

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
    except click.ClickException as error:
        return _report("Settings", Finding(Mark.FAULT, error.message))
    faults = 0
    checks: dict[str, Check] = {"Settings": _settings, "Database": _database, "Discord": _discord}
    for topic, check in checks.items():
        try:
            async for finding in check(settings):
                faults += _report(topic, finding)
        except click.ClickException as error:
            faults += _report(topic, Finding(Mark.FAULT, error.message))
    return faults


def _report(topic: str, finding: Finding) -> bool:
    mark = click.style(f"{finding.mark.name.lower():5}", fg=finding.mark.value)
    first, *rest = finding.text.splitlines()
    click.echo("\n".join([f"{mark} {topic}: {first}", *(f"      {x}".rstrip() for x in rest)]))
    return finding.mark is Mark.FAULT


async def _settings(_: Settings) -> AsyncIterator[Finding]:
    yield Finding(Mark.OK, "They can be read.")
    known = ", ".join(name.upper() for name in Settings.model_fields)
    for name in unknown_settings():
        yield Finding(Mark.NOTE, f"{name} is ignored. The settings are {known}.")


async def _database(settings: Settings) -> AsyncIterator[Finding]:
    url = settings.database
    if file := sqlite_file(url):
        for finding in _disk(file):
            yield finding
        if not os.access(file, os.F_OK):
            yield Finding(Mark.OK, f"{file} will be made at the first start.")
            return
    yield await _contents(url)


def _disk(file: Path) -> Iterator[Finding]:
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
        yield Finding(Mark.NOTE if free else Mark.FAULT, f"{folder} has {free} MB left. Free some.")


async def _contents(url: URL) -> Finding:
    with plain_messages(url):
        found = await check_up(url)
    where = shown(url)
    if not found.intact:
        return Finding(Mark.FAULT, f"{where} is damaged. Stop the bot and restore a backup.")
    if not found.may_migrate:
        grant = f"GRANT CREATE ON SCHEMA public TO {url.username or 'the_user'};"
        return Finding(Mark.FAULT, f"The bot may not make tables in {where}. Run there: {grant}")
    if not found.up_to_date:
        return Finding(Mark.OK, f"{where} will be brought up to date at the next start.")
    well = f"{where} is up to date, with {_count(found.open_games, 'open game')}."
    if found.damaged_games:
        aside = f"It has {_count(found.damaged_games, 'game')} set aside as damaged; see the log."
        return Finding(Mark.NOTE, f"{well} {aside}")
    return Finding(Mark.OK, well)


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
    """Use plain requests only: a second connection to the gateway would get the bot's taps."""
    if not is_token_shaped(settings.token):
        raise click.ClickException(WRONG_TOKEN if settings.token else no_token())
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await asyncio.wait_for(client.login(settings.token), REQUEST_TIMEOUT)
            assert client.application
            for finding in _application(client.application):
                yield finding
            for finding in _permissions(
                await undocumented.servers_of(client, REQUEST_TIMEOUT), client.application.id
            ):
                yield finding
    except discord.LoginFailure:
        raise click.ClickException(WRONG_TOKEN) from None
    except REQUEST_ERRORS as error:
        raise click.ClickException(
            f"Discord can't be reached ({describe(error)}). Check the network."
        ) from None


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    yield Finding(Mark.OK, f"The token is that of {application.name}.")
    if application.interactions_endpoint_url:
        yield Finding(
            Mark.FAULT,
            "Discord sends all commands to a web address, so the bot gets none. "
            "Clear Interactions Endpoint URL on the application's General Information page.",
        )
    if application.bot_require_code_grant:
        yield Finding(
            Mark.FAULT,
            "The invite link can't add the bot. "
            "Turn off Requires OAuth2 Code Grant on the application's Bot page.",
        )


def _permissions(
    servers: list[undocumented.ServerRights], application_id: int
) -> Iterator[Finding]:
    link, words, well = invite_link(application_id), words_in(ENGLISH), 0
    if not servers:
        yield Finding(Mark.NOTE, f"The bot is on no server yet. Add it with this link:\n{link}")
    for server_id, name, granted in servers:
        missing = [each for each in NEEDED if not (granted.administrator or getattr(granted, each))]
        if not missing:
            well += 1
            continue
        for_voice = set(missing) <= set(FOR_PRIVATE_VOICE)
        names = [words(f"permission-{each.replace('_', '-')}").strip("*") for each in missing]
        yield Finding(
            Mark.NOTE if for_voice else Mark.FAULT,
            f"On {name!r} the bot lacks {words.listing(names)}"
            f"{', which only voice channels need' if for_voice else ''}.\n"
            "Give its role what it lacks under Server Settings, Roles, or open this link:\n"
            f"{link}&guild_id={server_id}",
        )
    if well:
        yield Finding(Mark.OK, f"The bot has all its permissions on {_count(well, 'server')}.")


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
