"""Opening the host's database, with a plain message for all that can go wrong."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import click
from filelock import FileLock, Timeout
from sqlalchemy import URL

from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.migrate import TooNew, sqlite_file


def shown(url: URL) -> str:
    """Where the data lives, without any password."""
    plain = url.set(drivername=url.get_backend_name(), query={})
    return str(sqlite_file(url) or plain.render_as_string(hide_password=True))


def existing_file(url: URL, otherwise: str) -> Path:
    """The SQLite file, for a command that is no use without one."""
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
        return "If it is the right file, stop the bot and restore a backup."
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
