"""People's puzzle ratings, and the hands of theirs that may hold a missed finish."""

from dataclasses import asdict

from sqlalchemy import case, exists, select, update

from rummy_bot.engine.rules import Mode
from rummy_bot.model.status import Mover, Status
from rummy_bot.puzzles.model import PuzzleRating
from rummy_bot.puzzles.schema import puzzle_hands, puzzlers
from rummy_bot.storage.database import Database
from rummy_bot.storage.schema import deals, moves, players, tables


class PuzzleQueries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standing(self, person_id: int) -> tuple[PuzzleRating, int | None]:
        """The person's rating, and the table of the puzzle that waits for their answer."""
        for row in await self._database.rows(select(puzzlers).filter_by(person_id=person_id)):
            return PuzzleRating(row["rating"], row["tried"]), row["table_id"]
        return PuzzleRating(), None

    async def set_puzzle(self, person_id: int, mine: PuzzleRating, table_id: int) -> None:
        await self._database.put(
            puzzlers, asdict(mine) | {"person_id": person_id, "table_id": table_id}
        )

    async def answered(self, person_id: int, table_id: int, after: PuzzleRating) -> None:
        """Store the answer.

        Nothing changes unless this is the person's open puzzle, so it can't count twice.
        """
        change = update(puzzlers).filter_by(person_id=person_id, table_id=table_id)
        await self._database.execute(change.values(table_id=None, **asdict(after)))

    async def unsearched(
        self, person_id: int, mode: Mode | None, since: float, most: int
    ) -> list[tuple[int, int]]:
        """List the tables and numbers of the ended hands of the person's matches, newest first."""
        searched = exists().where(
            puzzle_hands.c.person_id == person_id,
            puzzle_hands.c.table_id == deals.c.table_id,
            puzzle_hands.c.hand == deals.c.hand,
        )
        # A damaged table's rules may be unreadable.
        played = case((tables.c.status != Status.DAMAGED, deals.c.rules["mode"].as_string()))
        query = (
            select(deals.c.table_id, deals.c.hand)
            .select_from(players.join(tables).join(deals))
            .where(players.c.person_id == person_id, players.c.seat.is_not(None))
            .where(tables.c.script == "", tables.c.active_at > since, deals.c.score.is_not(None))
            .where(played == mode.value if mode else played.is_not(None), ~searched)
            .order_by(tables.c.active_at.desc(), deals.c.hand.desc())
        )
        return [(r["table_id"], r["hand"]) for r in await self._database.rows(query.limit(most))]

    async def mark_searched(self, person_id: int, table_id: int, hand: int) -> None:
        row = {"person_id": person_id, "table_id": table_id, "hand": hand}
        await self._database.put_if_new(puzzle_hands, row)

    async def own_moves(self, table_id: int, hand: int, seat: int, since: float) -> list[int]:
        """List the places in the hand's log of the moves that a person made in this seat."""
        query = select(moves.c.number).filter_by(table_id=table_id, hand=hand, seat=seat)
        return await self._database.values(
            query.where(moves.c.mover == Mover.PERSON, moves.c.at >= since)
        )
