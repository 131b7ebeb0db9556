"""A month's rated matches on a server, read through an index that skips all other history."""

from sqlalchemy import func, select

from rummy_bot.engine.rules import Mode
from rummy_bot.model.seasons import Month
from rummy_bot.model.stats import Outcome
from rummy_bot.storage.database import Database
from rummy_bot.storage.schema import results, stats


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def winners(
        self, server_id: int, mode: Mode, month: Month, most: int
    ) -> list[tuple[str, int, int]]:
        """Each name with its wins and matches: most wins first, and then fewest matches."""
        key = {"server_id": server_id, "mode": mode.value}
        won = func.count().filter(results.c.outcome == Outcome.WON.value)
        sums = (
            select(results.c.person_id, won.label("won"), func.count().label("played"))
            .filter_by(**key)
            .where(
                results.c.at >= month.start.timestamp(),
                results.c.at < month.plus(1).start.timestamp(),
                results.c.rating.is_not(None),
            )
            .group_by(results.c.person_id)
            .subquery()
        )
        query = (
            select(stats.c.name, sums.c.won, sums.c.played)
            .filter_by(**key)
            .join(sums, sums.c.person_id == stats.c.person_id)
            .order_by(sums.c.won.desc(), sums.c.played, stats.c.name)
        )
        found = await self._database.rows(query.limit(most))
        return [(row["name"], row["won"], row["played"]) for row in found]

    async def first_month(self, server_id: int, mode: Mode) -> Month | None:
        query = select(func.min(results.c.at)).filter_by(server_id=server_id, mode=mode.value)
        first = await self._database.value(query)
        return None if first is None else Month.at(first)
