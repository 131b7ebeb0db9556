from dataclasses import replace

import pytest

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.model.stats import Outcome
from rummy_bot.model.status import Status
from rummy_bot.moderation import changes
from rummy_bot.tables.changes import endings, seats
from rummy_bot.tables.changes.tally import tally
from tests.tables.sitting import (
    ANN,
    BOB,
    CAT,
    after_a_hand,
    guest,
    lobby_of,
    sent_away,
    under_way,
    when,
)


def outcomes(table):
    entries = tally(endings.finish(table, when(9)), {})
    return {each.stats.person_id: (each.outcome, each.rated) for each in entries}


@pytest.mark.parametrize("removed", [ANN, BOB])
def test_someone_whose_seat_is_taken_neither_wins_nor_loses(removed):
    table = changes.remove(after_a_hand(ANN, BOB, CAT), when(5), removed)

    winner, loser = (CAT, BOB) if removed == ANN else (ANN, CAT)
    assert outcomes(table) == {winner: (Outcome.WON, True), loser: (Outcome.LOST, True)}
    assert changes.remove(table, when(6), removed) is table


def test_nobody_wins_by_having_their_only_opponent_removed():
    table = changes.remove(after_a_hand(ANN, BOB), when(5), ANN)
    assert outcomes(table) == {BOB: (Outcome.UNFINISHED, False)}


def test_a_removal_saves_nobody_who_had_walked_out_and_costs_no_winner_their_win():
    settled = {ANN: (Outcome.WON, True), BOB: (Outcome.LOST, True)}
    away = sent_away(after_a_hand(ANN, BOB), BOB)
    stayed_away = replace(away, scores=away.scores * 2)
    assert outcomes(changes.remove(stayed_away, when(5), BOB)) == settled
    left = seats.leave(under_way(ANN, BOB), when(3), BOB)
    assert outcomes(changes.remove(left, when(5), ANN)) == settled
    assert outcomes(changes.remove_and_hide(left, when(5), BOB)) == settled


def test_a_game_alone_is_ended_and_not_deserted():
    assert changes.remove(under_way(ANN), when(), ANN).status is Status.ENDED


def test_only_the_hosts_invitation_brings_someone_back_into_a_lobby():
    table = changes.remove(lobby_of(ANN, BOB, CAT), when(), CAT)
    running = changes.remove(under_way(ANN, BOB, CAT), when(), CAT)

    for attempt, code in (
        (lambda: seats.join(table, when(), guest(CAT)), TableCode.REMOVED),
        (lambda: seats.join(running, when(), guest(CAT)), TableCode.REMOVED),
        (lambda: seats.invite(table, when(), BOB, guest(CAT)), TableCode.FRIEND_REMOVED),
        (lambda: seats.invite(running, when(), ANN, guest(CAT)), TableCode.FRIEND_REMOVED),
    ):
        with pytest.raises(Refusal) as refused:
            attempt()
        assert refused.value.code is code
    invited = seats.invite(table, when(), ANN, guest(CAT))
    assert len(seats.join(invited, when(), guest(CAT)).seated) == 3
