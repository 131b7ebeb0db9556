from dataclasses import replace

from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Status
from rummy_bot.support.clock import MINUTE
from rummy_bot.tables.changes import endings, lobby, play, seats, timers
from rummy_bot.tables.changes.timing import Chore, next_chore
from rummy_bot.tables.player.controls import Leaving
from rummy_bot.tables.player.table_view import table_view
from tests.positions import code_of
from tests.tables.sitting import (
    ANN,
    BOB,
    CAT,
    DAN,
    GOING_OUT,
    HANDS,
    after_a_hand,
    guest,
    lobby_of,
    playing,
    sent_away,
    timed_out,
    under_way,
    went_out,
    when,
)


def offered(table, *people):
    for person in people:
        table = endings.offer(table, when(), person)
    return table


def refused(table, person):
    return endings.answer(table, when(), person, False)


def test_a_match_is_finished_only_when_everyone_present_has_said_yes():
    table = offered(after_a_hand(ANN, BOB, CAT), ANN, BOB, BOB)
    assert table.status is Status.PLAYING
    assert endings.answer(table, when(), CAT, True).status is Status.FINISHED
    assert offered(sent_away(table, CAT), ANN).status is Status.FINISHED


def test_silence_is_never_yes():
    table = offered(play.deal_next(after_a_hand(ANN, BOB), when()), BOB)
    while table.present:
        table = timed_out(table)
        assert table.status is Status.PLAYING


def test_a_pause_holds_under_an_offer():
    table = offered(timers.pause(after_a_hand(ANN, BOB), when(), ANN), BOB)
    assert code_of(timers.resume, table, when(), BOB) is TableCode.NOT_YOUR_PAUSE
    assert next_chore(table, 1) == (10 * MINUTE, Chore.RESUME)


def test_an_offer_lapses_on_a_no_or_a_scored_hand_and_no_yes_carries_over():
    table = offered(under_way(ANN, BOB, CAT, hands=HANDS, position=GOING_OUT), ANN, BOB)
    for lapsed in (refused(table, CAT), went_out(table)):
        assert code_of(endings.answer, lapsed, when(), CAT, True) is TableCode.NO_OFFER
        assert offered(lapsed, CAT, ANN).status is Status.PLAYING


def test_each_person_has_one_offer_a_hand_and_one_between_hands():
    table = under_way(ANN, BOB, hands=HANDS[:2], position=GOING_OUT)
    for onward in (went_out, lambda table: play.deal_next(table, when())):
        table = refused(offered(table, BOB), ANN)
        assert code_of(offered, table, BOB) is TableCode.OFFERED_ALREADY
        assert not offered(seats.leave(table, when(), ANN), BOB).status.is_open
        table = onward(table)
    assert offered(table, BOB).offered_by


def test_an_offer_is_taken_when_the_last_doubter_leaves_and_goes_with_its_maker():
    table = offered(after_a_hand(ANN, BOB), ANN)
    assert seats.leave(table, when(), BOB).status is Status.FINISHED
    left = seats.leave(table, when(), ANN)
    assert (left.status, left.offered_by) == (Status.PLAYING, ())


def test_a_moderator_ends_a_match_only_if_they_have_not_played_in_it():
    table = playing(ANN, BOB, CAT)
    assert endings.end(table, when(), DAN, True).status is Status.ENDED
    assert endings.end(table, when(), BOB, True).status is Status.PLAYING
    left = seats.leave(table, when(), BOB)
    assert code_of(endings.end, left, when(), BOB, True) is TableCode.NOT_SEATED


def test_only_its_host_closes_a_lobby():
    table = lobby_of(ANN, BOB)
    assert code_of(endings.end, table, when(), BOB, False) is TableCode.NOT_HOST
    assert endings.end(table, when(), ANN, False).status is Status.ENDED


def test_a_nights_last_hand_finishes_the_match_and_a_rematch_is_as_long_as_was_meant():
    table = endings.call_last_hand(playing(ANN, BOB, hands=HANDS[:2], position=GOING_OUT), when())
    assert endings.call_last_hand(table, when()) is table
    table = went_out(table)
    assert (table.status, table.match.winners, table.rules.most_hands) == (Status.FINISHED, (0,), 1)
    assert lobby.again(table.options).rules.most_hands == 0
    assert endings.call_last_hand(after_a_hand(ANN, BOB), when()).status is Status.FINISHED


def test_the_people_of_an_arranged_table_cannot_change_it_but_the_last_one_left_may_finish():
    table = after_a_hand(ANN, BOB)
    table = replace(table, options=replace(table.options, arranged=True))
    tries = [
        (endings.offer, ANN),
        (timers.pause, ANN),
        (timers.set_timer, ANN, 0),
        (seats.join, guest(CAT)),
    ]
    assert {code_of(how, table, when(), *rest) for how, *rest in tries} == {TableCode.ARRANGED}
    assert offered(seats.leave(table, when(), ANN), BOB).status is Status.FINISHED


def test_leaving_says_beforehand_what_it_will_cost():
    def cost(table, person):
        return table_view(table, person).controls.leaving

    table = after_a_hand(ANN, BOB)
    assert cost(table, ANN) is Leaving.LOSES
    assert cost(seats.leave(table, when(), ANN), BOB) is Leaving.FREE
    assert cost(playing(ANN, BOB), ANN) is Leaving.FREE
    assert cost(playing(ANN, arranged=True), ANN) is Leaving.ARRANGED
    assert cost(playing(ANN, counted=False), ANN) is Leaving.UNCOUNTED
