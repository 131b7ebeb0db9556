"""`rummy-bot restore`: putting a backup in the place of the SQLite database."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

import click
from sqlalchemy import URL

from rummy_bot.cli.database import held
from rummy_bot.cli.deletions import DeletedPeople
from rummy_bot.cli.settings import load_settings
from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.backups import backups_of, replace_database
from rummy_bot.storage.checkup import check_up
from rummy_bot.storage.migrate import TooNew, copy_sqlite, sqlite_file


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
def restore(file: Path | None) -> None:
    """Put a backup in the place of the SQLite database.

    Stop the bot first. FILE is checked before anything changes, and the database that it
    replaces is kept as long as a backup. People who have deleted their data stay deleted. Without
    FILE, this lists the backups.
    """
    url = load_settings().database
    if (live := sqlite_file(url)) is None:
        raise click.ClickException("This restores only SQLite. For PostgreSQL, use pg_restore.")
    if file is None:
        click.echo(_choices(live))
        return
    backup = file.expanduser().absolute()
    try:
        if not backup.is_file():
            raise click.ClickException(f"There is no file {backup}.\n{_choices(live)}")
        if live.exists() and backup.samefile(live):
            raise click.ClickException(f"That is the database itself.\n{_choices(live)}")
        with held(url), tempfile.TemporaryDirectory(".partial", live.name, live.parent) as folder:
            copy_sqlite(backup, copy := Path(folder) / live.name, checked=True)
            still_there = asyncio.run(_prepare(url.set(database=str(copy)), url))
            kept = replace_database(live, copy)
    except (Unavailable, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise click.ClickException(
            f"{backup} can't be restored: {cause}. Nothing was changed."
        ) from None
    click.echo(f"Restored {backup} as {live}")
    if kept:
        click.echo(f"What it replaced is kept as long as a backup. To undo this, restore {kept}")
    if still_there:
        click.echo(
            f"This backup is from an older release, and holds the data of {still_there} who have "
            "deleted it since. This release deletes it again when it starts; an older one doesn't."
        )
    click.echo("Start the bot. Players get a current panel with /rummy hand.")


async def _prepare(copy: URL, live: URL) -> int:
    """Check the copy and repeat the deletions in it. Count those left for the next start."""
    try:
        checkup = await check_up(copy)
    except TooNew:
        raise Unavailable("it is from a newer release of Rummy Bot, or another program") from None
    if not checkup.ours:
        raise Unavailable("it is no database of Rummy Bot")
    deleted = DeletedPeople(live)
    with suppress(Unavailable):  # If the live database is unreadable, the list is used as it is.
        await deleted.update()
    # An older backup isn't migrated here, because the host may be going back to its release.
    if checkup.up_to_date:
        await deleted.delete_again(copy)
    return len(await deleted.back_in(copy))


def _choices(live: Path) -> str:
    if found := backups_of(live):
        listed = "\n".join(f"  {each}" for each in found)
        return f"Run rummy-bot restore FILE with one of these backups, the newest first:\n{listed}"
    return f"There are no backups in {live.parent}. Run rummy-bot restore FILE with your own."
