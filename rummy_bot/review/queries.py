"""The reviews that have been made, and the hands that they are made of."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.rules import Mode
from rummy_bot.model.status import Mover
from rummy_bot.model.table import LoggedMove, Table
from rummy_bot.review.judgement import Grade, Judgement, as_json, from_json
from rummy_bot.review.schema import reviews
from rummy_bot.storage import rows
from rummy_bot.storage.database import Database
from rummy_bot.storage.schema import deals, moves, tables


@dataclass(frozen=True, slots=True, repr=False)
class PlayedHand:
    deal: Deal  # This is the deal as it was before its first move.
    log: tuple[LoggedMove, ...]

    @property
    def moves(self) -> Moves:
        return tuple(read_move(move.text) for move in self.log)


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

    async def find(self, person_id: int, table_id: int, hand: int) -> Judgement | None:
        found = select(reviews).filter_by(person_id=person_id, table_id=table_id, hand=hand)
        for row in await self._database.rows(found):
            if row["grades"] is not None:
                grades = tuple(grade and Grade(grade) for grade in row["grades"])
                return Judgement(grades, tuple(map(from_json, row["mistakes"])), row["accuracy"])
        return None

    async def add(
        self, person_id: int, table_id: int, hand: int, mode: Mode, judgement: Judgement, now: float
    ) -> None:
        row = {
            "person_id": person_id,
            "table_id": table_id,
            "hand": hand,
            "grades": list(judgement.grades),
            "mistakes": [as_json(mistake) for mistake in judgement.mistakes],
            "accuracy": judgement.accuracy,
            "mode": mode.value,
            "made_at": now,
        }
        await self._database.put(reviews, row)

    async def accuracies(self, person_id: int, mode: Mode) -> list[int]:
        """The accuracy of each hand that the person has had reviewed, in the order of play."""
        query = (
            select(reviews.c.accuracy)
            .join(tables, tables.c.id == reviews.c.table_id)
            .where(reviews.c.person_id == person_id, reviews.c.mode == mode.value)
            .where(reviews.c.accuracy.is_not(None))
        )
        return await self._database.values(query.order_by(tables.c.created_at, reviews.c.hand))

    async def times_since(self, person_id: int, since: float, now: float) -> list[float]:
        """The times at which the person's reviews were made since `since`, oldest first.

        Those that seem to lie ahead were made under a wrong clock, and are left out.
        """
        made_at = reviews.c.made_at
        query = select(made_at).where(
            reviews.c.person_id == person_id, made_at > since, made_at <= now
        )
        return await self._database.values(query.order_by(made_at))
