"""Taking a match out of the stored sums, and starting a server's ratings afresh."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
    update,
)
from sqlalchemy import Table as Sheet

from rummy_bot.model.errors import Conflict
from rummy_bot.model.stats import Counted, Duel, Outcome, Recount, Result, Side, Stats
from rummy_bot.model.table import Table
from rummy_bot.storage.database import Database, Row
from rummy_bot.storage.rows import Stored, value_of
from rummy_bot.storage.schema import duels, old_ratings, players, rated_matches, results, stats

_OF_HANDS = ("hands", "hands_won", "points", "gins", "undercuts", "hand_rommes")
_RATING = ("mu", "sigma", "rating")


class StoredSums:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def counted(self, table: Table) -> Counted | None:
        """Read how a match was counted. Return None if it never was, or has been taken back."""
        database, key = self._database, _key(table)
        last_number = await database.value(_last_number(table)) or 0
        found = await database.rows(select(results).filter_by(table_id=table.id))
        theirs = {row["person_id"]: _result(row) for row in found}
        own = await database.rows(select(rated_matches).filter_by(table_id=table.id))
        rated = [person_id for person_id, each in theirs.items() if each.rating is not None]
        if not own and not rated:
            return Counted(theirs, (), None, {}, last_number, {}, {}) if theirs else None
        first_end = select(func.min(old_ratings.c.until)).filter_by(**key)
        until = own[0]["until"] if own else await database.value(first_end)
        after = rated_matches.c.number > (own[0]["number"] if own else 0)
        query = select(rated_matches).filter_by(**key, until=until).where(after)
        later = {
            row["table_id"]: _sides(row)
            async for row in database.many_rows(query.order_by(rated_matches.c.number))
        }
        if own:
            return Counted(theirs, _sides(own[0]), until, later, last_number, {}, {})
        older = {each: await self._older_results(table, each) for each in rated}
        sheet, where = _ratings_at(table, until)
        found = await database.rows(select(sheet).filter_by(**where))
        ratings = {row["person_id"]: value_of(Stats, row) for row in found}
        return Counted(theirs, (), until, later, last_number, older, ratings)

    async def take_back(
        self,
        table: Table,
        counted: Counted,
        recount: Recount,
        hands: Mapping[int, Stats],
        met: Mapping[int, Sequence[Duel]],
    ) -> None:
        """Take a match out of the stats.

        Raises `Conflict` if another match has been rated since `counted` was read.
        """

        def work(connection: Connection) -> None:
            if connection.scalar(_last_number(table)) != counted.last_number:
                raise Conflict
            for sheet in (results, rated_matches):
                connection.execute(delete(sheet).filter_by(table_id=table.id))
            _store_ratings(connection, table, counted, recount)
            for person_id in counted.results:
                who = _key(table) | {"person_id": person_id}
                _subtract_duels(connection, who, met.get(person_id, ()))
                _sum_again(connection, who, hands.get(person_id, Stats(person_id)))

        await self._database.commit(work=work)

    async def start_afresh(self, server_id: int, now: float) -> None:
        """File the ratings away under this time. Doing so again for the same time does nothing."""
        names = ("person_id", "server_id", "mode", "rated", *_RATING)
        current = select(*stats.c[names], literal(now)).filter_by(server_id=server_id)
        filed = select(old_ratings.c.until).filter_by(server_id=server_id, until=now)

        def work(connection: Connection) -> None:
            if connection.scalar(filed.limit(1)) is not None:
                return
            rated = current.where(stats.c.rating.is_not(None))
            for statement in (
                insert(old_ratings).from_select([*names, "until"], rated),
                update(rated_matches).filter_by(server_id=server_id, until=None).values(until=now),
                update(stats)
                .filter_by(server_id=server_id)
                .values(rated=0, **dict.fromkeys(_RATING)),
            ):
                connection.execute(statement)

        await self._database.commit(work=work)

    async def _older_results(self, table: Table, person_id: int) -> list[Result]:
        query = (
            select(results)
            .filter_by(**_key(table), person_id=person_id)
            .where(results.c.rating.is_not(None))
            .where(
                results.c.table_id.not_in(select(rated_matches.c.table_id).filter_by(**_key(table)))
            )
        )
        return [_result(row) for row in await self._database.rows(query.order_by(results.c.at))]


def _key(table: Table) -> Row:
    return {"server_id": table.server_id, "mode": table.rules.mode}


def _last_number(table: Table) -> Any:
    return select(func.coalesce(func.max(rated_matches.c.number), 0)).filter_by(**_key(table))


def _ratings_at(table: Table, until: float | None) -> tuple[Sheet, Row]:
    """The database table and the key of the ratings that were retired at `until`.

    None means the current ratings.
    """
    return (stats, _key(table)) if until is None else (old_ratings, _key(table) | {"until": until})


def _result(row: Stored) -> Result:
    return value_of(Result, row, outcome=Outcome(row["outcome"]))


def _sides(row: Stored) -> list[Side]:
    return [Side(**each) for each in row["sides"]]


def _store_ratings(connection: Connection, table: Table, counted: Counted, new: Recount) -> None:
    sheet, where = _ratings_at(table, counted.until)
    at_table, of_person = (bindparam(name, type_=BigInteger) for name in ("table", "person"))
    sides = [{"table": t, "sides": [*map(asdict, each)]} for t, each in new.sides.items()]
    after = [{"table": t, "person": p, "rating": r} for (t, p), r in new.after_match.items()]
    ratings = [
        {"person": person_id} | {name: getattr(each, name) for name in _RATING}
        for person_id, each in new.ratings.items()
    ]
    for statement, rows in (
        (update(rated_matches).filter_by(table_id=at_table), sides),
        (update(results).filter_by(table_id=at_table, person_id=of_person), after),
        (update(sheet).filter_by(**where, person_id=of_person), ratings),
    ):
        if rows:
            connection.execute(statement, rows)
    rated = [person_id for person_id, each in counted.results.items() if each.rating is not None]
    theirs = update(sheet).filter_by(**where).where(sheet.c.person_id.in_(rated))
    connection.execute(theirs.values(rated=sheet.c.rated - 1))
    connection.execute(delete(old_ratings).filter_by(**_key(table), rated=0))


def _subtract_duels(connection: Connection, who: Row, met: Sequence[Duel]) -> None:
    for duel in met:
        less = {name: duels.c[name] - getattr(duel, name) for name in ("played", "won", "lost")}
        connection.execute(update(duels).filter_by(**who, rival=str(duel.rival)).values(less))
    connection.execute(delete(duels).filter_by(**who, played=0))


def _sum_again(connection: Connection, who: Row, hands: Stats) -> None:
    """Subtract the match's hands, and work out the rest from the results that remain."""
    seat = (players.c.table_id == results.c.table_id) & (players.c.person_id == results.c.person_id)
    query = select(results.c.outcome).filter_by(**who).add_columns(players.c.name).where(seat)
    remaining = connection.execute(query.order_by(results.c.at)).all()
    if not remaining:
        connection.execute(delete(stats).filter_by(**who))
        return
    decided = (Outcome.WON, Outcome.LOST)
    won = [outcome == Outcome.WON for outcome, _ in remaining if outcome in decided]
    runs = [sum(run) for _, run in groupby(won)] or [0]
    sums = {"matches": len(won), "wins": sum(won), "streak": runs[-1], "best_streak": max(runs)}
    less = {name: stats.c[name] - getattr(hands, name) for name in _OF_HANDS}
    name = next((name for _, name in reversed(remaining) if name), stats.c.name)
    connection.execute(update(stats).filter_by(**who).values(**sums, **less, name=name))
