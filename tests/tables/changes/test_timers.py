from dataclasses import replace

import pytest

from rummy_bot.engine.notation import read_move
from rummy_bot.engine.rules import Mode
from rummy_bot.model.errors import TableCode
from rummy_bot.support.clock import DAY, MINUTE
from rummy_bot.tables.changes import play, timers
from rummy_bot.tables.changes.timing import Chore, deadline, next_chore
from tests.positions import code_of
from tests.tables.sitting import ANN, BOB, after_a_hand, moved, playing, timed_out, when


@pytest.mark.parametrize("timer", [DAY, 3 * DAY])
def test_a_long_timer_sends_one_reminder_when_a_quarter_is_left(timer):
    table = replace(playing(ANN, BOB, timer=timer), pinged=True)
    assert next_chore(table, 1) == (timer * 3 / 4, Chore.REMIND)
    table = replace(table, reminded=True)
    assert next_chore(table, 1) == (timer, Chore.TIME_OUT)
    assert not moved(table, ANN, "draw; discard KS").reminded


def test_a_pause_lasts_ten_minutes_and_gives_the_turn_its_time_back():
    table = timers.pause(playing(ANN, BOB), when(100), BOB)
    assert (deadline(table), next_chore(table, 1)) == (None, (100 + 10 * MINUTE, Chore.RESUME))
    assert deadline(timers.resume(table, when(500), BOB)) == 520


def test_only_whoever_paused_can_end_the_pause_sooner():
    table = timers.pause(playing(ANN, BOB), when(), BOB)
    assert code_of(timers.resume, table, when(), ANN) is TableCode.NOT_YOUR_PAUSE


def test_a_tap_leaves_the_player_on_turn_30_seconds_up_to_twice_the_timer():
    table = playing(ANN, BOB)
    assert timers.tapped(table, when(90), ANN) is timers.tapped(table, when(100), BOB) is table
    deadlines = [deadline(table := timers.tapped(table, when(now), ANN)) for now in (100, 129, 230)]
    assert deadlines == [130, 159, 240]
    assert deadline(moved(table, ANN, "draw; discard KS", 235)) == 355


def test_a_time_out_that_a_tap_overtook_is_not_played():
    thought = playing(ANN, BOB)
    table = timers.tapped(thought, when(119), ANN)
    turn = (read_move("draw"), read_move("discard KS"))
    assert play.computer_moves(table, when(120), thought, turn) is table


@pytest.mark.parametrize(
    ("mode", "staged", "played"),
    [
        (Mode.ROMME, "", "draw; discard 9C"),
        (Mode.ROMME, "take", "undo; draw; discard 9C"),
        (Mode.ROMME, "draw; meld KS KH KD KC", "discard 9C"),
        (Mode.ROMME, "draw; meld 2H 3H 4H", "undo; discard 9C"),
        (Mode.ROBBER, "", "draw; done"),
        (Mode.ROBBER, "meld KS KH KD KC", "done"),
    ],
)
def test_the_timer_lays_nothing_and_keeps_what_was_laid_if_it_may(mode, staged, played):
    position = {"mode": mode, "stock": "9C 6C 2D"} | ({"pile": ""} if mode is Mode.ROBBER else {})
    table = playing(ANN, BOB, hands=["KS KH KD KC 2H 3H 4H 8S", "3S 9H QD"], position=position)
    table = moved(table, ANN, staged) if staged else table
    assert "; ".join(m.text for m in timed_out(table).unsaved if m.mover == "timer") == played


def test_a_no_show_at_an_arranged_table_is_away_after_one_time_out():
    assert timed_out(playing(ANN, BOB, arranged=True)).player(ANN).away
    assert not timed_out(playing(ANN, BOB)).player(ANN).away


def test_a_turn_that_begins_in_a_pause_gets_its_whole_timer():
    table = moved(timers.pause(playing(ANN, BOB), when(100), BOB), ANN, "draw; discard KS", 200)
    assert deadline(timers.resume(table, when(500), BOB)) == 620


def test_a_pause_holds_back_the_next_hand():
    assert next_chore(timers.pause(after_a_hand(ANN, BOB), when(), BOB), 1)[1] is Chore.RESUME


def test_a_time_out_that_a_pause_overtook_is_not_played():
    thought = playing(ANN, BOB)
    table = timers.pause(thought, when(120), ANN)
    turn = (read_move("draw"), read_move("discard KS"))
    assert play.computer_moves(table, when(121), thought, turn) is table


def test_each_person_may_pause_twice_and_only_a_timer_can_be_paused():
    table = playing(ANN, BOB)
    for _ in range(2):
        table = timers.resume(
            timers.pause(timers.pause(table, when(), ANN), when(), ANN), when(), ANN
        )
    assert code_of(timers.pause, table, when(), ANN) is TableCode.NO_PAUSES_LEFT
    assert timers.pause(table, when(), BOB).paused_at == 0
    assert code_of(timers.pause, playing(ANN), when(), ANN) is TableCode.NOTHING_TO_PAUSE


@pytest.mark.parametrize(
    ("old", "new", "at_once"), [(120, 600, 600), (DAY, 0, 0), (600, 120, 600), (0, DAY, 0)]
)
def test_a_longer_timer_holds_at_once_and_a_shorter_one_from_the_next_hand(old, new, at_once):
    table = after_a_hand(ANN, BOB, timer=old)
    assert code_of(timers.set_timer, table, when(), BOB, new) is TableCode.NOT_HOST
    table = timers.set_timer(table, when(), ANN, new)
    assert (table.options.timer, play.deal_next(table, when()).options.timer) == (at_once, new)


def test_with_no_timer_a_seat_can_be_handed_over_after_three_still_days():
    table = replace(playing(ANN, BOB, timer=0), pinged=True)
    assert code_of(timers.hand_over, table, when(), BOB, 0) is TableCode.NOT_STALLED
    assert next_chore(table, 1) == (3 * DAY, Chore.REMIND)
    table = replace(table, reminded=True)
    assert code_of(timers.hand_over, table, when(), ANN, 0) is TableCode.NOT_STALLED
    table = timers.hand_over(table, when(3 * DAY), BOB, 0)
    assert (table.host.user_id, next_chore(table, 1)[1]) == (BOB, Chore.COMPUTER_TURN)
    back = play.come_back(table, when(4 * DAY), ANN)
    assert code_of(timers.hand_over, back, when(4 * DAY), BOB, 0) is TableCode.NOT_STALLED
