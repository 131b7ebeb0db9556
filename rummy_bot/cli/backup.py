"""`rummy-bot backup`: a copy of the SQLite database, even while people play."""

import os
from datetime import UTC, datetime
from pathlib import Path

import click

from rummy_bot.cli.database import existing_file
from rummy_bot.cli.settings import load_settings
from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.backups import SIDE_FILES
from rummy_bot.storage.migrate import copy_sqlite


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
def backup(file: Path | None) -> None:
    """Copy the SQLite database, even while the bot runs.

    FILE must not exist yet. Given a folder, the copy goes there and is named after the time;
    given nothing, it goes beside the database.
    """
    source = existing_file(
        load_settings().database, "This copies only SQLite. Back PostgreSQL up with pg_dump."
    )
    target = (file or source.parent).expanduser().absolute()
    try:
        if target.is_dir():
            target /= f"{source.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}{source.suffix}"
        # SQLite would take a file of one of these names for a part of the live database.
        parts = [Path(f"{source}{ending}") for ending in (*SIDE_FILES, ".lock", ".deleted")]
        if os.path.lexists(target) or target.resolve() in parts:
            raise click.ClickException(f"{target} is taken, and is left alone. Give another name.")
        copy_sqlite(source, target)
    except (Unavailable, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise click.ClickException(f"{source} can't be copied to {target}: {cause}.") from None
    click.echo(f"Saved {target}")
