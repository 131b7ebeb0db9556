from dataclasses import replace
from itertools import combinations_with_replacement, permutations

import pytest

from rummy_bot.engine.levels import Level
from rummy_bot.model.stats import Duel, Outcome, Stats
from rummy_bot.model.status import Status
from rummy_bot.model.table import Player
from rummy_bot.tables.changes import endings, seats
from rummy_bot.tables.changes.ratings import shown_rating
from rummy_bot.tables.changes.tally import tally
from tests.positions import at
from tests.tables.sitting import (
    ANN,
    BOB,
    GOING_OUT,
    HANDS,
    after_a_hand,
    guest,
    moved,
    playing,
    under_way,
    went_out,
    when,
)


def last(table):
    return endings.call_last_hand(table, when())


def finished_on(*totals, hands=3):
    table = playing(ANN)
    players = [Player(s, s, "", "en", seat=s, began=True, moved_in=1) for s in range(len(totals))]
    match = replace(table.match, totals=totals, hands_scored=hands)
    deal, options = replace(table.deal, match=match), replace(table.options, seats=len(totals))
    return replace(table, status=Status.FINISHED, players=players, deal=deal, options=options)


def ratings(table):
    return [entry.stats.rating for entry in tally(table, {})]


def test_a_finished_match_counts_wins_streaks_duels_and_ratings():
    before = {1: Stats(1, matches=4, wins=3, streak=2, best_streak=2), 2: Stats(2, streak=5)}
    table = under_way(ANN, BOB, seats=3, hands=HANDS, position=GOING_OUT)
    won, lost = tally(went_out(last(table)), before)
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


@pytest.mark.parametrize("people", range(2, 7))
def test_from_equal_ratings_a_better_place_gains_more_and_a_shared_place_the_same(people):
    every_way_to_share_places = {
        finished_on(*totals).match.places
        for totals in combinations_with_replacement(range(people), people)
    }
    for places in every_way_to_share_places:
        rated = zip(places, ratings(finished_on(*places)), strict=True)
        for (place, rating), (other_place, other_rating) in permutations(rated, 2):
            assert (place < other_place) == (rating > other_rating)


def test_a_match_of_fewer_than_three_hands_moves_a_rating_less_unless_it_is_walked_out_of():
    one, two, three, nine = (ratings(finished_on(0, 9, hands=n))[1] for n in (1, 2, 3, 9))
    assert 1000 > one > two > three == nine
    walked_out = seats.leave(under_way(ANN, BOB), when(), BOB)
    assert ratings(endings.finish(walked_out, when()))[1] == three


def test_beating_a_much_weaker_quitter_costs_no_rating():
    table = endings.finish(seats.leave(after_a_hand(ANN, BOB), when(), BOB), when())
    strong = Stats(1, mu=60.0, sigma=0.5, rating=shown_rating(60, 0.5))
    winner, _ = tally(table, {1: strong, 2: Stats(2, mu=1.0, sigma=0.5)})
    assert winner.stats.rating >= strong.rating
