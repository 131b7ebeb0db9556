"""Looking a database over without changing it."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import URL, func, select, text

from rummy_bot.model.status import Status
from rummy_bot.storage.database import transaction
from rummy_bot.storage.migrate import alembic_config, sqlite_file, versions
from rummy_bot.storage.schema import people, tables


@dataclass(frozen=True, slots=True)
class Checkup:
    intact: bool = True
    ours: bool = True  # It has Rummy Bot's tables, of whichever release.
    up_to_date: bool = False
    may_migrate: bool = True
    open_games: int = 0
    damaged_games: int = 0


def read_only(url: URL) -> URL:
    """Keep SQLite from creating a missing file, or writing its log into an existing one."""
    if file := sqlite_file(url):
        return url.set(database=file.as_uri(), query={"mode": "ro", "uri": "true"})
    return url


async def check_up(url: URL) -> Checkup:
    """Inspect the database. Raises `Unavailable` or `TooNew`."""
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


async def deleted_in(url: URL) -> set[int]:
    """List the people whose data is gone from this database, which may be of any release."""
    async with transaction(read_only(url)) as connection:
        return set(await connection.scalars(select(people.c.id).filter_by(user_id=None)))


async def still_named_in(url: URL, person_ids: Collection[int]) -> list[int]:
    """List the Discord ids that this database still holds for any of these people."""
    named = select(people.c.id, people.c.user_id).where(people.c.user_id.is_not(None))
    async with transaction(read_only(url)) as connection:
        return [row.user_id for row in await connection.execute(named) if row.id in person_ids]
