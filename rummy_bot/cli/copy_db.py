"""`rummy-bot copy-db`: moving from SQLite to PostgreSQL."""

import asyncio
import sys

import click
from sqlalchemy import URL

from rummy_bot.cli.database import existing_file, held, plain_messages, shown
from rummy_bot.cli.settings import database_url, load_settings
from rummy_bot.storage.migrate import migrate, sqlite_file
from rummy_bot.storage.moving import BadCopy, copy_rows, count_rows, is_empty


@click.command("copy-db")
@click.argument("url")
def copy_db(url: str) -> None:
    """Copy the SQLite database to an empty PostgreSQL one.

    URL is like postgresql://user:password@host/name. Stop the bot first. Every row of the copy
    is checked, and the SQLite file is kept.
    """
    source, target = load_settings().database, database_url(url, "URL")
    if sqlite_file(target):
        raise click.ClickException("URL must look like postgresql://user:password@host/name.")
    file = existing_file(
        source, "The bot is set to use PostgreSQL already. This copies from SQLite."
    )
    with held(source):
        rows = asyncio.run(_copy(source, target))
    click.echo(f"Copied and checked {rows:,} rows to {shown(target)}")
    click.echo("Now set RUMMY_DATABASE_URL to that address, with its password, and start the bot.")
    click.echo(
        f"Once that works, delete {file} and its backups: the bot no longer removes data from them."
    )


async def _copy(source: URL, target: URL) -> int:
    with plain_messages(source):
        await migrate(source)
        rows = await count_rows(source)
    with plain_messages(target):
        if not await is_empty(target):
            raise click.ClickException(
                f"{shown(target)} isn't empty, and is left alone. Make a new one with createdb."
            )
        await migrate(target)
        with click.progressbar(
            length=2 * rows, label="Copying, then checking", file=sys.stderr
        ) as bar:
            try:
                await copy_rows(source, target, bar.update)
            except BadCopy as error:
                raise click.ClickException(f"{error}, so nothing was copied.") from None
    return rows
