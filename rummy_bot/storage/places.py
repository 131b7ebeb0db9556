"""Where games are being played."""

from typing import NamedTuple

from sqlalchemy import select

from rummy_bot.storage.database import Database
from rummy_bot.storage.games import Shards
from rummy_bot.storage.schema import tables
from rummy_bot.storage.state import NO_SERVER


class OpenPlace(NamedTuple):
    server_id: int
    channel_id: int


async def open_places(database: Database, shards: Shards) -> list[OpenPlace]:
    """The channel of each open table on these shards' servers, the last one played at first."""
    query = select(tables.c.server_id, tables.c.channel_id).where(
        tables.c.open_in.is_not(None),
        tables.c.server_id != NO_SERVER,
        shards.where(tables.c.server_id),
    )
    found = await database.rows(query.order_by(tables.c.active_at.desc()))
    return [OpenPlace(**row) for row in found]
