import csv
import io
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from cogs.nights.screens import notices
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import words_in
from rummy_bot.nights import course, entries, leagues, planning
from rummy_bot.nights.model import NightCode, Notice, Stage
from rummy_bot.nights.spreadsheets import as_text, night_csv
from rummy_bot.support.clock import DAY, HOUR, MINUTE
from tests.nights.nights import (
    guest,
    in_next_round,
    played,
    played_out,
    renamed,
    signed_up,
    waited,
    when,
)

BERLIN = "Europe/Berlin"


def weekly(people=3, first="2027-03-18T20:00", weeks=1, rounds=1):
    local = datetime.fromisoformat(first)
    night = planning.repeat(signed_up(people, rounds=rounds), when(0), local, BERLIN, weeks, 4)
    return night.with_posts(notice=None, notices=0)


def local_start(night):
    return f"{datetime.fromtimestamp(night.next_at, ZoneInfo(BERLIN)):%m-%d %H:%M}"


def season(*orders):
    """Play a night for each order of finishing, and return the nights with the next one."""
    night, nights = weekly(0), []
    for order in orders:
        for number in order:
            night = entries.join(night, when(), guest(number))
        nights.append(played_out(night, order.index))
        night = leagues.numbered(leagues.next_night(nights[-1], nights[-1].seen_at), nights)
    return nights, night


def table_of(nights):
    return [(e.place, e.entrant.user_id, e.points) for e in leagues.season_of(nights).table]


@pytest.mark.parametrize(
    ("first", "weeks", "starts"),
    [
        ("2027-03-18T20:00", 1, ["03-25 20:00", "04-01 20:00"]),
        ("2027-10-21T20:00", 2, ["11-04 20:00", "11-18 20:00"]),
        # The clocks skip this time on 28 March.
        ("2027-03-21T02:30", 1, ["03-28 03:30", "04-04 02:30"]),
    ],
)
def test_a_league_keeps_its_local_time(first, weeks, starts):
    night = weekly(first=first, weeks=weeks)
    for start in starts:
        night = leagues.next_night(night, night.next_at + HOUR)
        assert local_start(night) == start


def test_a_night_that_was_started_early_is_not_held_again():
    finished = played_out(course.start_next(weekly(), when(), 0))
    assert local_start(leagues.next_night(finished, finished.seen_at)) == "03-25 20:00"


def test_there_is_one_reminder_and_another_only_for_a_new_start():
    night = weekly()
    start = night.next_at
    assert waited(night, start - 16 * MINUTE).posts.notice is None
    night = waited(night, start - 1)
    assert (night.posts.notice, night.posts.notices) == (Notice.REMINDER, 1)
    night = planning.configure(night, when(start - 1), lambda plan: replace(plan, rounds=2))
    assert course.advance(night, when(start - 1)).posts.notices == 1
    night = planning.skip(night, when(start - 1), int(start))
    assert waited(night, night.next_at - 1).posts.notices == 3


def test_a_reminder_reaches_a_full_field_and_is_dropped_once_it_is_late():
    night = signed_up(200, name="*" * 60).with_notice(Notice.REMINDER)
    long_ids = (replace(each, user_id=10**18 + each.user_id) for each in night.entrants)
    night = replace(night, entrants=tuple(long_ids))
    sent = notices.messages(words_in("de"), night, 0)
    pinged = [each for message in sent for each in message.pings if f"<@{each}>" in message.content]
    assert pinged == [each.user_id for each in night.entrants]
    assert notices.messages(words_in("en"), night, night.next_at) == []


def test_a_second_tap_skips_nothing_more_and_a_night_in_play_is_not_edited():
    night = weekly()
    skipped = planning.skip(night, when(), int(night.next_at))
    assert (local_start(skipped), skipped.entrants) == ("03-25 20:00", night.entrants)
    with pytest.raises(Refusal, match=NightCode.NIGHT_MOVED_ON):
        planning.skip(skipped, when(), int(night.next_at))
    with pytest.raises(Refusal, match=NightCode.NIGHT_BEGUN):
        planning.configure(in_next_round(night), when(), lambda plan: replace(plan, rounds=2))


def test_a_missed_start_is_played_late_or_told():
    night = weekly()
    assert course.advance(night, when(night.next_at + 20 * MINUTE)).stage is Stage.PLAYING
    late = course.advance(night, when(night.next_at + 20 * DAY))
    assert (late.posts.notice, local_start(late)) == (Notice.OFFLINE, "04-08 20:00")
    lonely = waited(weekly(1), night.next_at + HOUR)
    assert (lonely.posts.notice, local_start(lonely)) == (Notice.TOO_FEW, "03-25 20:00")
    single = course.advance(signed_up(3), when(DAY))
    assert (single.stage, single.posts.notice) == (Stage.CALLED_OFF, Notice.OFFLINE)


def test_the_best_three_of_four_count_and_the_next_season_begins():
    nights, following = season((1, 2, 3), (1, 2, 3), (2, 3), (1, 3, 2))
    assert table_of(nights) == [(1, 1, 360), (2, 2, 240), (3, 3, 60)]
    whole = leagues.season_of(nights)
    assert ([each.user_id for each in whole.champions], whole.table[1].dropped) == ([1], {3})
    assert leagues.season_of(nights[:3]).champions == []
    assert (following.league.season, following.league.number) == (2, 1)


def test_equal_points_go_to_more_nights_won_and_are_otherwise_shared():
    assert table_of(season((1, 2, 3), (3, 2, 1))[0]) == [(1, 1, 120), (1, 3, 120), (3, 2, 120)]


def test_a_voided_night_and_a_hidden_person_drop_out():
    (first, second), following = season((1, 2, 3), (3, 2, 1))
    assert table_of([course.void(first, when()), second]) == table_of([second])
    assert leagues.numbered(following, [second]).league.number == 2
    assert table_of([entries.hiding(first, {1})]) == [(1, 2, 60), (2, 3, 0)]


def test_a_voided_match_takes_its_points_and_its_winner_with_it():
    night = played(in_next_round(weekly(rounds=3)))
    night = played_out(night, lambda person: -person)
    for each in night.rounds[1:]:
        night = course.void_match(night, when(), each.sittings[0].table_id)
    assert table_of([night]) == [(1, 1, 120), (2, 2, 60), (3, 3, 0)]
    assert [each.place for each in night.entrants] == [1, 2, 3]
    assert course.void_match(night, when(), night.rounds[0].sittings[0].table_id).stage == "void"


def test_voiding_the_last_match_in_play_ends_its_round():
    night = in_next_round(weekly(rounds=2))
    night = course.void_match(night, when(night.seen_at), night.sittings[0].table_id)
    assert len(in_next_round(night).rounds) == 2


@pytest.mark.parametrize("deletes_data", [False, True])
def test_someone_removed_stays_out_of_later_nights_until_let_back_in(deletes_data):
    night = entries.remove(weekly(), when(), 3)
    night = played_out(entries.forget(night, when(), 3) if deletes_data else night)
    following = leagues.next_night(night, night.seen_at)
    with pytest.raises(Refusal, match=NightCode.REMOVED_FROM_NIGHT):
        entries.join(following, when(), guest(3))
    assert entries.join(entries.readmit(following, when(), 3), when(), guest(3)).entrant(3)
    assert not any(each.account_hash for each in leagues.handed_on(night, when()).entrants)


def test_a_name_stays_text_in_a_spreadsheet():
    risky = ["=1+1", "+49 30", "-x", "@SUM(A1)", "007", "1e5", "3/4", "TRUE", "Dec 3", "＝1", "'Al"]
    assert [as_text(name) for name in risky] == [f"'{name}" for name in risky]
    assert [as_text(name) for name in ("Ann2", "Zoë", "May", "山田")] == [
        "Ann2",
        "Zoë",
        "May",
        "山田",
    ]
    assert (as_text("\t=1"), as_text("a;=1,@b")) == ("'=1", "a;'=1,'@b")


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("de", ";")])
def test_a_file_has_the_encoding_and_delimiter_that_excel_expects(language, delimiter):
    names = ["Zoë", 'Al "Ace", Jr; 2', "=Bob"]
    file = night_csv(words_in(language), renamed(played_out(weekly()), names))
    assert file.startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=delimiter)
    assert [row[:3] for row in rows] == [
        *(["1", names[0], "120"], ["2", names[1], "60"], ["3", "'=Bob", "0"])
    ]
