"""Nights as plain values, for testing the functions that change them."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Player, Table
from rummy_bot.nights import course, planning
from rummy_bot.nights.model import Entrant, Night, Organiser, Plan
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.seats import Guest

START = planning.STARTS_IN[0]
ORGANISER = 1000


def when(now=START):
    return Moment(now, Random(now))


def guest(number):
    return Guest(number, number, f"Player {number}", "en")


def draft(mode=Mode.BASIC, **plan):
    organiser = Organiser(ORGANISER, ORGANISER)
    return Night(1, 1, 1, organiser, "en", Plan(Rules.of(mode), **plan), 0)


def signed_up(people, **plan):
    """Announced at the time 0, and joined by the people 1, 2 and so on."""
    night = planning.open_sign_up(draft(**plan), when(0), 1)
    entrants = (Entrant(n, n, guest(n).name, "en", n) for n in range(1, people + 1))
    return replace(night, entrants=tuple(entrants))


def waited(night, until):
    """As with a bot that is up, and looks whenever the night asks it to."""
    while night.stage.is_open and (due := max(course.due_at(night), night.seen_at)) <= until:
        night = course.advance(night, when(due))
    return night


def in_next_round(night):
    """Drawn when its time came, and seated at once."""
    night = waited(night, night.next_at)
    for sitting in night.sittings:
        night = night.with_sitting(sitting.table_id, thread_id=sitting.table_id)
        night = course.seated(night, when(night.seen_at), sitting.table_id)
    return night


def closed_table(sitting, place_of=int, gone=(), idle=()):
    """A finished match. By default low numbers win, and a computer loses."""
    players = [
        Player(p, p, "", "en", seat=seat, began=True, moved_in=int(p not in idle))
        for seat, p in enumerate(sitting.people)
    ]
    players = [replace(p, role=Role.LEFT, left_at=1) if p.user_id in gone else p for p in players]
    totals = [place_of(person) for person in sitting.people]
    totals += [10**6] * (2 - len(totals))
    match = replace(Match.begin(Rules.of(Mode.ROMME), len(totals)), totals=tuple(totals))
    table = Table(1, 1, 1, None, "", 1, "en", Options(match.rules, len(totals)), players, 0, 0, 0)
    return replace(table, status=Status.FINISHED, deal=SimpleNamespace(match=match, result=None))


def played(night, place_of=int, gone=(), idle=()):
    """With every table of the round in play counted."""
    for sitting in night.sittings:
        table = closed_table(sitting, place_of, gone, idle)
        night = course.counted(night, when(night.seen_at), sitting.table_id, table)
    return night


def played_out(night, place_of=int):
    while night.stage.is_open:
        night = played(night if night.round else in_next_round(night), place_of)
    return night


def renamed(night, names):
    named = (replace(each, name=name) for each, name in zip(night.entrants, names, strict=False))
    return replace(night, entrants=(*named, *night.entrants[len(names) :]))
