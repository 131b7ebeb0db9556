"""Results and stats. They are summed as each match closes, so reading them never scans history."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import asdict

from sqlalchemy import Connection, case, func, insert, select

from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.seasons import Contender, Month, OldRatings
from rummy_bot.model.stats import Duel, Entry, Outcome, PastMatch, Stats
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Table
from rummy_bot.storage.database import Database, Work
from rummy_bot.storage.rows import Stored, row_of, rules_of, score_of, value_of
from rummy_bot.storage.schema import (
    deals,
    duels,
    old_ratings,
    people,
    players,
    rated_matches,
    results,
    stats,
    tables,
)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def counting(
        self, table: Table, at: float, tally: Callable[[Mapping[int, Stats]], Sequence[Entry]]
    ) -> Work:
        """Return work for the commit that closes the table. A key stops it from counting twice."""
        key = {"server_id": table.server_id, "mode": table.rules.mode}
        add = self._database.insert(duels)
        sums = {name: duels.c[name] + add.excluded[name] for name in ("played", "won", "lost")}
        add_duel = add.on_conflict_do_update(index_elements=list(duels.primary_key), set_=sums)

        def count(connection: Connection) -> None:
            theirs = stats.c.person_id.in_([player.person_id for player in table.players])
            found = connection.execute(select(stats).filter_by(**key).where(theirs))
            entries = tally({row["person_id"]: value_of(Stats, row) for row in found.mappings()})
            if entries and entries[0].sides:
                last = select(func.max(rated_matches.c.number)).filter_by(**key)
                number, sides = (connection.scalar(last) or 0) + 1, map(asdict, entries[0].sides)
                match = {"table_id": table.id, "number": number, "sides": list(sides)}
                connection.execute(insert(rated_matches), key | match)
            for entry in entries:
                who = {**key, "person_id": entry.stats.person_id}
                rating = entry.stats.rating if entry.rated else None
                result = row_of(entry, results, table_id=table.id, at=at, rating=rating)
                connection.execute(insert(results), who | result | {"seats": table.options.seats})
                connection.execute(self._database.upsert(stats), who | asdict(entry.stats))
                for duel in entry.duels:
                    connection.execute(add_duel, who | asdict(duel) | {"rival": str(duel.rival)})

        return count

    async def stats(self, server_id: int, person_id: int) -> dict[Mode, Stats]:
        query = select(stats).filter_by(person_id=person_id, server_id=server_id)
        return {Mode(row["mode"]): value_of(Stats, row) for row in await self._database.rows(query)}

    async def duels(self, server_id: int, person_id: int, mode: Mode) -> list[Duel]:
        """List the person's tally against each rival, the most often played first."""
        query = select(duels).filter_by(person_id=person_id, server_id=server_id, mode=mode)
        found = await self._database.rows(query.order_by(duels.c.played.desc(), duels.c.rival))
        return [value_of(Duel, row, rival=_rival(row["rival"])) for row in found]

    async def met_in_private(self, server_id: int, person_id: int, mode: Mode) -> set[int]:
        """Return the ids of everyone who had a seat in one of this person's private matches."""
        # A damaged table's options may be unreadable, so it is taken for private.
        private = case(
            (tables.c.status == Status.DAMAGED, True),
            else_=tables.c.options["private"].as_boolean(),
        )
        query = (
            select(players.c.person_id)
            .select_from(results.join(tables).join(players))
            .where(results.c.person_id == person_id, results.c.server_id == server_id)
            .where(results.c.mode == mode, players.c.seat.is_not(None), private)
        )
        return set(await self._database.values(query.distinct()))

    async def names(self, server_id: int, mode: Mode, person_ids: Sequence[int]) -> dict[int, str]:
        query = select(stats.c.person_id, stats.c.name).where(stats.c.person_id.in_(person_ids))
        found = await self._database.rows(query.filter_by(server_id=server_id, mode=mode))
        return {row["person_id"]: row["name"] for row in found}

    async def ratings(self, server_id: int, person_id: int, mode: Mode, most: int) -> list[int]:
        """List the person's ratings after their latest matches, the oldest first."""
        key = {"person_id": person_id, "server_id": server_id, "mode": mode}
        afresh = select(func.coalesce(func.max(old_ratings.c.until), 0)).filter_by(**key)
        query = select(results.c.rating).filter_by(**key)
        query = query.where(results.c.at > afresh.scalar_subquery())
        rated = query.where(results.c.rating.is_not(None)).order_by(results.c.at.desc())
        return (await self._database.values(rated.limit(most)))[::-1]

    async def leaders(
        self, server_id: int, mode: Mode, most: int, old: OldRatings | None = None
    ) -> list[Contender]:
        rated = old_ratings if old else stats
        query = (
            select(people.c.user_id, stats.c.name, rated.c.rating, rated.c.rated)
            .join_from(stats, people)
            .where(stats.c.server_id == server_id, stats.c.mode == mode)
            .where(rated.c.rating.is_not(None))
            .order_by(rated.c.rating.desc())
        )
        if old:
            same = (column == old_ratings.c[column.name] for column in stats.primary_key)
            query = query.where(*same, old_ratings.c.until == old.until)
        return [Contender(*row.values()) for row in await self._database.rows(query.limit(most))]

    async def old_ratings(self, server_id: int, mode: Mode) -> list[OldRatings]:
        """List the ratings that were started afresh, the latest first."""
        query = select(old_ratings.c.until).filter_by(server_id=server_id, mode=mode).distinct()
        found = await self._database.values(query.order_by(old_ratings.c.until.desc()))
        return [OldRatings(until) for until in found]

    async def month_winners(
        self, server_id: int, mode: Mode, month: Month, most: int
    ) -> list[Contender]:
        """List people with their rated wins and matches, by most wins and then fewest matches."""
        key = {"server_id": server_id, "mode": mode}
        won = func.count().filter(results.c.outcome == Outcome.WON)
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
            select(people.c.user_id, stats.c.name, sums.c.won, sums.c.played)
            .select_from(stats)
            .filter_by(**key)
            .join(people)
            .join(sums, sums.c.person_id == stats.c.person_id)
            .order_by(sums.c.won.desc(), sums.c.played, stats.c.name)
        )
        return [Contender(*row.values()) for row in await self._database.rows(query.limit(most))]

    async def first_month(self, server_id: int, mode: Mode) -> Month | None:
        query = select(func.min(results.c.at)).filter_by(server_id=server_id, mode=mode)
        first = await self._database.value(query)
        return None if first is None else Month.at(first)

    async def history(
        self, server_id: int, person_id: int, skip: int, most: int, nameless: Container[int] = ()
    ) -> list[PastMatch]:
        # A damaged table's options may be unreadable.
        level = case((tables.c.status != Status.DAMAGED, tables.c.options["level"].as_string()))
        query = (
            select(results, tables.c.status, level.label("level"))
            .join(tables)
            .where(results.c.person_id == person_id, results.c.server_id == server_id)
        )
        found = await self._database.rows(
            query.order_by(results.c.at.desc()).offset(skip).limit(most)
        )
        ids = [row["table_id"] for row in found]
        seats = await self._database.rows(select(players).where(players.c.table_id.in_(ids)))
        named = [{**each, "name": ""} if each["person_id"] in nameless else each for each in seats]
        ended = await self._database.rows(
            select(deals.c.table_id, deals.c.rules, deals.c.score)
            .where(deals.c.table_id.in_(ids), deals.c.score.is_not(None))
            .order_by(deals.c.hand)
        )
        return [
            _past_match(
                row,
                [each for each in named if each["table_id"] == row["table_id"]],
                [each for each in ended if each["table_id"] == row["table_id"]],
            )
            for row in found
        ]


def _rival(stored: str) -> int | Level:
    return int(stored) if stored.isdigit() else Level(stored)


def _past_match(result: Stored, seats: Sequence[Stored], ended: Sequence[Stored]) -> PastMatch:
    me = next(each for each in seats if each["person_id"] == result["person_id"])
    began = {each["seat"]: each["name"] for each in seats if each["began"]}
    mode = Mode(result["mode"])
    match = Match.begin(rules_of(ended[-1]["rules"]) if ended else Rules.of(mode), result["seats"])
    for deal in ended:
        match = match.after(score_of(deal["score"]))
    return value_of(
        PastMatch,
        result,
        mode=mode,
        outcome=Outcome(result["outcome"]),
        # Results from before 1.2.0 have no place, and went by the totals alone.
        place=result["place"] or match.places[me["seat"]] + 1,
        hands=match.hands_scored,
        opponents=tuple(began.get(seat) for seat in range(match.seats) if seat != me["seat"]),
        status=Status(result["status"]),
        left=me["role"] != Role.SEATED or me["left_at"] is not None,
        level=result["level"] and Level(result["level"]),
    )
