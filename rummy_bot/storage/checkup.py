"""Looking a database over without changing it."""

from dataclasses import dataclass

from sqlalchemy import URL, func, select, text

from rummy_bot.model.status import Status
from rummy_bot.storage.database import transaction
from rummy_bot.storage.migrate import alembic_config, sqlite_file, versions
from rummy_bot.storage.schema import tables


@dataclass(frozen=True, slots=True)
class Checkup:
    intact: bool = True
    ours: bool = True  # it has our tables, of whichever release
    up_to_date: bool = False
    may_migrate: bool = True
    open_games: int = 0
    damaged_games: int = 0


def read_only(url: URL) -> URL:
    """SQLite would otherwise make a file that is missing, and fold its log into one that isn't."""
    if file := sqlite_file(url):
        return url.set(database=file.as_uri(), query={"mode": "ro", "uri": "true"})
    return url


async def check_up(url: URL) -> Checkup:
    """Raises `Unavailable` or `TooNew`."""
    file = sqlite_file(url)
    async with transaction(read_only(url)) as connection:
        current, newest = await connection.run_sync(versions, alembic_config())
        if file and await connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
            return Checkup(intact=False)
        if current != newest:
            may_create = select(func.has_schema_privilege(func.current_schema(), "CREATE"))
            may_migrate = bool(file or await connection.scalar(may_create))
            return Checkup(ours=current is not None, may_migrate=may_migrate)
        counted = select(
            func.count(tables.c.open_in), func.count().filter(tables.c.status == Status.DAMAGED)
        )
        playing, damaged = (await connection.execute(counted)).one()
        return Checkup(up_to_date=True, open_games=playing, damaged_games=damaged)
