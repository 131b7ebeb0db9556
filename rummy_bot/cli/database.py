"""Opening the host's database, with a plain message for all that can go wrong."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from pathlib import Path

import click
from filelock import FileLock, Timeout
from sqlalchemy import URL

from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.migrate import TooNew, sqlite_file
from rummy_bot.storage.shard_lock import ShardLock, ShardTaken


def shown(url: URL) -> str:
    """Where the data lives, without any password."""
    plain = url.set(drivername=url.get_backend_name(), query={})
    return str(sqlite_file(url) or plain.render_as_string(hide_password=True))


def existing_file(url: URL, otherwise: str) -> Path:
    """Return the SQLite file. If the database is PostgreSQL, refuse with `otherwise`."""
    if (file := sqlite_file(url)) is None:
        raise click.ClickException(otherwise)
    if not os.access(file, os.F_OK):
        raise click.ClickException(
            f"There is no database at {file}. "
            "Run this as the user, and in the folder, that the bot runs in."
        )
    return file


@contextmanager
def plain_messages(url: URL) -> Iterator[None]:
    if not sqlite_file(url) and not find_spec("asyncpg"):
        raise click.ClickException('PostgreSQL needs the extra: pip install ".[postgres]"')
    try:
        yield
    except TooNew:
        raise click.ClickException(
            f"The database {shown(url)} is from a newer release, and is left untouched. "
            "Upgrade Rummy Bot, or restore a backup made by this release."
        ) from None
    except Unavailable as error:
        cause = str(error).rstrip(".")
        raise click.ClickException(
            f"The database {shown(url)} can't be used: {cause}. {_mend(url, cause)}"
        ) from None


def _mend(url: URL, cause: str) -> str:
    if not sqlite_file(url):
        return "Check the address, and that PostgreSQL is running."
    if "malformed" in cause or "not a database" in cause:
        return "If it is the right file, stop the bot and run rummy-bot restore."
    return "Check that it may be written, that the disk has room and that no program locks it."


@contextmanager
def held(url: URL) -> Iterator[None]:
    """Make a SQLite file if there is none, and keep other processes off it."""
    if (file := sqlite_file(url)) is None:
        yield
        return
    lock = FileLock(f"{file}.lock", blocking=False)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
        if not file.exists():
            # The seeds in it give away every hand in play.
            file.touch(mode=0o600)
    except Timeout:
        raise click.ClickException(
            f"Another rummy-bot is already using {file}. Stop it first."
        ) from None
    except OSError as error:
        raise click.ClickException(f"The database {file} can't be used: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def shards_held(url: URL, shards: Shards) -> AsyncIterator[ShardLock | None]:
    """Keep other processes off these shards. With SQLite, `held` keeps them off altogether."""
    if sqlite_file(url):
        yield None
        return
    lock = ShardLock(url, shards)
    try:
        await lock.take()
        yield lock
    except ShardTaken as error:
        raise click.ClickException(_shard_taken(shown(url), shards, error.theirs)) from None
    finally:
        await lock.release()


def _shard_taken(where: str, ours: Shards, theirs: Shards) -> str:
    if theirs.count == 1:
        return f"Another rummy-bot already runs all the games in {where}. Stop it first."
    if theirs.count != ours.count:
        return (
            f"Another rummy-bot uses {where} with --shard-count {theirs.count}. "
            "Give all processes the same count, and stop all of them before you change it."
        )
    return (
        f"Another rummy-bot already runs shard {', '.join(map(str, theirs.ids))} in {where}. "
        "Stop it first, or give this one other --shards."
    )
