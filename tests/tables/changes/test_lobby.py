from dataclasses import replace

import pytest

from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from rummy_bot.tables.changes import lobby, seats
from rummy_bot.tables.changes.timing import Chore, next_chore
from tests.positions import code_of
from tests.tables.sitting import ANN, BOB, CAT, DAN, guest, lobby_of, when


def invited(table, *people):
    for person in people:
        table = seats.invite(table, when(), ANN, guest(person))
    return table


def joined(table, person, now=0):
    return seats.join(table, when(now), guest(person))


def test_an_invited_friends_seat_is_kept_until_they_decline():
    table = joined(invited(lobby_of(ANN, seats=3), BOB), CAT)
    assert code_of(joined, table, DAN) is TableCode.SEATS_KEPT
    assert code_of(invited, table, DAN) is TableCode.SEATS_KEPT
    assert len(joined(invited(table, BOB), BOB).seated) == 3
    assert len(joined(seats.decline(table, when(), BOB), DAN).seated) == 3


@pytest.mark.parametrize(("timer", "wait"), [(600, HOUR), (DAY, 7 * DAY), (0, 7 * DAY)])
def test_a_lobby_for_a_slow_game_waits_a_week(timer, wait):
    assert next_chore(lobby_of(ANN, timer=timer), 1) == (wait, Chore.EXPIRE)


def test_a_lobby_with_an_invitation_waits_a_week_even_once_the_friend_has_come():
    table = invited(lobby_of(ANN), BOB)
    assert next_chore(table, 1)[0] == 7 * DAY
    assert next_chore(joined(table, BOB, DAY), 1)[0] == 8 * DAY


def test_a_lobby_starts_by_itself_when_the_invited_have_come_or_it_is_full():
    table = joined(invited(lobby_of(ANN, grows=True, auto_start=True), BOB, CAT), BOB)
    assert table.status is Status.LOBBY
    assert joined(table, CAT).status is seats.decline(table, when(), CAT).status is Status.PLAYING
    table = joined(lobby_of(ANN, seats=3, auto_start=True), BOB)
    assert (table.status, joined(table, CAT).status) == (Status.LOBBY, Status.PLAYING)


def test_anyone_seated_may_start_once_the_host_has_been_still_for_five_minutes():
    table = lobby.configure(lobby_of(ANN, seats=3), when(MINUTE), ANN, replace)
    table = joined(table, BOB, 5 * MINUTE)
    assert code_of(lobby.start, table, when(5 * MINUTE), BOB) is TableCode.HOST_IS_HERE
    assert code_of(lobby.start, table, when(DAY), CAT) is TableCode.NOT_HOST
    assert lobby.start(table, when(6 * MINUTE), BOB).host.user_id == BOB


def test_a_trophy_goes_with_its_writers_data_and_with_nobody_elses():
    table = seats.leave(lobby_of(ANN, BOB, CAT, trophy="cake", trophy_by=ANN), when(), ANN)
    assert seats.forget(table, when(), BOB).options.trophy == "cake"
    assert seats.forget(table, when(), ANN).options.trophy == ""
