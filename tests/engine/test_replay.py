"""Records of several deals."""

import pytest

from rummy_bot.engine.records import BadRecord, read_record
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.replay import replay

POSITION = '[[deal]]\nhands = ["3C 4C", "KS", "2S"]\nstock = "5C"\nopened = [1]\n'
WON = POSITION + 'moves = ["draw", "meld 3C 4C 5C"]\n'
VOID = POSITION + 'moves = ["draw", "discard 5C"]\n'
DEALT = f'[[deal]]\nseed = "{"7" * 64}"\n'


def replayed(*parts):
    return replay(read_record("mode = 'romme'\n" + "\n".join(parts)))


def test_totals_and_tokens_run_on_from_those_given():
    match = replayed("totals = [5, 0, 1]", "hands_won = [0, 2, 0]", WON, VOID, WON).match
    assert (match.totals, match.hands_won) == ((5, 20, 5), (2, 2, 0))


@pytest.mark.parametrize(
    ("before", "dealer"),
    [
        ("seats = 3", 0),
        (WON, 1),
        (VOID, 0),
        (WON + "dealer = 3", 0),
        (WON + "first_turn = true", 0),
        ("seats = 3\nhands_won = [3, 1, 1]", 2),
    ],
    ids=["first", "scored", "void", "named", "first turn", "hands won"],
)
def test_a_deal_that_names_no_dealer_follows_the_rotation(before, dealer):
    deal = replayed(before, DEALT).deals[-1]
    assert (deal.match.dealer, deal.seat_to_move) == (dealer, (dealer + 1) % 3)


@pytest.mark.parametrize(("seats", "winners"), [([1, 2, 3], (0,)), ([2, 3], (2,)), ([], ())])
def test_a_match_that_was_stopped_is_won_by_the_best_of_the_seats_named(seats, winners):
    assert replayed(f"decided_between = {seats}", WON).match.winners == winners


def test_hands_won_count_towards_a_round():
    rules = "rules = { length = 'round' }"
    assert replayed(rules, "hands_won = [0, 1, 0]", WON).match.winners == ()
    assert replayed(rules, "hands_won = [0, 1, 1]", WON).match.winners == (0,)


def test_moves_are_counted_through_the_whole_record():
    illegal = replayed(WON, VOID, POSITION + 'moves = ["draw", "draw"]', WON).illegal
    assert (illegal.number, illegal.refusal.code) == (6, RuleCode.ALREADY_DREW)


def test_an_illegal_move_comes_before_the_scores_that_it_spoils():
    assert replayed(POSITION + 'moves = ["take"]\nscores = [0, 10, 2]').illegal.number == 1


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((POSITION, WON), "deal 2 follows a deal that has not ended"),
        (("rules = { length = 'hand' }", VOID, WON, DEALT), "deal 3 follows the end of the match"),
        ((WON, "scores = [0, 10, 3]"), r"its moves give \[0, 10, 2\]"),
        ((POSITION, "scores = [0, 0, 0]"), "its moves don't end it"),
    ],
)
def test_deals_and_scores_must_agree_with_the_moves(parts, cause):
    with pytest.raises(BadRecord, match=cause):
        replayed(*parts)
