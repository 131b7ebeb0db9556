"""A database with a long history, made of copies of a few matches that were really played.

One circle of friends plays every sample once. Further circles are copies of it, spread over the
servers, and the first circle plays the samples again until it has its share of all matches.
"""

import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.live import database
from benchmarks.live.party import SHORT, table_plan
from rummy_bot.model.channels import Place
from rummy_bot.model.table import Posts, Table
from rummy_bot.storage import schema
from rummy_bot.support.clock import DAY
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.moment import Moment, new_id
from tests.loopback import Person
from tests.loopback.wire import snowflake

SAMPLES = 20  # matches; a circle also has one paused game
OWN_SHARE = 100  # the first circle has played one match in so many
PAUSED = 1  # the plan of the paused game: Rommé
_SUMS = "matches wins hands hands_won points gins undercuts hand_rommes rated played won lost"


async def play_samples(file: Path, server_id: int, friends: list[Person]) -> None:
    async with database.services_at(file) as services:
        # Small ids, so that a copy's are these plus its circle's number.
        for number, friend in enumerate(friends, 1):
            await services.store.people.add(number, friend.id)
        guests = [await database.guest_of(services, friend) for friend in friends]
        change = services.tables.change
        for number in range(SAMPLES):
            options, people = table_plan(number, SHORT)
            place = Place(server_id, snowflake())
            table = await database.dealt(services, place, guests[:people], options)
            while (table := await change(table.id, database.hand_played)).status.is_open:
                await change(table.id, play.deal_next)
            await change(table.id, _delivered)
        place = Place(server_id, snowflake())
        table = await database.dealt(services, place, guests[:1], table_plan(PAUSED)[0])
        for how in (database.hand_played, play.deal_next, database.in_mid_hand, _delivered):
            await change(table.id, how)


def _delivered(table: Table, _moment: Moment) -> Table:
    posts = Posts(snowflake(), table.hand_number, table.news, table.hand_number, len(table.scores))
    return replace(table, posts=posts)


def multiply(file: Path, matches: int, servers: list[int], thread_id: int) -> None:
    """Grow the samples to so many matches. The first circle's paused game moves to this thread."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-400000"
        )
        rounds = max(1, matches // OWN_SHARE // SAMPLES)
        _plan_copies(database, matches, rounds, servers)
        _copy_people(database)
        _copy_tables(database)
        for table in (schema.stats, schema.duels):
            sums = ", ".join(f"{c} = {c} * {rounds}" for c in _SUMS.split() if c in table.c)
            database.execute(f"UPDATE {table.name} SET {sums} WHERE person_id < 10")
        database.execute(
            "UPDATE tables SET channel_id = ?1, open_in = ?1 WHERE host_id < 10 AND open_in",
            (thread_id,),
        )
        database.commit()
    # Or the bot's first commit would wait for all of this.
    with file.open("rb+") as written:
        os.fsync(written.fileno())


def _plan_copies(
    database: sqlite3.Connection, matches: int, rounds: int, servers: list[int]
) -> None:
    dice = Random(1)
    samples = database.execute("SELECT id, open_in IS NULL FROM tables").fetchall()
    finished = [sample for sample, is_over in samples if is_over]
    circles = [(10 * n, servers[n % len(servers)]) for n in range(1, matches // SAMPLES)]
    copies = [(sample, 0, servers[0]) for sample in finished * (rounds - 1)]
    copies += [(sample, *circle) for circle in circles for sample in finished]
    del copies[matches - SAMPLES :]
    copies += [(sample, *circle) for circle in circles for sample, over in samples if not over]
    database.executescript(
        "CREATE TEMP TABLE circles (circle, server);"
        "CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, sample, circle, server, age)"
    )
    database.executemany("INSERT INTO circles VALUES (?, ?)", circles)
    database.executemany(
        "INSERT INTO copies VALUES (?, ?, ?, ?, ?)",
        ((new_id(dice), *copy, dice.uniform(0, 20 * DAY)) for copy in copies),
    )


def _copy(database: sqlite3.Connection, name: str, source: str, **changes: str) -> None:
    columns = [
        column.name for column in next(t for t in schema.all_tables() if t.name == name).columns
    ]
    values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
    database.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {name}")
    if "table_id" in columns:
        database.execute("CREATE INDEX temp.by_table ON original (table_id)")
    database.execute(f"INSERT INTO {name} ({', '.join(columns)}) SELECT {values} FROM {source}")
    database.execute("DROP TABLE original")


def _copy_people(database: sqlite3.Connection) -> None:
    source, whose = "circles CROSS JOIN original", {"person_id": "circle + person_id"}
    _copy(database, "people", source, id="circle + id", user_id="circle + id")
    rating = "rating + circle * 7 % 401 - 200"
    _copy(database, "stats", source, **whose, server_id="server", rating=rating)
    rival = "iif(rival GLOB '[0-9]*', circle + rival, rival)"
    _copy(database, "duels", source, **whose, server_id="server", rival=rival)


def _copy_tables(database: sqlite3.Connection) -> None:
    _copy(
        database,
        "tables",
        "copies CROSS JOIN original ON id = sample",
        id="copy",
        server_id="server",
        channel_id="copy",
        open_in="iif(open_in, copy, NULL)",
        host_id="circle + host_id",
        code="printf('%X', copy % (1 << 48))",
        **{name: f"{name} - age" for name in ("created_at", "active_at", "since", "due_at")},
    )
    for name in ("players", "deals", "moves", "results"):
        _copy(
            database,
            name,
            "copies CROSS JOIN original ON table_id = sample",
            table_id="copy",
            person_id="circle + person_id",
            server_id="server",
            at="at - age",
        )
