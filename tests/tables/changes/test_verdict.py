from dataclasses import replace

import pytest

from rummy_bot.model.status import Status
from rummy_bot.tables.changes import endings, play, seats
from rummy_bot.tables.changes.tally import tally
from rummy_bot.tables.changes.verdict import verdict_of
from tests.positions import at
from tests.tables.changes.test_endings import offered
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
    sent_away,
    under_way,
    went_out,
    when,
)


def left(table, *people):
    for person in people:
        table = seats.leave(table, when(), person)
    return table


def results(table):
    """Each person's stored outcome and place."""
    assert not table.status.is_open
    return {e.stats.person_id: (e.outcome.value, e.place) for e in tally(table, {})}


def after_a_second_hand(table):
    """Ann has gone out again, and nobody else has moved."""
    table = play.deal_next(table, when())
    deal = at(*HANDS[: table.options.seats], **GOING_OUT)
    return went_out(replace(table, deal=replace(deal, match=table.match)))


def test_a_finish_drops_the_hand_in_play_and_the_totals_decide():
    table = offered(play.deal_next(after_a_hand(ANN, BOB, CAT), when()), BOB, CAT, ANN)
    assert results(table) == {ANN: ("won", 1), CAT: ("lost", 2), BOB: ("lost", 3)}


def test_with_no_scored_hand_there_is_no_result_except_a_loss_by_leaving():
    table = under_way(ANN, BOB, CAT)
    assert results(offered(table, ANN, BOB, CAT)) == {}
    assert results(offered(left(table, ANN), BOB, CAT)) == {
        ANN: ("lost", 3),
        BOB: ("unfinished", 1),
        CAT: ("unfinished", 1),
    }


def test_a_loser_who_leaves_comes_back_and_ends_the_match_has_lost():
    table = seats.join(left(after_a_hand(ANN, BOB), BOB), when(), guest(BOB))
    table = seats.answer_request(table, when(), ANN, BOB, True)
    assert results(offered(table, BOB, ANN)) == {ANN: ("won", 1), BOB: ("lost", 2)}


@pytest.mark.parametrize("closing", [Status.ENDED, Status.EXPIRED, Status.UNREACHABLE, None])
def test_when_the_leader_leaves_the_one_who_stayed_has_won_whatever_follows(closing):
    table = left(after_a_hand(ANN, BOB), ANN)
    table = seats.close(table, when(), closing) if closing else left(table, BOB)
    assert results(table) == {BOB: ("won", 1), ANN: ("lost", 2)}


def test_the_last_one_left_has_nothing_at_stake_against_the_computers():
    table = left(went_out(under_way(ANN, BOB, seats=3, hands=HANDS, position=GOING_OUT)), ANN)
    table = offered(table, BOB)
    assert results(table) == {BOB: ("won", 1), ANN: ("lost", 3)}
    assert [duel.rival for duel in tally(table, {})[1].duels] == [ANN]


def test_the_gone_rank_below_the_others_and_the_first_to_go_is_last():
    table = left(after_a_hand(ANN, BOB, CAT), ANN, CAT, BOB)
    assert results(table) == {BOB: ("won", 1), CAT: ("lost", 2), ANN: ("lost", 3)}


def test_someone_who_is_away_is_gone_only_if_they_made_no_move_in_the_last_hand():
    table = sent_away(after_a_hand(ANN, BOB, CAT), CAT)
    assert results(offered(play.deal_next(table, when()), ANN, BOB))[CAT] == ("lost", 2)
    table = after_a_second_hand(table)
    assert results(offered(table, ANN, BOB))[CAT] == ("lost", 3)
    assert results(offered(table, CAT, ANN, BOB))[CAT] == ("lost", 2)


def test_leaving_someone_who_has_stayed_away_is_no_loss():
    table = left(after_a_second_hand(sent_away(after_a_hand(ANN, BOB), BOB)), ANN)
    assert results(table) == {ANN: ("won", 1), BOB: ("lost", 2)}


def test_whoever_never_moved_has_no_result_and_is_nobodys_beaten_opponent():
    table = went_out(playing(ANN, BOB, hands=HANDS[:2], position=GOING_OUT | {"length": "hand"}))
    (entry,) = tally(table, {})
    assert (entry.outcome, entry.rated, entry.duels) == ("unfinished", False, ())
    assert (entry.stats.hands, verdict_of(table).winners) == (1, ())


def test_moving_only_after_coming_back_is_no_move_in_the_match():
    table = seats.invite(left(playing(ANN, BOB), BOB), when(), ANN, guest(BOB))
    table = moved(seats.join(table, when(), guest(BOB)), ANN, "draw; discard KS")
    assert results(offered(moved(table, BOB, "draw"), ANN, BOB)) == {}


@pytest.mark.parametrize("stop", [endings.offer, seats.leave])
def test_alone_against_computers_the_hands_count_and_the_match_does_not(stop):
    table = went_out(playing(ANN, hands=HANDS[:2], position=GOING_OUT))
    (entry,) = tally(stop(table, when(), ANN), {})
    assert (entry.outcome, entry.stats.hands, entry.stats.matches) == ("unfinished", 1, 0)


def test_when_a_match_is_broken_off_only_a_leaver_loses():
    table = seats.close(left(after_a_hand(ANN, BOB, CAT), ANN), when(), Status.ENDED)
    assert results(table) == {ANN: ("lost", 3), BOB: ("unfinished", 1), CAT: ("unfinished", 1)}


def test_when_a_match_expires_whoever_it_was_waiting_for_is_gone():
    table = under_way(ANN, BOB, timer=0)
    expired = seats.close(table, when(), Status.EXPIRED)
    assert results(expired) == {ANN: ("lost", 2), BOB: ("unfinished", 1)}
    expired = seats.close(sent_away(table, BOB, ANN), when(), Status.EXPIRED)
    assert results(expired) == {BOB: ("lost", 2), ANN: ("unfinished", 1)}
