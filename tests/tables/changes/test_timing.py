from dataclasses import replace

import pytest

from rummy_bot.model.status import Status
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from rummy_bot.tables.changes import seats, timing
from rummy_bot.tables.changes.timing import Chore, next_chore
from tests.tables.sitting import ANN, BOB, CAT, lobby_of, playing, when

PACE = 1


def away(table, *people):
    for person in people:
        table = table.with_player(table.player(person), missed=2)
    return table


def test_the_ping_comes_after_30_still_seconds_and_then_the_time_out():
    table = playing(ANN, BOB)
    assert next_chore(table, PACE) == (30, Chore.PING)
    assert next_chore(table, PACE, 20) == (50, Chore.PING)
    assert next_chore(replace(table, pinged=True), PACE) == (2 * MINUTE, Chore.TIME_OUT)


@pytest.mark.parametrize("timer", [0, DAY])
def test_in_a_slow_game_the_ping_comes_at_once(timer):
    assert next_chore(playing(ANN, BOB, timer=timer), PACE) == (0, Chore.PING)


def test_with_no_timer_nobody_is_timed_out():
    assert timing.deadline(playing(ANN, BOB, timer=0)) is None


def test_alone_there_is_no_timer_and_no_ping():
    assert next_chore(playing(ANN), PACE) == (30 * DAY, Chore.EXPIRE)


def test_the_computer_plays_for_someone_who_is_away_unless_everyone_is():
    table = playing(ANN, BOB)
    assert next_chore(away(table, ANN), PACE) == (PACE, Chore.COMPUTER_TURN)
    assert next_chore(away(table, ANN, BOB), PACE) == (30 * DAY, Chore.EXPIRE)


def test_an_idle_lobby_expires_and_a_closed_table_does_nothing():
    table = lobby_of(ANN)
    assert next_chore(table, PACE) == (HOUR, Chore.EXPIRE)
    assert next_chore(seats.close(table, when(), Status.ENDED), PACE) is None


def test_a_computer_waits_for_the_claims_of_people():
    table = playing(ANN, BOB, seats=3, position={"tapping": True, "turn": 3})
    assert next_chore(table, PACE) == (timing.CLAIM_SECONDS, Chore.COMPUTER_TURN)


@pytest.mark.parametrize(
    ("position", "hand_number", "player", "wait"),
    [
        ({}, 2, {"seen": 1}, timing.CLAIM_SECONDS),
        ({}, 2, {"seen": 0}, PACE),
        ({}, 1, {"missed": 1}, PACE),
        ({"opened": [1]}, 1, {}, PACE),
        ({"bought": [3, 0, 0]}, 1, {}, PACE),
    ],
)
def test_a_table_waits_only_for_a_buyer_who_is_looking_and_has_use_for_a_buy(
    position, hand_number, player, wait
):
    table = playing(ANN, BOB, seats=3, position={"mode": "contract", "turn": 3} | position)
    table = replace(table, hand_number=hand_number).with_player(table.player(ANN), **player)
    assert next_chore(table, PACE) == (wait, Chore.COMPUTER_TURN)


def test_the_game_waits_for_the_person_to_move():
    table = playing(ANN, BOB)
    assert [timing.waits_for(table, person) for person in (ANN, BOB, CAT)] == [True, False, False]
