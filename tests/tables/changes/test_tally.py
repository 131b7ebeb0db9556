from dataclasses import replace

import pytest

from rummy_bot.engine.levels import Level
from rummy_bot.model.stats import Duel, Stats
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Player, Table
from rummy_bot.tables.changes.tally import tally
from tests.positions import at, play

LEADER, TRAILER = (
    Player(1, 1, "A", "en", seat=0, began=True),
    Player(2, 2, "B", "en", seat=1, began=True),
)


def closed(status, *players, **position):
    """After a hand in which seat 1 went out, seat 2 held 22 and seat 3 held 2."""
    deal = play(at("5S 5H", "3S 9H QD", "2S", opened=[1], **position), "draw; meld 5S 5H 5C")
    table = Table(1, 1, 1, None, "", 1, "en", Options(deal.rules, 3), players, 0, 0, 0)
    return replace(table, status=status, hand_number=1, deal=deal, scores=(deal.result.score,))


def outcomes(table):
    return [entry.outcome.value for entry in tally(table, {})]


def test_a_finished_match_counts_wins_streaks_duels_and_ratings():
    before = {1: Stats(1, matches=4, wins=3, streak=2, best_streak=2), 2: Stats(2, streak=5)}
    won, lost = tally(closed(Status.FINISHED, LEADER, TRAILER, length="hand"), before)
    assert (won.stats.matches, won.stats.wins, won.stats.best_streak) == (5, 4, 3)
    assert (lost.stats.streak, lost.stats.points, lost.stats.hands) == (0, 22, 1)
    assert won.stats.rating > 1000 > lost.stats.rating
    assert lost.duels == (Duel(1, 1, 0, 1), Duel(Level.NORMAL, 1, 0, 1))


def test_a_match_against_computers_and_a_late_friend_is_not_rated():
    late = replace(TRAILER, began=False)
    entries = tally(closed(Status.FINISHED, LEADER, late, length="hand"), {})
    assert [(entry.stats.matches, entry.stats.rating) for entry in entries] == [(1, None)] * 2


@pytest.mark.parametrize(
    ("status", "leader", "trailer"),
    [
        (Status.ENDED, {"wants_end": True}, {"role": Role.LEFT}),
        (Status.DESERTED, {"role": Role.LEFT}, {"role": Role.LEFT}),
        (Status.EXPIRED, {"missed": 2}, {"missed": 2}),
        (Status.ENDED, {"missed": 2}, {"wants_end": True}),
        (Status.ENDED, {}, {"wants_end": True}),
    ],
)
def test_walking_away_while_behind_does_not_dodge_the_loss(status, leader, trailer):
    table = closed(status, replace(LEADER, **leader), replace(TRAILER, **trailer))
    assert outcomes(table) == ["won", "lost"]


@pytest.mark.parametrize(
    ("status", "changes"), [(Status.ENDED, {"wants_end": True}), (Status.UNREACHABLE, {})]
)
def test_a_match_that_nobody_walked_away_from_counts_only_its_hands(status, changes):
    table = closed(status, replace(LEADER, **changes), replace(TRAILER, **changes))
    assert outcomes(table) == ["unfinished"] * 2
    assert [(e.stats.matches, e.stats.hands) for e in tally(table, {})] == [(0, 1)] * 2
