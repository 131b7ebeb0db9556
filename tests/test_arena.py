import pytest

from rummy_bot import arena
from rummy_bot.arena import Contender, RoundTotals, lead_per_hand, play_round, share_won
from rummy_bot.computer.players import plain_moves
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode, Rules

IDLE = Contender("idle", plain_moves)


@pytest.mark.parametrize("scoring", ["penalty", "collect"])
def test_the_player_who_goes_out_leads_under_either_scoring(scoring):
    rules = Rules.of(Mode.ROMME, {"length": "hand", "scoring": scoring})
    played = play_round(rules, [IDLE, Contender.at(Level.NORMAL)], seed=0, number=0)
    assert played.wins == [0, 2]
    assert played.lead[1] == -played.lead[0] > 0


def test_a_match_that_nobody_can_win_is_stopped(monkeypatch):
    monkeypatch.setattr(arena, "MOST_VOIDS", 2)
    played = play_round(Rules.of(Mode.GIN), [IDLE, IDLE], seed=0, number=0)
    assert (played.unfinished, played.void, played.wins) == (2, 4, [1, 1])


def test_the_share_of_wins_has_wilsons_interval():
    rounds = [RoundTotals([81, 182], [0, 0], [], matches=263)]
    assert share_won(rounds, 0) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)


def test_the_interval_of_points_is_over_rounds():
    rounds = [RoundTotals([], [lead], [], hands=10) for lead in (10, 30)]
    assert lead_per_hand(rounds, 0) == pytest.approx((2, 2 - 1.96, 2 + 1.96), abs=1e-3)
