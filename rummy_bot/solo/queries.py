"""The hands that people play alone, and their ratings after each."""

from sqlalchemy import select, update

from rummy_bot.engine.rules import Mode
from rummy_bot.model.channels import Shards
from rummy_bot.model.table import Table
from rummy_bot.solo.levels import SoloRating
from rummy_bot.solo.schema import solo_hands as hands
from rummy_bot.storage.database import Database, Row
from rummy_bot.storage.games import on_shards
from rummy_bot.storage.schema import tables


def _row(table: Table, is_open: bool) -> Row:
    key = {"table_id": table.id, "hand": table.hand_number, "person_id": table.host_id}
    return key | {"mode": table.rules.mode.value, "open": is_open, "number": None, "rating": None}


class SoloHands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, table: Table) -> None:
        """Note the table's current hand, unless it is known already."""
        await self._database.put_if_new(hands, _row(table, is_open=True))

    async def exclude(self, table: Table) -> None:
        await self._database.put(hands, _row(table, is_open=False))

    async def open_at(self, table_id: int) -> list[int]:
        query = select(hands.c.hand).filter_by(table_id=table_id, open=True)
        return await self._database.values(query.order_by(hands.c.hand))

    async def tables_with_open_hands(self, shards: Shards) -> list[int]:
        query = select(hands.c.table_id).join(tables).where(hands.c.open)
        return await self._database.values(query.where(on_shards(shards, tables.c.server_id)))

    async def close(self, table_id: int, hand: int, after: SoloRating | None) -> None:
        """Raises `Conflict` if another of the person's hands has been rated in the meantime."""
        values = {"rating": after.rating, "number": after.hands} if after else {}
        change = update(hands).filter_by(table_id=table_id, hand=hand, open=True)
        await self._database.execute(change.values(open=False, **values))

    async def rating(self, person_id: int, mode: Mode) -> SoloRating:
        query = select(hands.c.rating, hands.c.number).filter_by(person_id=person_id, mode=mode)
        latest = query.where(hands.c.number.is_not(None)).order_by(hands.c.number.desc()).limit(1)
        for row in await self._database.rows(latest):
            return SoloRating(row["rating"], row["number"])
        return SoloRating()
