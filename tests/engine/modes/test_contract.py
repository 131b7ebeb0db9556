from dataclasses import replace

import pytest

from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.records import BadRecord
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import BadRule, Mode, Rules
from rummy_bot.engine.scoring import Ending, Score
from tests.positions import at, hand, play, points_of, refused, table_of

RULES = Rules.of(Mode.CONTRACT)
THREE_RUNS = "2S 3S 4S 5S 6H 7H 8H 9H TD JD * KD"
LAY_RUNS = "meld 2S 3S 4S 5S; meld 6H 7H 8H 9H; meld TD JD * KD"


def contract(*hands, number=1, **keys):
    return at(*hands, mode="contract", hands_won=[number - 1] + [0] * (len(hands) - 1), **keys)


def test_a_match_is_seven_scored_hands_of_ten_and_then_twelve_cards():
    match, sizes = Match.begin(RULES.changed({"most_hands": 9}), 6), []
    while not match.winners:
        match = match.after(Score(Ending.VOID, (), (0,) * 6))
        sizes.append(len(deal_from(match, bytes(32)).hands[0]))
        match = match.after(Score(Ending.OUT, (0,), (0, 0, 500, 500, 500, 500)))
    assert (sizes, match.winners, len(match.pack)) == ([10] * 4 + [12] * 3, (0, 1), 108)


@pytest.mark.parametrize("name", ["length", "target", "opening", "tapping", "two_joker_limit"])
def test_it_has_no_other_house_rules(name):
    with pytest.raises(BadRule, match="doesn't apply"):
        Rules.of(Mode.CONTRACT, {name: 1})


@pytest.mark.parametrize(
    ("number", "sets", "runs"),
    [(1, 2, 0), (2, 1, 1), (3, 0, 2), (4, 3, 0), (5, 2, 1), (6, 1, 2), (7, 0, 3)],
)
def test_each_hand_opens_with_exactly_its_contract(number, sets, runs):
    every_set = ["AS AS AH", "AD AC *", "QS QH QC", "KS KH KC"]
    every_run = ["2S 3S 4S 5S", "3S 4S 5S 6S", "7S 8S 9S TS", "2H 3H 4H 5H"]
    deal = contract(" ".join(every_set + every_run), "9D", number=number)
    *first, last = (f"meld {cards}" for cards in every_set[:sets] + every_run[:runs])
    deal = play(deal, "; ".join(["draw", *first]))
    assert refused(deal, "discard 5C") is RuleCode.CONTRACT_INCOMPLETE
    other_kind = every_set[-1] if runs else every_run[-1]
    assert refused(deal, f"meld {other_kind}") is RuleCode.NOT_IN_CONTRACT
    assert refused(deal, f"{last}; meld {every_set[-1]}") is RuleCode.CONTRACT_LAID
    assert play(deal, f"{last}; discard 5C").opened == {0}


def test_a_part_of_the_contract_can_be_lengthened_but_takes_nobody_out():
    deal = play(contract("5S 5H 5D", "9D"), "draw; meld 5S 5H 5D")
    assert refused(deal, "layoff 5C 1") is RuleCode.CONTRACT_INCOMPLETE
    deal = play(contract("5S 5H 5D 9C", "9D"), "draw; meld 5S 5H 5D; layoff 5C 1")
    assert table_of(deal) == ["5S 5H 5D 5C"]
    assert refused(contract("5S 6S 7S", "9D", number=2), "draw; meld 5S 6S 7S") == "run_too_short"


def test_a_joker_leaves_only_a_run_and_must_be_played_again():
    deal = play(
        contract("JC 6C 2D", "9D", table=["JS JD *", "5H * 7H 8H", "5C * 7C 8C"], opened=[1]),
        "draw",
    )
    assert refused(deal, "swap JC 1") is RuleCode.JOKER_STAYS_IN_SET
    assert refused(deal, "swap 6C 3; discard 2D") is RuleCode.JOKER_OWED
    assert play(deal, "swap 6C 3; layoff * 1; discard 2D").seat_to_move == 1


def test_only_a_claim_that_gets_its_card_is_a_buy():
    deal = play(
        contract("JC", "KS", "7D", "8D", pile="9S 4C", bought=[0, 2, 0, 0]), "claim 3; claim 2"
    )
    assert play(deal, "take; discard JC").bought == (0, 2, 0, 0)
    deal = play(deal, "take; undo; draw")
    assert (deal.bought, deal.hands[1], deal.draft.stock) == ((0, 3, 0, 0), hand("KS 9S 6C"), 1)
    deal = play(deal, "discard JC; take; discard KS; take; discard 7D")
    assert (deal.claimants, deal.view(1).may_claim) == ((0,), False)
    assert refused(deal, "claim 2") is RuleCode.NO_BUYS_LEFT


def test_two_players_cannot_claim_and_a_new_deal_gives_three_new_buys():
    assert refused(contract("JC", "KS", pile="9S"), "claim 2") is RuleCode.NO_CLAIM_NOW
    deal = deal_from(replace(Match.begin(RULES, 3), hands_scored=1), bytes(32))
    assert (deal.bought, deal.claimants) == ((0, 0, 0), ())


def test_the_whole_last_hand_allows_a_swap_within_its_runs_and_nothing_outside_them():
    keys = {"number": 7, "whole_last_hand": True, "stock": "QD 2D", "pile": "3C"}
    deal = contract(THREE_RUNS, "AS *", "4C", table=["QS QH QC"], opened=[2], **keys)
    assert refused(deal, "claim 2") is RuleCode.NO_CLAIM_NOW
    deal = play(deal, f"draw; {LAY_RUNS}")
    assert refused(deal, "discard QD") is refused(deal, "layoff QD 1") is RuleCode.WHOLE_HAND_NEEDED
    assert points_of(play(deal, "swap QD 4; layoff * 2")) == (0, 30, 4)


def test_the_whole_last_hand_leaves_the_earlier_hands_alone():
    keys = {"whole_last_hand": True, "final_discard": True, "table": ["5S 5H 5D"], "opened": [1]}
    deal = contract("5H", "9D", "4C", number=6, pile="3C", **keys)
    assert refused(deal, "claim 2; draw; layoff 5H 1; layoff 5C 1") is RuleCode.FINAL_DISCARD


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"number": 8}, "the match is over"), ({"bought": [4, 0]}, "at most 3 buys")],
)
def test_a_position_that_cannot_occur_is_no_record(keys, cause):
    with pytest.raises(BadRecord, match=cause):
        contract("JC", "KS", **keys)
