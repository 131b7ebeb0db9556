"""Results and stats. They are summed as each match closes, so reading them never scans history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, fields

from sqlalchemy import Connection, case, insert, select

from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.stats import Duel, Entry, Outcome, PastMatch, Stats
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Table
from rummy_bot.storage.database import Database, Work
from rummy_bot.storage.rows import Stored, rules_of, score_of
from rummy_bot.storage.schema import deals, duels, players, results, stats, tables


def _stats_of(row: Stored) -> Stats:
    return Stats(**{field.name: row[field.name] for field in fields(Stats)})


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def counting(
        self, table: Table, at: float, tally: Callable[[Mapping[int, Stats]], Sequence[Entry]]
    ) -> Work:
        """Work for the commit that closes the table. The results' key lets it happen only once."""
        key = {"server_id": table.server_id, "mode": table.rules.mode.value}
        add = self._database.insert(duels)
        sums = {name: duels.c[name] + add.excluded[name] for name in ("played", "won", "lost")}
        add_duel = add.on_conflict_do_update(index_elements=list(duels.primary_key), set_=sums)

        def count(connection: Connection) -> None:
            theirs = stats.c.person_id.in_([player.person_id for player in table.players])
            found = connection.execute(select(stats).filter_by(**key).where(theirs))
            for entry in tally({row["person_id"]: _stats_of(row) for row in found.mappings()}):
                who = {**key, "person_id": entry.stats.person_id}
                result = {
                    "table_id": table.id,
                    "outcome": entry.outcome.value,
                    "total": entry.total,
                    "place": entry.place,
                    "seats": table.options.seats,
                    "at": at,
                    "rating": entry.stats.rating if entry.rated else None,
                }
                connection.execute(insert(results), who | result)
                connection.execute(self._database.upsert(stats), who | asdict(entry.stats))
                for duel in entry.duels:
                    connection.execute(add_duel, who | asdict(duel) | {"rival": str(duel.rival)})

        return count

    async def stats(self, server_id: int, person_id: int) -> dict[Mode, Stats]:
        query = select(stats).filter_by(person_id=person_id, server_id=server_id)
        return {Mode(row["mode"]): _stats_of(row) for row in await self._database.rows(query)}

    async def duels(self, server_id: int, person_id: int, mode: Mode) -> list[Duel]:
        """Those played most often first."""
        query = select(duels).filter_by(person_id=person_id, server_id=server_id, mode=mode.value)
        found = await self._database.rows(query.order_by(duels.c.played.desc(), duels.c.rival))
        return [
            Duel(
                int(row["rival"]) if row["rival"].isdigit() else Level(row["rival"]),
                *(row[name] for name in ("played", "won", "lost")),
            )
            for row in found
        ]

    async def met_in_private(self, server_id: int, person_id: int, mode: Mode) -> set[int]:
        """The ids of everyone who had a seat in one of this person's private matches."""
        # A damaged table's options may be unreadable, so it is taken for private.
        private = case(
            (tables.c.status == Status.DAMAGED.value, True),
            else_=tables.c.options["private"].as_boolean(),
        )
        query = (
            select(players.c.person_id)
            .select_from(results.join(tables).join(players))
            .where(results.c.person_id == person_id, results.c.server_id == server_id)
            .where(results.c.mode == mode.value, players.c.seat.is_not(None), private)
        )
        return set(await self._database.values(query.distinct()))

    async def names(self, server_id: int, mode: Mode, person_ids: Sequence[int]) -> dict[int, str]:
        query = select(stats.c.person_id, stats.c.name).where(stats.c.person_id.in_(person_ids))
        found = await self._database.rows(query.filter_by(server_id=server_id, mode=mode.value))
        return {row["person_id"]: row["name"] for row in found}

    async def ratings(self, server_id: int, person_id: int, mode: Mode, most: int) -> list[int]:
        """From their last matches, oldest first."""
        query = select(results.c.rating).filter_by(
            person_id=person_id, server_id=server_id, mode=mode.value
        )
        rated = query.where(results.c.rating.is_not(None)).order_by(results.c.at.desc())
        return (await self._database.values(rated.limit(most)))[::-1]

    async def leaders(self, server_id: int, mode: Mode, most: int) -> list[Stats]:
        query = select(stats).filter_by(server_id=server_id, mode=mode.value)
        ranked = query.where(stats.c.rating.is_not(None)).order_by(stats.c.rating.desc())
        return [_stats_of(row) for row in await self._database.rows(ranked.limit(most))]

    async def history(
        self, server_id: int, person_id: int, skip: int, most: int
    ) -> list[PastMatch]:
        query = (
            select(results, tables.c.status)
            .join(tables)
            .where(results.c.person_id == person_id, results.c.server_id == server_id)
        )
        found = await self._database.rows(
            query.order_by(results.c.at.desc()).offset(skip).limit(most)
        )
        ids = [row["table_id"] for row in found]
        people = await self._database.rows(select(players).where(players.c.table_id.in_(ids)))
        ended = await self._database.rows(
            select(deals.c.table_id, deals.c.rules, deals.c.score)
            .where(deals.c.table_id.in_(ids), deals.c.score.is_not(None))
            .order_by(deals.c.hand)
        )
        return [
            _past_match(
                row,
                [each for each in people if each["table_id"] == row["table_id"]],
                [each for each in ended if each["table_id"] == row["table_id"]],
            )
            for row in found
        ]


def _past_match(result: Stored, people: Sequence[Stored], ended: Sequence[Stored]) -> PastMatch:
    me = next(each for each in people if each["person_id"] == result["person_id"])
    began = {each["seat"]: each["name"] for each in people if each["began"]}
    mode = Mode(result["mode"])
    match = Match.begin(rules_of(ended[-1]["rules"]) if ended else Rules.of(mode), result["seats"])
    for deal in ended:
        match = match.after(score_of(deal["score"]))
    return PastMatch(
        table_id=result["table_id"],
        mode=mode,
        outcome=Outcome(result["outcome"]),
        total=result["total"],
        at=result["at"],
        # Results from before 1.2.0 have no place, and went by the totals alone.
        place=result["place"] or match.places[me["seat"]] + 1,
        hands=match.hands_scored,
        opponents=tuple(began.get(seat) for seat in range(match.seats) if seat != me["seat"]),
        status=Status(result["status"]),
        left=me["role"] != Role.SEATED or me["left_at"] is not None,
    )
