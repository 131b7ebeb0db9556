"""Tables as plain values, for testing the functions that change them."""

from dataclasses import replace
from random import Random

from rummy_bot.engine.notation import read_move
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.table import MISSES_UNTIL_AWAY, Options, Table
from rummy_bot.tables.changes import lobby, play, seats
from rummy_bot.tables.changes.computer_turn import least_turn
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.timing import deadline
from tests.positions import at

ANN, BOB, CAT, DAN = 1, 2, 3, 4
NAMES = {ANN: "Ann", BOB: "Bob", CAT: "Cat", DAN: "Dan"}
HANDS = ["5S 5H", "3S 9H QD", "2S"]
GOING_OUT = {"opened": [1], "stock": "5C 6C 2D 8D"}


def when(now=0):
    return Moment(now, Random(1))


def guest(user_id):
    return seats.Guest(user_id, user_id, NAMES[user_id], "en")


def lobby_of(host, *others, mode=Mode.ROMME, **options):
    """A lobby that was opened, and that everyone joined, at the time 0."""
    options = Options(Rules.of(mode), **{"seats": max(2, 1 + len(others))} | options)
    table = Table(1, 1, 1, None, "BCDFGH", host, "en", options, (guest(host).as_player(),), 0, 0, 0)
    for other in others:
        table = seats.join(table, when(), guest(other))
    return table


def playing(*people, hands=None, position=None, arranged=False, **options):
    """These people in the first seats, with the first to move."""
    table = lobby.start(lobby_of(*people, **options), when(), people[0])
    for seat, person in enumerate(people):
        table = table.with_player(table.player(person), seat=seat)
    hands = hands or ["KS 4H 7S", "3S 9H QD", "2S 8H JD", "AS 6H TD"][: table.options.seats]
    deal = at(*hands, **{"pile": "AD"} | (position or {}))
    return replace(
        table, deal=deal, options=replace(table.options, rules=deal.rules, arranged=arranged)
    )


def under_way(*people, **options):
    """As `playing`, but everyone has made a move in this hand already."""
    table = playing(*people, **options)
    return replace(table, players=tuple(replace(each, moved_in=1) for each in table.players))


def moved(table, person, text, now=0):
    return play.make_moves(table, when(now), person, tuple(map(read_move, text.split("; "))))


def timed_out(table):
    """The timer ends the turn in progress."""
    return play.computer_moves(table, when(deadline(table)), table, least_turn(table.deal))


def sent_away(table, *people, now=0):
    for person in people:
        table = play.with_missed(table, when(now), table.player(person), MISSES_UNTIL_AWAY)
    return table


def went_out(table, now=0):
    """From `HANDS` and `GOING_OUT`, Ann wins the hand."""
    return moved(table, ANN, "draw; meld 5S 5H 5C", now)


def after_a_hand(*people, **options):
    """Ann leads with 0, before Cat's 2 and Bob's 22."""
    return went_out(under_way(*people, hands=HANDS[: len(people)], position=GOING_OUT, **options))
