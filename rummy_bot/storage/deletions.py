"""Finding the people who have deleted their data, by the random ids that the database gave them."""

from collections.abc import Collection

from sqlalchemy import URL, select

from rummy_bot.storage.checkup import read_only
from rummy_bot.storage.database import transaction
from rummy_bot.storage.schema import people


async def deleted_in(url: URL) -> set[int]:
    """The ids of the people whose data is gone from this database, which may be of any release."""
    async with transaction(read_only(url)) as connection:
        return set(await connection.scalars(select(people.c.id).filter_by(user_id=None)))


async def still_named_in(url: URL, person_ids: Collection[int]) -> list[int]:
    """The Discord ids that this database still holds for any of these people."""
    named = select(people.c.id, people.c.user_id).where(people.c.user_id.is_not(None))
    async with transaction(read_only(url)) as connection:
        return [row.user_id for row in await connection.execute(named) if row.id in person_ids]
