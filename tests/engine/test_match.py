from dataclasses import replace

import pytest

from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending, Score

VOID = Score(Ending.VOID, (), (0, 0, 0))


def won(seat, *points):
    return Score(Ending.OUT, (seat,), points)


def after(*scores, mode=Mode.ROMME, **rules):
    match = Match.begin(Rules.of(mode, rules), len(scores[0].points))
    for score in scores:
        assert not match.winners
        match = match.after(score)
    return match


def test_the_deal_moves_on_after_a_scored_hand_and_not_after_a_void_one():
    assert after(won(2, 5, 5, 0)).dealer == after(won(2, 5, 5, 0), VOID).dealer == 1
    assert after(*[won(2, 5, 5, 0)] * 3).dealer == 0


@pytest.mark.parametrize(("total", "winners"), [(249, ()), (250, (0,))])
def test_the_match_ends_when_a_total_reaches_the_target(total, winners):
    assert after(won(0, 0, total, 9), target=250).winners == winners


def test_under_collect_the_highest_total_wins():
    assert after(won(1, 0, 99), won(0, 100, 0), scoring="collect").winners == (0,)


def test_a_round_is_as_many_scored_hands_as_players_whatever_the_target():
    hands = won(0, 0, 600, 9), VOID, won(1, 20, 0, 9), won(2, 20, 5, 0)
    assert after(*hands, length="round").winners == (2,)


def test_one_scored_hand_decides_a_match_of_one_hand():
    assert after(VOID, won(1, 4, 0, 9), length="hand").winners == (1,)


def test_the_trophy_goes_by_tokens_and_not_by_points():
    match = after(won(0, 0, 5), won(0, 0, 5), won(1, 500, 0))
    assert (match.winners, match.hands_won) == ((1,), (2, 1))
    assert [match.trophy_winners(among) for among in [(0, 1), (1,), ()]] == [(0,), (1,), ()]


def test_a_shared_hand_gives_two_tokens_and_is_one_hand():
    match = after(Score(Ending.ALL_PASSED, (0, 1), (0, 0, 20)), mode=Mode.ROBBER)
    assert (match.hands_won, match.hands_scored) == ((1, 1, 0), 1)


def test_equal_totals_share_a_place():
    assert replace(after(VOID), totals=(7, 3, 3)).places == (2, 0, 0)


def test_only_the_winner_of_a_gin_match_gets_bonuses():
    assert after(won(0, 99, 0), won(1, 0, 60), won(1, 0, 40), mode=Mode.GIN).totals == (99, 250)


def test_a_gin_shutout_doubles_the_total_and_its_bonuses():
    assert after(*[won(0, 26, 0)] * 4, mode=Mode.GIN).totals == (608, 0)


def test_gin_plays_on_to_a_higher_target():
    assert after(won(0, 149, 0), mode=Mode.GIN, target=150).winners == ()


def test_one_hand_of_gin_has_no_bonuses():
    match = after(won(1, 0, 120), mode=Mode.GIN, length="hand")
    assert (match.totals, match.winners) == ((0, 120), (1,))


def test_most_hands_ends_a_match_and_a_void_hand_is_none_of_them():
    match = after(won(0, 0, 9, 9), VOID, most_hands=2)
    assert (match.hands_left, match.winners) == (1, ())
    assert match.after(won(1, 9, 0, 1)).winners == (0, 1)


def test_the_shorter_of_a_round_and_most_hands_counts():
    assert after(VOID, length="round", most_hands=2).hands_left == 2
    assert after(VOID, length="round", most_hands=5).hands_left == 3
    assert after(VOID).hands_left is None


def test_gin_has_match_bonuses_only_if_the_last_of_most_hands_reaches_the_target():
    assert after(won(0, 99, 0), mode=Mode.GIN, most_hands=1).totals == (99, 0)
    assert after(won(0, 100, 0), mode=Mode.GIN, most_hands=1).totals == (450, 0)
    assert after(won(0, 9, 0), won(1, 0, 9), mode=Mode.GIN, most_hands=2).winners == (0, 1)
