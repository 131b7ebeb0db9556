from dataclasses import replace

import pytest

from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Proposal, Status
from rummy_bot.support.clock import DAY
from rummy_bot.tables.changes import endings, lobby, play, seats, timers
from rummy_bot.tables.changes.timing import Chore, agreed_at, next_chore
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
    went_out,
    when,
)

END, LAST_HAND = Proposal.END, Proposal.LAST_HAND


def proposed(table, proposal, *people, now=0):
    for person in people:
        table = endings.propose(table, when(now), person, proposal)
    return table


def test_three_people_end_a_match_only_when_all_three_agree():
    table = proposed(playing(ANN, BOB, CAT), END, ANN, BOB, BOB)
    assert table.status is Status.PLAYING
    assert proposed(table, END, CAT).status is Status.ENDED


def test_one_no_defeats_a_proposal_and_an_old_yes_does_not_carry_over():
    table = endings.vote(proposed(playing(ANN, BOB, CAT), END, ANN, BOB), when(), CAT, END, False)
    assert code_of(endings.vote, table, when(), CAT, END, True) is TableCode.NO_PROPOSAL
    assert proposed(table, END, CAT, ANN).status is Status.PLAYING


def test_after_a_no_the_end_can_be_proposed_again_only_in_the_next_hand_or_alone():
    table = endings.vote(proposed(after_a_hand(ANN, BOB), END, BOB), when(), ANN, END, False)
    assert code_of(proposed, table, END, BOB) is TableCode.ASKED_ALREADY
    assert proposed(table, LAST_HAND, BOB).proposal is LAST_HAND
    assert proposed(play.deal_next(table, when()), END, BOB).proposal is END
    assert proposed(seats.leave(table, when(), ANN), END, BOB).status is Status.ENDED


def test_a_yes_to_the_last_hand_is_no_yes_to_ending():
    table = proposed(proposed(playing(ANN, BOB), LAST_HAND, ANN), END, BOB)
    assert (table.status, table.proposal, table.rules.most_hands) == (Status.PLAYING, END, 0)
    assert code_of(endings.vote, table, when(), ANN, LAST_HAND, True) is TableCode.NO_PROPOSAL


@pytest.mark.parametrize(("timer", "wait"), [(120, 120), (3 * DAY, 3 * DAY), (0, DAY)])
def test_silence_agrees_after_one_timer_or_a_day(timer, wait):
    assert agreed_at(proposed(playing(ANN, BOB, timer=timer), END, ANN, now=5)) == 5 + wait


def test_a_pause_stops_the_proposals_clock_too():
    table = timers.pause(proposed(playing(ANN, BOB), END, ANN), when(100), BOB)
    assert agreed_at(table) is None
    assert agreed_at(timers.resume(table, when(1000), ANN)) == 1020


def test_the_proposal_passes_when_the_last_doubter_leaves_or_is_away_and_goes_with_its_maker():
    table = proposed(playing(ANN, BOB), END, ANN)
    assert seats.leave(table, when(), BOB).status is Status.ENDED
    assert next_chore(table.with_player(table.player(BOB), missed=2), 1) == (0, Chore.AGREE)
    left = seats.leave(table, when(), ANN)
    assert (left.status, left.proposal) == (Status.PLAYING, None)


def test_a_late_friend_has_no_vote():
    table = seats.invite(playing(ANN, seats=3), when(), ANN, guest(BOB))
    table = seats.join(table, when(), guest(BOB))
    assert code_of(endings.end, table, when(), BOB, True) is TableCode.NO_VOTE
    assert proposed(table, END, ANN).status is Status.ENDED


def test_a_moderator_ends_a_match_only_if_they_have_not_played_in_it():
    table = playing(ANN, BOB, CAT)
    assert endings.end(table, when(), DAN, True).status is Status.ENDED
    assert endings.end(table, when(), BOB, True).status is Status.PLAYING
    left = seats.leave(table, when(), BOB)
    assert code_of(endings.end, left, when(), BOB, True) is TableCode.NOT_SEATED


def test_only_its_host_closes_a_lobby():
    table = lobby_of(ANN, BOB)
    assert code_of(proposed, table, END, BOB) is TableCode.NOT_HOST
    assert proposed(table, END, ANN).status is Status.ENDED


def test_the_last_hand_finishes_the_match_and_a_rematch_is_as_long_as_it_was_meant_to_be():
    table = proposed(playing(ANN, BOB, hands=HANDS[:2], position=GOING_OUT), LAST_HAND, ANN, BOB)
    assert code_of(proposed, table, LAST_HAND, ANN) is TableCode.ALREADY_LAST
    table = went_out(table)
    assert (table.status, table.match.winners, table.rules.most_hands) == (Status.FINISHED, (0,), 1)
    assert lobby.again(table.options).rules.most_hands == 0


def test_between_two_hands_the_next_is_the_last_unless_the_match_is_wound_up():
    table = after_a_hand(ANN, BOB)
    dealt = play.deal_next(proposed(table, LAST_HAND, ANN, BOB), when())
    assert (dealt.status, dealt.match.hands_left) == (Status.PLAYING, 1)
    assert endings.wind_up(table, when()).match.winners == (0,)


def test_the_hundredth_hand_cannot_be_made_the_last():
    table = playing(ANN)
    table = replace(table, deal=replace(table.deal, match=replace(table.match, hands_scored=99)))
    assert code_of(proposed, table, LAST_HAND, ANN) is TableCode.TOO_MANY_HANDS


def test_the_people_of_an_arranged_table_cannot_change_it():
    table = playing(ANN, BOB, seats=3)
    table = replace(table, options=replace(table.options, arranged=True))
    tries = [
        (endings.propose, ANN, END),
        (timers.pause, ANN),
        (timers.set_timer, ANN, 0),
        (seats.join, guest(CAT)),
    ]
    assert {code_of(how, table, when(), *rest) for how, *rest in tries} == {TableCode.ARRANGED}


def test_leaving_says_beforehand_what_it_will_cost():
    def cost(table, person):
        return table_view(table, person).controls.leaving

    table = after_a_hand(ANN, BOB)
    assert cost(table, BOB) is Leaving.SEAT_PLAYS_ON
    assert cost(seats.leave(table, when(), ANN), BOB) is Leaving.LOSES
    assert cost(seats.leave(table, when(), BOB), ANN) is Leaving.CLOSES
    assert cost(playing(ANN, arranged=True), ANN) is Leaving.ARRANGED
    assert cost(playing(ANN, counted=False), ANN) is Leaving.UNCOUNTED
