from random import Random

import pytest

from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.records import BadRecord, EndedDeal, read_record, write_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.rules import BadRule, Mode, Rules
from tests.positions import at
from tests.random_play import played_out


def test_a_match_cut_short_replays_to_the_same_winner():
    rules = Rules.of(Mode.BASIC, {"target": 500, "most_hands": 2})
    rng, match, ended = Random(1), Match.begin(rules, 3), []
    while not match.winners:
        deal = deal_from(match, rng.randbytes(32))
        steps = list(played_out(deal, rng))
        deal, moves = steps[-1].after, tuple(write_move(step.move) for step in steps)
        ended.append(EndedDeal(1, match.dealer, deal.seed, moves, deal.result.score.points))
        match = deal.match.after(deal.result.score)
    assert match.hands_scored == match.rules.most_hands == 2
    assert replay(read_record(write_record(match.rules, 3, ended))).match == match


@pytest.mark.parametrize("value", [-1, 100, True, "3"])
def test_most_hands_goes_from_0_to_99(value):
    assert Rules.of(Mode.GIN, {"most_hands": 99}).most_hands == 99
    with pytest.raises(BadRule, match="from 0 to 99"):
        Rules.of(Mode.GIN, {"most_hands": value})


def test_a_record_whose_hands_are_used_up_is_refused():
    with pytest.raises(BadRecord, match="hands_won sums to 3, and most_hands is 3"):
        at("KS", "KH", most_hands=3, hands_won=[1, 2])
