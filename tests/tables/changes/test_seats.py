from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.support.clock import HOUR
from rummy_bot.tables.changes import play, seats, timing
from tests.positions import code_of
from tests.tables.sitting import ANN, BOB, CAT, DAN, guest, lobby_of, playing, when


def joined(table, *people):
    for person in people:
        table = seats.join(table, when(), guest(person))
    return table


def test_a_growing_lobby_has_a_seat_for_each_person_and_at_least_two():
    table = joined(lobby_of(ANN, grows=True), BOB, CAT)
    assert table.options.seats == 3
    for person in (BOB, CAT):
        table = seats.leave(table, when(), person)
    assert table.options.seats == 2


def test_a_lobby_with_fixed_seats_fills_up():
    assert code_of(joined, lobby_of(ANN, BOB), CAT) is TableCode.TABLE_FULL


def test_joining_twice_changes_nothing():
    table = lobby_of(ANN, BOB)
    assert joined(table, BOB) is table


def test_a_host_who_leaves_is_replaced_and_the_last_to_leave_closes_the_table():
    table = seats.leave(lobby_of(ANN, BOB), when(), ANN)
    assert table.host.user_id == BOB
    assert seats.leave(table, when(), BOB).status is Status.DESERTED


def test_a_late_friend_asks_and_only_the_host_answers():
    table = joined(playing(ANN, BOB, seats=3), CAT)
    # A request that never arrived can be made again.
    table = seats.request_delivered(joined(table, CAT), when(), CAT)
    assert code_of(joined, table, CAT) is TableCode.STILL_ASKING
    assert code_of(seats.answer_request, table, when(), BOB, CAT, True) is TableCode.NOT_HOST
    declined = seats.answer_request(table, when(), ANN, CAT, False)
    assert code_of(joined, declined, CAT) is TableCode.DECLINED
    assert seats.answer_request(table, when(), ANN, CAT, True).holder(2).user_id == CAT


def test_a_leaver_comes_back_only_as_a_late_friend_and_never_to_a_second_seat():
    table = seats.leave(playing(ANN, BOB, seats=3), when(), BOB)
    asking = joined(table, BOB)
    back = seats.answer_request(asking, when(), ANN, BOB, True).holder(1)
    assert (asking.holder(1), back.user_id, back.competes) == (None, BOB, False)
    for late in (CAT, DAN):
        table = joined(seats.invite(table, when(), ANN, guest(late)), late)
    assert (table.player(CAT).seat, table.player(DAN).seat) == (2, 1)
    assert code_of(joined, seats.leave(table, when(), CAT), BOB) is TableCode.SEAT_GONE


def test_deleting_ones_data_is_no_way_to_a_second_seat():
    table = seats.forget(playing(ANN, BOB, seats=3), when(), BOB)
    assert table.player(BOB) is None
    assert code_of(joined, table, BOB) is TableCode.SEATS_ON_HOLD


def test_company_begins_a_timer_that_has_not_run_out():
    table = seats.invite(playing(ANN), when(), ANN, guest(BOB))
    table = seats.join(table, when(HOUR), guest(BOB))
    assert timing.deadline(table) == HOUR + table.options.timer


def test_coming_back_on_ones_turn_restarts_the_timer():
    table = playing(ANN, BOB)
    table = play.come_back(table.with_player(table.player(ANN), missed=2), when(HOUR), ANN)
    assert (table.player(ANN).away, table.since) == (False, HOUR)
