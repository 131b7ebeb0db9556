from dataclasses import replace

import pytest

from rummy_bot.engine.levels import Level
from rummy_bot.model.stats import Duel, Outcome, Stats
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Player, Table
from rummy_bot.tables.changes import endings, seats
from rummy_bot.tables.changes.tally import shown_rating, tally
from tests.positions import at, play
from tests.tables.sitting import (
    ANN,
    BOB,
    CAT,
    GOING_OUT,
    HANDS,
    after_a_hand,
    guest,
    moved,
    playing,
    went_out,
    when,
)

LEADER, TRAILER = (
    Player(1, 1, "A", "en", seat=0, began=True),
    Player(2, 2, "B", "en", seat=1, began=True),
)


def closed(status, *players, **position):
    """After a hand in which seat 1 went out, seat 2 held 22 and seat 3 held 2."""
    deal = play(at("5S 5H", "3S 9H QD", "2S", opened=[1], **position), "draw; meld 5S 5H 5C")
    table = Table(1, 1, 1, None, "", 1, "en", Options(deal.rules, 3), players, 0, 0, 0)
    return replace(table, status=status, hand_number=1, deal=deal, scores=(deal.result.score,))


def last(table):
    return endings.make_last(table, when())


def outcomes(table):
    return [entry.outcome.value for entry in tally(table, {})]


def test_a_finished_match_counts_wins_streaks_duels_and_ratings():
    before = {1: Stats(1, matches=4, wins=3, streak=2, best_streak=2), 2: Stats(2, streak=5)}
    won, lost = tally(closed(Status.FINISHED, LEADER, TRAILER, length="hand"), before)
    assert (won.stats.matches, won.stats.wins, won.stats.best_streak) == (5, 4, 3)
    assert (lost.stats.streak, lost.stats.points, lost.stats.hands) == (0, 22, 1)
    assert won.stats.rating > 1000 > lost.stats.rating
    assert lost.duels == (Duel(1, 1, 0, 1), Duel(Level.NORMAL, 1, 0, 1))


def test_a_late_friend_gets_only_the_hands_in_which_they_moved():
    table = seats.invite(playing(ANN, hands=HANDS[:2], position=GOING_OUT), when(), ANN, guest(BOB))
    table = seats.join(table, when(), guest(BOB))
    assert [e.stats.person_id for e in tally(went_out(last(table)), {})] == [ANN]

    table = moved(table, ANN, "draw; discard 5C")
    table = moved(table, BOB, "draw; discard QD")
    table = replace(table, deal=at(*HANDS[:2], **GOING_OUT))
    ann, bob = tally(went_out(last(table)), {})
    assert (bob.outcome, bob.stats.hands, bob.stats.matches) == (Outcome.JOINED_LATE, 1, 0)
    assert (ann.outcome, ann.rated, bob.rated, bob.duels) == (Outcome.WON, False, False, ())


def test_a_match_of_fewer_than_three_hands_moves_a_rating_less():
    def gain(hands):
        table = closed(Status.FINISHED, LEADER, TRAILER)
        before = replace(table.deal.match, hands_scored=hands - 1)
        winner, _ = tally(replace(table, deal=replace(table.deal, match=before)), {})
        return winner.stats.rating - 1000

    assert 0 < gain(1) < gain(2) < gain(3) == gain(9)


def test_ending_by_agreement_counts_only_the_hands_whoever_has_left():
    table = seats.leave(after_a_hand(ANN, BOB, CAT), when(), BOB)
    for person in (ANN, CAT):
        table = endings.end(table, when(), person, False)
    entries = tally(table, {})
    assert [(e.outcome, e.rated, e.stats.hands) for e in entries] == [
        (Outcome.UNFINISHED, False, 1)
    ] * 3


@pytest.mark.parametrize("order", [(BOB, CAT, ANN), (ANN, BOB, CAT)])
def test_of_those_who_leave_only_the_first_who_was_behind_loses(order):
    table = after_a_hand(ANN, BOB, CAT)
    for time, person in enumerate(order):
        table = seats.leave(table, when(time), person)
    streaks = {person: Stats(person, streak=2) for person in order}
    ann, bob, cat = tally(table, streaks)
    assert [e.outcome.value for e in (ann, bob, cat)] == ["unfinished", "lost", "unfinished"]
    assert bob.stats.rating < ann.stats.rating == cat.stats.rating > 1000
    assert (cat.stats.streak, cat.duels) == (2, (Duel(BOB, 1, 1, 0),))


def test_someone_who_left_level_has_not_lost_by_what_the_computer_did():
    table = seats.leave(playing(ANN, BOB, hands=HANDS[:2], position=GOING_OUT), when(), BOB)
    assert outcomes(seats.leave(went_out(table), when(), ANN)) == ["unfinished"] * 2


def test_coming_back_undoes_walking_away():
    table = seats.join(seats.leave(after_a_hand(ANN, BOB), when(), BOB), when(), guest(BOB))
    assert outcomes(seats.close(table, when(), Status.UNREACHABLE)) == ["unfinished"] * 2


@pytest.mark.parametrize(
    ("people", "still", "results"),
    [
        ((ANN, BOB), 1, ["won", "lost"]),
        ((ANN, BOB), 0, ["unfinished", "unfinished"]),
        ((ANN,), 0, ["lost"]),
    ],
)
def test_stopping_while_behind_until_the_match_expires_is_a_loss(people, still, results):
    table = playing(*people, timer=0, position={"turn": still + 1})
    totals = (40, 0) if len(people) == 1 else (0, 40)
    deal = replace(table.deal, match=replace(table.deal.match, totals=totals, hands_scored=1))
    assert outcomes(replace(table, deal=deal, status=Status.EXPIRED)) == results


def test_a_leaver_of_the_first_release_is_judged_by_the_last_totals():
    table = closed(Status.EXPIRED, LEADER, replace(TRAILER, role=Role.LEFT))
    assert outcomes(table) == ["won", "lost"]


def test_beating_a_much_weaker_quitter_costs_no_rating():
    table = closed(Status.EXPIRED, LEADER, replace(TRAILER, role=Role.LEFT))
    strong = Stats(1, mu=60.0, sigma=0.5, rating=shown_rating(60, 0.5))
    winner, _ = tally(table, {1: strong, 2: Stats(2, mu=1.0, sigma=0.5)})
    assert winner.stats.rating >= strong.rating


def test_someone_who_never_came_to_an_arranged_table_gets_no_result_and_gives_no_rating():
    absent = replace(LEADER, missed=2, walked_at=1)
    table = closed(Status.FINISHED, absent, replace(TRAILER, moved=True), length="hand")
    (entry,) = tally(replace(table, options=replace(table.options, arranged=True)), {})
    assert (entry.stats.person_id, entry.rated) == (2, False)
    assert outcomes(table) == ["won", "lost"]
