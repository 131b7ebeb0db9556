"""The bot's database from outside: preparing it before a run, and reading it afterwards."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks.live.party import Party
from rummy_bot.cli.settings import database_url
from rummy_bot.engine.levels import Level
from rummy_bot.model.channels import Place
from rummy_bot.model.table import Options, Table
from rummy_bot.storage.migrate import migrate
from rummy_bot.storage.store import Store
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.changes import lobby, play, seats
from rummy_bot.tables.changes.computer_turn import whole_turn
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.seats import Guest
from rummy_bot.tables.changes.timing import CLAIM_SECONDS
from rummy_bot.tables.services.container import Services, ServicesConfig
from tests.loopback import BotProcess, Loopback, Person

_MOST_TURNS = 15  # of each person; few hands are longer


def bot_on(discord: Loopback, file: Path, **env: object) -> BotProcess:
    """The real process on this database, not yet started."""
    return BotProcess(discord, env={"RUMMY_DATABASE_URL": f"sqlite:///{file}", **env}, start=False)


def errors_in(bot: BotProcess) -> list[str]:
    marks = (" ERROR ", " CRITICAL ", "Traceback (most recent call last)")
    return [line for line in bot.output.splitlines() if any(mark in line for mark in marks)]


def query(file: Path, sql: str, *values: object) -> list[tuple]:
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=30)) as database:
        return database.execute(sql, values).fetchall()


@asynccontextmanager
async def services_at(file: Path, seed: int = 0) -> AsyncIterator[Services]:
    """Its scheduler is never started, so nothing moves by itself."""
    url = database_url(f"sqlite:///{file}", "The file")
    await migrate(url)
    services = Services(
        Store(url), WorkerPool(ThreadPoolExecutor), ServicesConfig(pace=0, chance=Random(seed))
    )
    try:
        yield services
    finally:
        await services.close()


async def guest_of(services: Services, person: Person) -> Guest:
    enrolled = await services.profiles.enrolled(person.id)
    return Guest(enrolled.id, person.id, person.name, "en")


def place_of(party: Party) -> Place:
    return Place(party.thread.server.id, party.thread.id, party.thread.parent_id)


async def dealt(services: Services, place: Place, guests: list[Guest], options: Options) -> Table:
    table = await services.directory.open(place, guests[0], options, deal=False)

    def begun(table: Table, moment: Moment) -> Table:
        for guest in guests[1:]:
            table = seats.join(table, moment, guest)
        return lobby.start(table, moment, guests[0].user_id)

    return await services.tables.change(table.id, begun)


def turn_by_turn(table: Table, moment: Moment) -> Iterator[Table]:
    """The table at each turn of a person, and last at the end of the hand."""
    while (seat := table.deal.seat_to_move) is not None:
        moves = whole_turn(table.deal, Level.NORMAL)
        if player := table.holder(seat):
            yield table
            # The others' time to claim the discard has run out.
            table = replace(table, since=moment.now - CLAIM_SECONDS)
            table = play.make_moves(table, moment, player.user_id, moves)
        else:
            table = play.computer_moves(table, moment, table, moves)
    yield table


def in_mid_hand(table: Table, moment: Moment) -> Table:
    """At any turn of a person in this hand."""
    *turns, _ = islice(turn_by_turn(table, moment), _MOST_TURNS * len(table.seated))
    return moment.chance.choice(turns or [table])


def hand_played(table: Table, moment: Moment) -> Table:
    *_, ended = turn_by_turn(table, moment)
    return ended
