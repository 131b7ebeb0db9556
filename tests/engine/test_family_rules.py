"""The house rules of French and German tables, and jokers in 500 Rum."""

from itertools import combinations
from random import Random

import pytest

from rummy_bot.engine.cards import DECK, JOKER, card_of
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import extensions, possible_melds, read_meld
from rummy_bot.engine.notation import read_cards, write_cards
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import BadRule, Mode, Rules
from tests.engine import oracles
from tests.positions import at, code_of, play, points_of, refused, table_of

CORNER = Rules.of(Mode.BASIC, {"round_the_corner": True, "jokers": 2})


def test_rami_51_deals_fourteen_cards_and_a_starting_dealer_fifteen():
    rules = PRESETS["rami51"].changed({"dealer_starts": True})
    deal = deal_from(Match.begin(rules, 3), bytes(32))
    assert ([len(hand) for hand in deal.hands], len(rules.pack)) == ([15, 14, 14], 108)
    with pytest.raises(BadRule):
        Rules.of(Mode.BASIC, {"hand_size": 14})


def test_points_without_a_clean_run_open_nothing_until_the_run_is_made_clean():
    deal = at("KS KH KD 6C * 8C 9C TC 2H", "9S", table=["3H 4H 5H"], clean_run=True)
    deal = play(deal, "draw; meld KS KH KD; meld 6C * 8C 9C")
    assert refused(deal, "layoff 2H 1") is refused(deal, "discard 2H") is RuleCode.NO_CLEAN_RUN
    assert play(deal, "layoff TC 3; layoff 2H 1").draft.opened


def test_an_older_clean_run_doesnt_count_and_only_the_first_to_open_is_spared_it():
    keys = {"table": ["3H 4H 5H"], "clean_run": True, "mode": "basic"}
    moves = "draw; meld KS KH KD; discard 5C"
    assert refused(at("KS KH KD", "9S", opened=[2], **keys), moves) is RuleCode.NO_CLEAN_RUN
    assert points_of(play(at("KS KH KD", "9S", **keys), moves)) == (18, 0)


def test_one_joker_a_meld_holds_for_a_regrouped_table_too():
    keys = {"table": ["5C * 7C"], "opened": [1], "one_joker_limit": True}
    deal = at("* 2D", "9S", mode="robber", **keys)
    assert refused(deal, "table 5C * 7C *") is RuleCode.TOO_MANY_JOKERS


@pytest.mark.parametrize(
    ("written", "read", "worth"),
    [
        ("KS AS 2S", "KS AS 2S", 23),
        ("AS 2S *", "AS 2S *", 6),
        ("AS KS *", "* KS AS", 31),
        ("3S 2S * *", "* * 2S 3S", 26),
        ("JS QS TS * 9S 8S 7S 6S 5S 4S 3S 2S AS", "* AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", 95),
    ],
)
def test_a_run_round_the_corner_is_read_as_written_or_as_the_one_worth_most(written, read, worth):
    meld = read_meld(read_cards(written), CORNER)
    assert (write_cards(meld.cards), meld.value) == (read, worth)


def test_a_king_below_an_ace_raises_its_worth_and_a_joker_past_the_corner_can_be_swapped():
    deal = at("AS * 3S KS 2S 9D", "9H", round_the_corner=True, opening=0)
    deal = play(deal, "draw; meld AS * 3S; layoff KS 1")
    assert deal.draft.laid == 26
    assert table_of(play(deal, "swap 2S 1; layoff * 1 low")) == ["* KS AS 2S 3S"]


def test_every_run_round_the_corner_takes_exactly_the_cards_that_leave_a_run():
    for low in range(1, 14):
        for length in (3, 12, 13):
            run = read_meld(tuple(card_of(low + n, 0) for n in range(length)), CORNER)
            assert run.value == oracles.opening_value(run.cards, CORNER)
            for card in (*DECK[:14], JOKER):
                ends = [(*run.cards, card), (card, *run.cards)]
                longer = extensions(run, card, CORNER)
                assert [m.cards for m in longer] == [c for c in ends if oracles.is_meld(c, CORNER)]
                assert all(read_meld(meld.cards, CORNER) == meld for meld in longer)


def test_the_melds_found_in_a_hand_include_those_round_the_corner():
    for seed in range(20):
        hand = tuple(sorted(Random(seed).sample(DECK[:13], 7)))
        orders = (c[n:] + c[:n] for c in combinations(hand, 3) for n in range(3))
        found = {meld.cards for meld in possible_melds(hand, CORNER) if len(meld.cards) == 3}
        assert found == {cards for cards in orders if oracles.is_meld(cards, CORNER)}
    assert code_of(read_meld, read_cards("KS AS 2S"), Rules.of(Mode.ROMME)) is RuleCode.NOT_A_MELD


def test_a_joker_in_500_rum_counts_fifteen_and_can_bridge_to_a_card_of_the_pile():
    keys = {"mode": "rum500", "jokers": 2, "table": ["4H 5H 6H"], "pile": "KD 9H"}
    deal = at("* * 2C", "3S", stock="5C", **keys)
    assert deal.rules.game.playable_depths(deal.draft) == (2,)
    deal = play(deal, "take 2; layoff * 1; layoff * 1; layoff 9H 1; discard KD; draw; discard 5C")
    assert points_of(deal) == (15 + 15 + 9 - 2, -3)
