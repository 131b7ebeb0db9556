"""Loading, saving and finding tables."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from rummy_bot.engine.records import EndedDeal, write_record
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.channels import NO_SERVER, Place, Shards
from rummy_bot.model.status import Status
from rummy_bot.model.table import LoggedMove, Options, Table
from rummy_bot.storage import rows
from rummy_bot.storage.database import Database, Work, Write
from rummy_bot.storage.schema import deals, moves, people, players, tables

log = logging.getLogger(__name__)

_IS_OPEN = tables.c.open_in.is_not(None)
_INSERT_TABLE = insert(tables)
_INSERT_MOVE = insert(moves)
_UPDATE = (tables.c.id == bindparam("table"), tables.c.revision == bindparam("expected"))
# These are separate statements, because rows that are sent together must have the same columns.
_UPDATE_PROGRESS = update(tables).where(*_UPDATE)
_UPDATE_TABLE = update(tables).where(*_UPDATE)
_DELETE_PLAYER = delete(players).where(
    players.c.table_id == bindparam("table"), players.c.person_id == bindparam("person")
)
_PARSED = ("options", "seat_cards", "invitations")
_UNREADABLE = (Refusal, ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


def on_shards(shards: Shards, server_id: ColumnElement[Any]) -> ColumnElement[bool]:
    """Express `Shards.own` as a condition on a column."""
    return (server_id // (1 << 22) % shards.count).in_(shards.ids)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._upsert_player = database.upsert(players)
        self._upsert_deal = database.upsert(deals)

    async def save(
        self,
        before: Table | None,
        after: Table,
        also: Work | None = None,
        made: Sequence[LoggedMove] = (),
    ) -> None:
        """Store the changes and the moves `made`, unless the table has left `before`'s revision."""
        writes = [write for write in self._writes(before, after, made) if write.rows]
        await self._database.commit(writes, also)

    def _writes(
        self, before: Table | None, after: Table, made: Sequence[LoggedMove]
    ) -> Iterator[Write]:
        if before is None:
            yield Write(_INSERT_TABLE, [rows.table_row(after)])
        else:
            same = rows.setup_of(before) == rows.setup_of(after)
            row = rows.progress_row(after) if same else rows.table_row(after)
            row |= {"table": after.id, "expected": before.revision}
            yield Write(_UPDATE_PROGRESS if same else _UPDATE_TABLE, [row], must_match=True)
        had = before.players if before else ()
        stored = had if before and before.status is after.status else ()
        if after.players is not stored:
            changed = [rows.player_row(after, p) for p in after.players if p not in stored]
            yield Write(self._upsert_player, changed)
            gone = {p.person_id for p in had} - {p.person_id for p in after.players}
            yield Write(_DELETE_PLAYER, [{"table": after.id, "person": each} for each in gone])
        was = (before.hand_number, len(before.scores), before.rules) if before else None
        if after.deal and (after.hand_number, len(after.scores), after.rules) != was:
            yield Write(self._upsert_deal, [rows.deal_row(after, after.deal)])
        logged = [
            rows.row_of(move, moves, table_id=after.id, hand=after.hand_number, number=number)
            for number, move in enumerate(made, after.moves_made - len(made))
        ]
        yield Write(_INSERT_MOVE, logged)

    async def load(self, table_id: int) -> Table | None:
        """Return the stored table. One that can't be read is set aside, with its log untouched."""
        async with self._database.reading() as connection:
            try:
                return await _read(connection, table_id)
            except _UNREADABLE as error:
                cause = type(error).__name__
            remains = await _remains(connection, table_id)
        if remains.status is not Status.DAMAGED:
            log.error("Table %x can't be read (%s) and is set aside", table_id, cause)
            remains = await self._set_aside(remains)
        return remains

    async def _set_aside(self, table: Table) -> Table:
        news, revision = table.news + 1, table.revision + 1
        closed = {"status": Status.DAMAGED, "open_in": None, "due_at": 0, "summary_hand": 0}
        await self._database.execute(
            update(tables)
            .where(tables.c.id == table.id)
            .values(**closed, news=news, revision=revision),
            update(players).where(players.c.table_id == table.id).values(playing=False),
        )
        return replace(table, status=Status.DAMAGED, news=news, revision=revision, due_at=0)

    async def latest_in(self, channel_id: int) -> int | None:
        """Find the channel's open table, or else its last one."""
        query = select(tables.c.id).where(tables.c.channel_id == channel_id, ~tables.c.unlisted)
        newest = query.order_by(tables.c.open_in.is_(None), tables.c.created_at.desc())
        return await self._database.value(newest.limit(1))

    async def with_code(self, server_id: int, code: str) -> int | None:
        return await self._database.value(
            select(tables.c.id).where(tables.c.server_id == server_id, tables.c.code == code)
        )

    async def open_on(self, server_id: int, channel_id: int | None = None) -> list[int]:
        """List a server's open tables, or only those in one channel and its threads."""
        query = select(tables.c.id).where(tables.c.server_id == server_id, _IS_OPEN)
        if channel_id is not None:
            query = query.where(
                (tables.c.open_in == channel_id) | (tables.c.parent_id == channel_id)
            )
        return await self._database.values(query)

    async def lobbies_on(self, server_id: int, most: int) -> list[int]:
        """List the server's lobbies, the newest first."""
        query = select(tables.c.id).where(
            tables.c.server_id == server_id, _IS_OPEN, tables.c.status == Status.LOBBY
        )
        return await self._database.values(query.order_by(tables.c.created_at.desc()).limit(most))

    async def open_places(self, shards: Shards) -> list[Place]:
        """List the channels of these shards' open tables, the most recently played first."""
        query = select(tables.c.server_id, tables.c.channel_id).where(
            _IS_OPEN, tables.c.server_id != NO_SERVER, on_shards(shards, tables.c.server_id)
        )
        found = await self._database.rows(query.order_by(tables.c.active_at.desc()))
        return [Place(**row) for row in found]

    async def open_for(self, user_id: int) -> list[int]:
        query = select(players.c.table_id).join(people)
        return await self._database.values(
            query.where(people.c.user_id == user_id, players.c.playing == true())
        )

    async def unlisted_for(self, user_id: int) -> list[int]:
        """List the person's open unlisted tables that have no script, the latest first."""
        query = (
            select(tables.c.id)
            .select_from(tables.join(players).join(people))
            .where(people.c.user_id == user_id)
            .where(tables.c.unlisted, tables.c.script == "")
            .where(tables.c.status == Status.PLAYING)
        )
        return await self._database.values(query.order_by(tables.c.created_at.desc()))

    async def begun_with(self, server_id: int, person_id: int) -> list[int]:
        """List the open matches here in which this person has or had a seat, the latest first."""
        query = (
            select(tables.c.id)
            .join(players)
            .where(tables.c.server_id == server_id, _IS_OPEN)
            .where(players.c.person_id == person_id, players.c.seat.is_not(None))
        )
        return await self._database.values(query.order_by(tables.c.active_at.desc()))

    async def due(self, shards: Shards, until: float) -> dict[int, int]:
        """Map the id of each table that has something to do by then to its revision."""
        query = select(tables.c.id, tables.c.revision).where(
            tables.c.due_at <= until, on_shards(shards, tables.c.server_id)
        )
        return {row["id"]: row["revision"] for row in await self._database.rows(query)}

    async def as_after_hand(self, table: Table, hand: int) -> Table:
        """Return the table with the deals and scores that it had when an earlier hand ended."""
        dealt = await self._database.rows(
            select(deals)
            .where(deals.c.table_id == table.id, deals.c.hand <= hand)
            .order_by(deals.c.hand)
        )
        logged = await self._database.rows(
            select(moves)
            .where(moves.c.table_id == table.id, moves.c.hand.between(hand - 1, hand))
            .order_by(moves.c.hand, moves.c.number)
        )
        undealt = replace(table, status=Status.PLAYING, hand_number=hand, deal=None, scores=())
        try:
            return rows.with_deals(undealt, dealt, logged)
        except Refusal as error:
            raise ValueError("a stored move is illegal") from error

    async def record(self, table: Table, decided_between: Sequence[int] | None = None) -> str:
        """Write the ended deals as a record. The deal in play is left out, to keep it secret."""
        ended = await self._database.rows(
            select(deals)
            .where(deals.c.table_id == table.id, deals.c.score.is_not(None))
            .order_by(deals.c.hand)
        )
        logged = await self._database.rows(
            select(moves.c.hand, moves.c.text)
            .where(moves.c.table_id == table.id)
            .order_by(moves.c.hand, moves.c.number)
        )
        played = [
            EndedDeal(
                revision=deal["rules"]["revision"],
                dealer=deal["dealer"],
                seed=bytes.fromhex(deal["seed"]),
                moves=tuple(move["text"] for move in logged if move["hand"] == deal["hand"]),
                scores=rows.score_of(deal["score"]).points,
            )
            for deal in ended
        ]
        return write_record(table.rules, table.options.seats, played, decided_between)


async def _read(connection: AsyncConnection, table_id: int) -> Table | None:
    async def fetch(query: Any) -> Any:
        return (await connection.execute(query)).mappings().all()

    while found := await fetch(select(tables).where(tables.c.id == table_id)):
        row = found[0]
        seats = await fetch(
            select(players, people.c.user_id)
            .join(people)
            .where(players.c.table_id == table_id)
            .order_by(players.c.arrival)
        )
        dealt = await fetch(
            select(deals).where(deals.c.table_id == table_id).order_by(deals.c.hand)
        )
        logged = await fetch(
            select(moves)
            .where(moves.c.table_id == table_id, moves.c.hand >= row["hand"] - 1)
            .order_by(moves.c.hand, moves.c.number)
        )
        # Another process may have moved between these reads, which would look like damage.
        revision = await connection.scalar(select(tables.c.revision).where(tables.c.id == table_id))
        if revision != row["revision"]:
            continue
        table = rows.table_of(row, seats)
        if table.status is Status.DAMAGED:
            # Its deals aren't read, so it must not seem to have posted more summaries than it has.
            return replace(table, posts=replace(table.posts, summary_hand=0))
        if table.host_id not in (player.person_id for player in table.players):
            raise ValueError("the host is missing")
        return rows.with_deals(table, dealt, logged)
    return None


async def _remains(connection: AsyncConnection, table_id: int) -> Table:
    """Read just enough of a damaged table to tell its thread about the damage."""
    plain = [column for column in tables.columns if column.name not in _PARSED]
    row = (await connection.execute(select(*plain).where(tables.c.id == table_id))).mappings().one()
    damaged = row["status"] == Status.DAMAGED
    blank = Table(0, 0, 0, None, "", 0, "", Options(Rules.of(Mode.ROMME), 2), (), 0, 0, 0)
    stand_ins = {name: rows.table_row(blank)[name] for name in (*_PARSED, "status")}
    table = rows.table_of({**row, **stand_ins, "summary_hand": 0}, ())
    return replace(table, status=Status.DAMAGED) if damaged else table
