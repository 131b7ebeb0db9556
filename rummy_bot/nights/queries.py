"""Loading, saving and finding nights."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, func, insert, select, union, update

from rummy_bot.model.channels import Place, Shards
from rummy_bot.nights.model import (
    Entrant,
    League,
    Night,
    NightPosts,
    Organiser,
    PastNight,
    Plan,
    Presence,
    Round,
    Stage,
    Trouble,
)
from rummy_bot.nights.schema import night_entrants, night_organisers, nights
from rummy_bot.storage.database import Database, Row, Write
from rummy_bot.storage.games import on_shards
from rummy_bot.storage.rows import Stored, row_of, rules_json, rules_of, value_of
from rummy_bot.storage.schema import people
from rummy_bot.support.clock import DAY

# These are kept with the organiser, so that they go when the organiser's data does.
_ORGANISERS_OWN = ("name", "zone")
_PLANNED = tuple(f.name for f in fields(Plan) if f.name not in ("rules", *_ORGANISERS_OWN))
_ROUNDS = TypeAdapter(tuple[Round, ...])
_POSTS = TypeAdapter(NightPosts)
_LEAGUE: TypeAdapter[League | None] = TypeAdapter(League | None)

_INSERT = insert(nights)
_UPDATE = update(nights).where(
    nights.c.id == bindparam("night"), nights.c.revision == bindparam("expected")
)
_DELETE_ENTRANT = delete(night_entrants).where(
    night_entrants.c.night_id == bindparam("night"),
    night_entrants.c.person_id == bindparam("person"),
)
_DELETE_ORGANISER = delete(night_organisers).where(
    night_organisers.c.night_id == bindparam("night")
)


class NightStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._upsert_entrant = database.upsert(night_entrants)
        self._upsert_organiser = database.upsert(night_organisers)

    async def save(self, before: Night | None, after: Night) -> None:
        """Store what has changed, unless the night is no longer at `before`'s revision."""
        await self._database.commit(list(self._writes(before, after)))

    def _writes(self, before: Night | None, after: Night) -> Iterator[Write]:
        if before is None:
            yield Write(_INSERT, [_night_row(after)])
        else:
            row = _night_row(after) | {"night": after.id, "expected": before.revision}
            yield Write(_UPDATE, [row], must_match=True)
        if (organiser := _organiser_row(after)) != (before and _organiser_row(before)):
            gone = Write(_DELETE_ORGANISER, [{"night": after.id}])
            yield Write(self._upsert_organiser, [organiser]) if organiser else gone
        had, has = _entrant_rows(before) if before else {}, _entrant_rows(after)
        yield Write(self._upsert_entrant, [row for key, row in has.items() if row != had.get(key)])
        yield Write(_DELETE_ENTRANT, [{"night": after.id, "person": p} for p in had.keys() - has])

    async def load(self, night_id: int) -> Night | None:
        itself = (
            select(nights, night_organisers, people.c.user_id)
            .select_from(nights.outerjoin(night_organisers).outerjoin(people))
            .where(nights.c.id == night_id)
        )
        entrants = (
            select(night_entrants, people.c.user_id)
            .join(people)
            .where(night_entrants.c.night_id == night_id)
            .order_by(night_entrants.c.arrival)
        )
        revision = select(nights.c.revision).where(nights.c.id == night_id)
        async with self._database.reading() as connection:
            while row := (await connection.execute(itself)).mappings().first():
                theirs = (await connection.execute(entrants)).mappings().all()
                # Someone may have changed it between the two reads.
                if await connection.scalar(revision) == row["revision"]:
                    return _night_of(row, theirs)
        return None

    async def discard(self, night_id: int) -> None:
        """Delete a night, if it is still a draft."""
        draft = select(nights.c.id).filter_by(id=night_id, stage=Stage.DRAFT)
        await self._database.execute(
            delete(night_organisers).where(night_organisers.c.night_id.in_(draft)),
            delete(nights).filter_by(id=night_id, stage=Stage.DRAFT),
        )

    async def with_work(self, shards: Shards) -> list[int]:
        return await self._database.values(
            select(nights.c.id).where(nights.c.has_work, on_shards(shards, nights.c.server_id))
        )

    async def open_on(self, server_id: int) -> list[int]:
        is_open = nights.c.stage.in_([stage for stage in Stage if stage.is_open])
        return await self._database.values(
            select(nights.c.id).where(nights.c.server_id == server_id, is_open)
        )

    async def in_league(self, league_id: int, season: int | None = None) -> list[int]:
        """List the announced nights of a league or of one of its seasons, the first first."""
        query = select(nights.c.id).filter_by(league_id=league_id)
        query = query.filter_by(season=season) if season else query
        return await self._database.values(
            query.where(nights.c.stage != Stage.DRAFT).order_by(nights.c.seen_at)
        )

    async def finished_on(self, server_id: int) -> list[PastNight]:
        """List a server's nights that have a result, the latest first."""
        wanted = ("id", "channel_id", "seen_at", "league_id", "season")
        query = (
            select(*nights.c[wanted], night_organisers.c.name)
            .select_from(nights.outerjoin(night_organisers))
            .where(nights.c.server_id == server_id, nights.c.stage == Stage.FINISHED)
        )
        rows = await self._database.rows(query.order_by(nights.c.seen_at.desc()))
        return [value_of(PastNight, row, name=row["name"] or "") for row in rows]

    async def on_near(self, place: Place, time: float) -> list[int]:
        """List the nights in this channel that were running within a day of this time."""
        query = select(nights.c.id).filter_by(
            server_id=place.server_id, channel_id=place.channel_id
        )
        return await self._database.values(
            query.where(nights.c.created_at < time + DAY, nights.c.seen_at > time - DAY)
        )

    async def last_organised(self, server_id: int, person_id: int) -> int | None:
        query = select(nights.c.id).join(night_organisers)
        theirs = query.where(
            nights.c.server_id == server_id, night_organisers.c.person_id == person_id
        )
        is_draft = nights.c.stage == Stage.DRAFT
        return await self._database.value(
            theirs.order_by(is_draft.desc(), nights.c.created_at.desc()).limit(1)
        )

    async def with_work_for(self, person_id: int) -> list[int]:
        """List the nights with work left that this person organises or is in."""
        parts = (night_entrants, night_organisers)
        theirs = union(*(select(part.c.night_id).filter_by(person_id=person_id) for part in parts))
        query = select(nights.c.id).where(nights.c.id.in_(theirs), nights.c.has_work)
        return await self._database.values(query)

    async def won_and_played(self, server_id: int, user_id: int) -> tuple[int, int]:
        place = night_entrants.c.place
        query = (
            select(func.count().filter(place == 1).label("won"), func.count(place).label("played"))
            .select_from(night_entrants.join(nights).join(people))
            .where(nights.c.server_id == server_id, people.c.user_id == user_id)
        )
        (row,) = await self._database.rows(query)
        return row["won"], row["played"]


def _night_row(night: Night) -> Row:
    plan = {name: getattr(night.plan, name) for name in _PLANNED}
    removed = (each for each in night.entrants if each.presence is Presence.REMOVED)
    return row_of(
        night,
        nights,
        plan=plan | {"rules": rules_json(night.plan.rules)},
        rounds=_ROUNDS.dump_python(night.rounds, mode="json"),
        posts=_POSTS.dump_python(night.posts, mode="json"),
        league=_LEAGUE.dump_python(night.league, mode="json"),
        league_id=night.league and night.league.id,
        season=night.league and night.league.season,
        removed={str(each.person_id): each.account_hash for each in removed},
    )


def _organiser_row(night: Night) -> Row | None:
    if night.organiser is None:
        return None
    person_id = night.organiser.person_id
    return row_of(night.plan, night_organisers, night_id=night.id, person_id=person_id)


def _entrant_rows(night: Night) -> dict[int, Row]:
    points: defaultdict[int, list[int | None]] = defaultdict(list)
    for each in night.rounds:
        for sitting in each.sittings:
            for person_id, got in zip(sitting.people, sitting.points, strict=False):
                points[person_id].append(got)
    return {
        p.person_id: row_of(p, night_entrants, night_id=night.id, points=points[p.person_id])
        for p in night.entrants
        if p.user_id is not None
    }


def _night_of(row: Stored, entrant_rows: Sequence[Stored]) -> Night:
    rounds = _ROUNDS.validate_python(row["rounds"])
    removed = {int(person): hashed for person, hashed in (row["removed"] or {}).items()}
    known = [value_of(Entrant, each, presence=Presence(each["presence"])) for each in entrant_rows]
    seated = {person for each in rounds for sitting in each.sittings for person in sitting.people}
    forgotten = sorted({*seated, *removed} - {each.person_id for each in known})
    nameless = [
        Entrant(person, None, "", "", -1, Presence.REMOVED if person in removed else Presence.OUT)
        for person in forgotten
    ]
    entrants = (replace(p, account_hash=removed.get(p.person_id, "")) for p in nameless + known)
    own = {name: row[name] or "" for name in _ORGANISERS_OWN}
    return value_of(
        Night,
        row,
        organiser=Organiser(row["person_id"], row["user_id"]) if row["user_id"] else None,
        plan=Plan(**row["plan"] | own | {"rules": rules_of(row["plan"]["rules"])}),
        stage=Stage(row["stage"]),
        trouble=Trouble(row["trouble"]) if row["trouble"] else None,
        entrants=tuple(entrants),
        rounds=rounds,
        posts=_POSTS.validate_python(row["posts"]),
        league=_LEAGUE.validate_python(row["league"]),
    )
