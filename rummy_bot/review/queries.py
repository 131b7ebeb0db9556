"""The reviews that have been made, and the hands that they are made of."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import select

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.model.status import Mover
from rummy_bot.model.table import LoggedMove, Table
from rummy_bot.review.schema import reviews
from rummy_bot.storage import rows
from rummy_bot.storage.database import Database
from rummy_bot.storage.schema import deals, moves


@dataclass(frozen=True, slots=True, repr=False)
class PlayedHand:
    deal: Deal  # This is the deal as it was before its first move.
    log: tuple[LoggedMove, ...]


class ReviewQueries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def hand(self, table: Table, number: int) -> PlayedHand:
        found = select(deals).where(deals.c.table_id == table.id, deals.c.hand <= number)
        match = Match.begin(table.rules, table.options.seats)
        for row in await self._database.rows(found.order_by(deals.c.hand)):
            match = replace(match, rules=rows.rules_of(row["rules"]), dealer=row["dealer"])
            if row["hand"] < number:
                match = match.after(rows.score_of(row["score"]))
        logged = await self._database.rows(
            select(moves).filter_by(table_id=table.id, hand=number).order_by(moves.c.number)
        )
        return PlayedHand(
            deal_from(match, bytes.fromhex(row["seed"])),
            tuple(LoggedMove(m["seat"], m["text"], Mover(m["mover"]), m["at"]) for m in logged),
        )

    async def find(self, person_id: int, table_id: int, hand: int) -> list[Any] | None:
        return await self._database.value(
            select(reviews.c.mistakes).filter_by(person_id=person_id, table_id=table_id, hand=hand)
        )

    async def add(
        self, person_id: int, table_id: int, hand: int, mistakes: list[Any], now: float
    ) -> None:
        key = {"person_id": person_id, "table_id": table_id, "hand": hand}
        await self._database.put(reviews, key | {"mistakes": mistakes, "made_at": now})

    async def times_since(self, person_id: int, since: float, now: float) -> list[float]:
        """When the person's later reviews were made, oldest first.

        Those that seem to lie ahead were made under a wrong clock, and are left out.
        """
        made_at = reviews.c.made_at
        query = select(made_at).where(
            reviews.c.person_id == person_id, made_at > since, made_at <= now
        )
        return await self._database.values(query.order_by(made_at))
