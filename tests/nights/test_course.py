from dataclasses import replace

import pytest

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.nights import course, entries, planning
from rummy_bot.nights.model import NightCode, Presence, Progress, Stage, Trouble
from rummy_bot.nights.planning import BREAK_SECONDS, PATIENCE_SECONDS
from rummy_bot.nights.standings import standings
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from tests.nights.nights import (
    ORGANISER,
    START,
    closed_table,
    draft,
    guest,
    in_next_round,
    played,
    played_out,
    signed_up,
    waited,
    when,
)


def refused(change, night, *arguments):
    with pytest.raises(Refusal) as raised:
        change(night, when(), *arguments)
    return raised.value.code, raised.value.figures


def seated(night):
    return sorted(person for sitting in night.sittings for person in sitting.people)


def points(night):
    return {each.entrant.person_id: each.points for each in standings(night)}


def test_the_first_round_is_drawn_at_the_start_and_later_ones_go_by_standing():
    night = signed_up(32)
    assert not waited(night, START - 1).rounds
    night = in_next_round(night)
    assert [p for sitting in night.sittings for p in sitting.people] != list(range(1, 33))
    night = played(night)
    assert night.next_at == START + BREAK_SECONDS
    earned, night = points(night), in_next_round(night)
    by_table = [{earned[person] for person in sitting.people} for sitting in night.sittings]
    assert by_table == [{120}, {120}, {80}, {80}, {40}, {40}, {0}, {0}]


def test_a_result_that_is_taken_again_counts_once():
    night = in_next_round(signed_up(8))
    sitting = night.sittings[0]
    once = course.counted(night, when(), sitting.table_id, closed_table(sitting))
    other = closed_table(sitting, lambda person: -person)
    assert course.counted(once, when(), sitting.table_id, other) == once
    later = in_next_round(played(once))
    assert course.counted(later, when(), sitting.table_id, other) == later


def test_a_no_show_scores_nothing_and_sits_out_until_they_come_back():
    night = played(in_next_round(signed_up(4)), gone=[1], idle=[1])
    assert points(night) == {2: 120, 3: 60, 4: 0, 1: 0}
    night = in_next_round(night)
    assert seated(night) == [2, 3, 4]
    night = played(entries.join(night, when(), guest(1)))
    assert seated(in_next_round(night)) == [1, 2, 3, 4]


def test_a_leader_who_walks_out_is_last_and_someone_whose_opponent_never_came_is_first():
    assert points(played(in_next_round(signed_up(4)), gone=[1])) == {2: 120, 3: 80, 4: 40, 1: 0}
    assert points(played(in_next_round(signed_up(2)), idle=[1])) == {2: 120, 1: 0}


def test_coming_back_before_the_table_has_finished_counts():
    night = entries.join(in_next_round(signed_up(3)), when(), guest(1))
    assert seated(in_next_round(played(night, gone=[1]))) == [1, 2, 3]


def test_a_latecomer_enters_at_the_next_round_if_there_is_one():
    night = entries.join(in_next_round(signed_up(2, rounds=2)), when(), guest(3))
    assert seated(night) == [1, 2]
    night = in_next_round(played(night))
    assert seated(night) == [1, 2, 3]
    assert refused(entries.join, night, guest(4))[0] is NightCode.NIGHT_IN_LAST_ROUND


def test_a_leaver_keeps_their_points_and_one_who_never_sat_leaves_no_trace():
    assert len(entries.leave(signed_up(3), when(), 1).entrants) == 2
    night = entries.leave(played(in_next_round(signed_up(3))), when(), 1)
    assert (seated(in_next_round(night)), points(night)[1]) == ([2, 3], 120)


def test_a_removed_player_cannot_let_themselves_back_in():
    night = entries.remove(signed_up(3), when(), 1)
    assert refused(entries.leave, night, 1)[0] is NightCode.NOT_IN_NIGHT
    assert refused(entries.join, night, guest(1))[0] is NightCode.REMOVED_FROM_NIGHT
    assert refused(entries.remove, night, 9)[0] is NightCode.NOT_AN_ENTRANT


def test_the_last_hand_is_called_when_the_rounds_time_is_up():
    night = in_next_round(signed_up(4))
    time_up = START + planning.round_seconds(night.plan)
    assert not waited(night, time_up - 1).round.last_hand
    assert waited(night, time_up).round.last_hand
    assert night.round.stop_at == time_up + planning.overtime(night.plan)


def test_time_in_which_the_bot_was_down_is_given_back():
    night = in_next_round(signed_up(4))
    woken = course.advance(night, when(START + HOUR)).round
    assert not woken.last_hand
    assert (woken.time_up_at, woken.stop_at) == (
        night.round.time_up_at + HOUR,
        night.round.stop_at + HOUR,
    )
    in_break = course.advance(played(night), when(START + DAY))
    assert (in_break.stage, in_break.next_at) == (Stage.PLAYING, START + DAY + BREAK_SECONDS)


@pytest.mark.parametrize("back", [30, HOUR, 30 * DAY])
def test_a_clock_that_is_set_back_stalls_neither_a_break_nor_a_round(back):
    night, now = in_next_round(signed_up(4)), START - back
    in_break = course.advance(played(night), when(now))
    assert [len(waited(in_break, now + BREAK_SECONDS + n).rounds) for n in (-1, 0)] == [1, 2]
    playing = course.advance(night, when(now))
    assert waited(playing, now + planning.round_seconds(night.plan)).round.last_hand
    hurried = course.advance(course.start_next(night, when(), 1), when(now))
    assert hurried.round.stop_at <= now


@pytest.mark.parametrize("gone", [[], [1]])
def test_someone_who_never_moves_has_no_place(gone):
    night = played(in_next_round(signed_up(3, rounds=1)), gone=gone, idle=[1])
    assert [each.place for each in night.entrants] == [None, 1, 2]
    assert list(points(night)) == [2, 3]


def test_a_night_that_is_finished_before_any_move_is_won_by_nobody():
    night = in_next_round(signed_up(2, rounds=1))
    stopped = played(night, lambda _: 0, idle=[1, 2])
    never_opened = course.counted(night, when(), night.sittings[0].table_id, None)
    for ended in (stopped, never_opened):
        assert (ended.stage, {each.place for each in ended.entrants}) == (Stage.CALLED_OFF, {None})


def test_a_start_that_the_bot_missed_is_made_up_for_only_soon_after():
    assert course.advance(signed_up(4), when(START + 10 * MINUTE)).stage is Stage.PLAYING
    assert course.advance(signed_up(4), when(START + DAY)).stage is Stage.CALLED_OFF


def test_a_night_waits_a_while_for_its_second_player():
    night = waited(signed_up(1), START + PATIENCE_SECONDS - 1)
    assert night.stage is Stage.SIGN_UP
    assert waited(night, START + PATIENCE_SECONDS).stage is Stage.CALLED_OFF
    assert seated(waited(entries.join(night, when(), guest(2)), night.seen_at)) == [1, 2]
    deserted = played(in_next_round(signed_up(2)), gone=[2])
    assert waited(deserted, START + HOUR).stage is Stage.FINISHED


def test_the_organiser_hurries_one_round_however_often_they_tap():
    night = course.start_next(in_next_round(signed_up(4)), when(), 1)
    assert night.round.stop_at <= START
    night = waited(played(night), START)
    assert len(night.rounds) == 2
    assert refused(course.start_next, night, 1)[0] is NightCode.NIGHT_MOVED_ON
    assert refused(course.call_last_hand, night, 1)[0] is NightCode.NIGHT_MOVED_ON
    assert refused(course.start_next, signed_up(1), 0)[0] is NightCode.NIGHT_NEEDS_TWO


def test_ending_early_keeps_the_standings_as_they_are():
    night = in_next_round(played(in_next_round(signed_up(4))))
    ended = played(course.end(night, when()), lambda person: -person)
    assert (ended.stage, points(ended)) == (Stage.FINISHED, points(night))
    assert [each.place for each in ended.entrants] == [1, 2, 3, 4]
    assert ended.sittings[0].progress is Progress.DROPPED
    called_off = course.end(in_next_round(signed_up(4)), when())
    assert (called_off.stage, called_off.entrants[0].place) == (Stage.CALLED_OFF, None)


def test_a_table_that_discord_refused_is_a_draw_and_a_whole_round_ends_the_night():
    night = course.hindered(waited(signed_up(8), START), when(), Trouble.THREAD_LIMIT)
    first, second = (sitting.table_id for sitting in night.sittings)
    assert night.round.stop_at >= START + PATIENCE_SECONDS
    for one_was_made, stage in ((True, Stage.PLAYING), (False, Stage.CALLED_OFF)):
        after = night.with_sitting(first, thread_id=7) if one_was_made else night
        after = course.counted(course.counted(after, when(), first, None), when(), second, None)
        assert (after.stage, set(points(after).values())) == (
            stage,
            {60} if one_was_made else set(),
        )


def test_deleting_ones_data_frees_the_seat_and_takes_the_nights_name():
    night = played(in_next_round(signed_up(3, name="Ann's birthday")))
    night = entries.forget(entries.forget(night, when(), 1), when(), ORGANISER)
    gone = night.entrants[0]
    assert (gone.user_id, gone.name, gone.presence) == (None, "", Presence.OUT)
    assert (night.plan.name, night.organiser) == ("", None)
    assert played_out(night).stage is Stage.FINISHED


@pytest.mark.parametrize(
    ("change", "code", "figures"),
    [
        ({"rounds": 11}, NightCode.TOO_MANY_ROUNDS, {"most": 10}),
        ({"rounds": 0}, NightCode.TOO_MANY_ROUNDS, {"most": 10}),
        ({"name": "x" * 61}, NightCode.NIGHT_NAME_TOO_LONG, {"most": 60}),
        ({"starts_at": 5}, NightCode.NIGHT_IN_PAST, {"when": "5"}),
    ],
)
def test_a_plan_past_a_limit_is_refused_with_the_limit(change, code, figures):
    assert refused(planning.configure, draft(), lambda p: replace(p, **change)) == (code, figures)


def test_a_full_night_says_how_many_it_takes():
    full = signed_up(200)
    assert refused(entries.join, full, guest(201)) == (NightCode.NIGHT_FULL, {"most": 200})
    assert len(entries.join(full, when(), guest(200)).entrants) == 200


def test_a_name_is_one_clean_line():
    night = planning.configure(draft(), when(), lambda p: replace(p, name=" Friday\n\x00 cards "))
    assert night.plan.name == "Friday cards"


@pytest.mark.parametrize("mode", Mode)
def test_every_game_has_tables_and_a_length_that_grows_with_the_plan(mode):
    short, long = (draft(mode, rounds=n, hands=n, table_size=6).plan for n in (1, 5))
    options = planning.table_options(long, planning.table_size(long))
    assert (options.rules.most_hands, options.no_help) == (5, True)
    assert 0 < planning.night_seconds(short) < planning.night_seconds(long)
    assert planning.night_seconds(long) < 5 * (planning.round_seconds(long) + 5 * MINUTE)
