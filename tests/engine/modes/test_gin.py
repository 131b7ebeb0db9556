"""Gin Rummy, beyond the positions of rule-cases.toml."""

import pytest

from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.scoring import Ending
from tests.positions import at, hand, play, points_of, refused

MELDED = "7H 8H 9H KS KC KD 2C 3C 4C"
DEFENDER = "QS QC QD 9S TS JS 6S 6C AD 2D"  # 15 deadwood, and nothing to lay off


def gin(tenth, other=DEFENDER, stock="JC 8C 9D 4D 3H", **keys):
    return at(f"{MELDED} {tenth}", other, mode="gin", stock=stock, **keys)


def test_ten_deadwood_may_knock_and_eleven_may_not():
    assert points_of(play(gin("TD"), "draw; knock JC")) == (5, 0)
    eleven = at("7H 8H 9H TH 2C 3C 4C 5C TD AS", DEFENDER, mode="gin", stock="JC 8C 9D 4D")
    assert refused(eleven, "draw; knock JC") is RuleCode.TOO_MUCH_DEADWOOD


def test_nobody_has_to_knock_even_with_gin():
    assert play(gin("TH"), "draw; discard JC").seat_to_move == 1


def test_the_second_seat_scores_its_own_knock():
    deal = at(DEFENDER, f"{MELDED} 5D", mode="gin", stock="JC 8C 9D 4D", turn=2)
    assert points_of(play(deal, "draw; knock JC")) == (0, 10)


def test_gin_cannot_be_undercut():
    deal = play(gin("TH", "QS QC QD 9S TS JS 6S 6C 6D 6H"), "draw; knock JC")
    assert (deal.result.score.ending, points_of(deal)) == (Ending.GIN, (25, 0))


def test_a_defender_who_lays_off_everything_only_undercuts():
    deal = play(gin("5D", "QS QC QD 9S TS JS 6H 5H KH 5C"), "draw; knock JC")
    assert (deal.result.score.ending, points_of(deal)) == (Ending.UNDERCUT, (0, 30))


def test_nothing_is_laid_off_on_the_knockers_deadwood():
    knocker = "7H 8H 9H TH 2C 3C 4C 5C AS AH"
    deal = at(knocker, DEFENDER.replace("6C", "6D"), mode="gin", stock="JC 8C 9D 4D")
    assert points_of(play(deal, "draw; knock JC")) == (13, 0)


def test_eleven_melded_cards_may_declare_big_gin_or_plain_gin():
    deal = play(gin("TH", pile="JH"), "take")
    assert points_of(play(deal, "biggin")) == (46, 0)
    assert points_of(play(deal, "knock 7H")) == (40, 0)


def test_big_gin_needs_all_eleven_cards():
    assert refused(gin("TH"), "draw; biggin") is RuleCode.NOT_BIG_GIN


@pytest.mark.parametrize("move", ["biggin", "knock TH", "discard TH"])
def test_no_turn_ends_before_its_card(move):
    assert refused(gin("TH"), move) is RuleCode.DRAW_FIRST
    assert refused(gin("TH", pile="3S", first_turn=True), move) is RuleCode.TAKE_OR_PASS


@pytest.mark.parametrize("move", ["meld 7H 8H 9H", "layoff TH 1", "done", "claim 2"])
def test_nothing_is_laid_on_the_table_or_claimed(move):
    assert refused(gin("TH"), f"draw; {move}") is RuleCode.NOT_IN_THIS_GAME


def test_the_taken_card_is_not_discarded():
    deal = gin("5D", pile="JD")
    assert refused(deal, "take; discard JD") is RuleCode.TAKEN_CARD_DISCARDED
    assert best_discard(play(deal, "take").draft) == (*hand("5D"), 10)


class TestTheFirstTurn:
    deal = gin("5D", pile="AS", first_turn=True)

    def test_the_dealer_may_not_draw_either(self):
        assert refused(self.deal, "pass; draw") is RuleCode.TAKE_OR_PASS

    def test_the_upcard_may_be_taken_for_a_knock(self):
        assert points_of(play(self.deal, "take; knock 5D")) == (14, 0)

    def test_an_undone_take_is_back_at_the_offer(self):
        assert refused(self.deal, "take; undo; draw") is RuleCode.TAKE_OR_PASS
        assert play(self.deal, "take; undo; pass").seat_to_move == 1

    @pytest.mark.parametrize("moves", ["take", "pass; pass", "take; discard 5D"])
    def test_only_the_offer_can_be_passed(self, moves):
        assert refused(self.deal, f"{moves}; pass") is RuleCode.NO_PASS_NOW

    def test_after_the_forced_draw_turns_are_plain(self):
        deal = play(self.deal, "pass; pass; draw; discard JC; take; discard 2D")
        assert (deal.seat_to_move, deal.pile) == (0, hand("2D") + hand("AS"))

    def test_passing_never_reshuffles(self):
        assert play(gin("5D", pile="AS 2S", stock="", first_turn=True), "pass").stock == ()


def test_three_cards_in_the_stock_play_on():
    assert play(gin("5D", stock="JC 8C 9D 4D"), "draw; discard JC").seat_to_move == 1


def test_fifty_discards_with_no_draw_are_a_drawn_hand():
    deal = gin("5D", pile="AS", first_turn=True)
    deal = play(deal, "pass")
    for _ in range(50):
        assert not deal.result
        deal = play(deal, f"take; discard {deal.hands[deal.seat_to_move][0]!r}")
    assert deal.result.score.ending is Ending.VOID
