"""Rommé and Basic Rummy, beyond the positions of rule-cases.toml."""

import pytest

from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.scoring import Ending
from tests.positions import at, hand, play, points_of, refused, table_of

OTHER = "3S 9H QD"  # worth 22


def opened(cards, *table, **keys):
    return at(cards, OTHER, table=table, opened=[1, 2], **keys)


class TestATurn:
    @pytest.mark.parametrize("move", ["meld 7H 8H 9H", "layoff 7H 1", "swap 7H 1", "discard 7H"])
    def test_begins_with_a_card(self, move):
        assert refused(opened("7H 8H 9H", "5H 6H *"), move) is RuleCode.DRAW_FIRST

    @pytest.mark.parametrize("moves", ["draw; draw", "draw; take", "take; draw", "take; take"])
    def test_gets_one_card_only(self, moves):
        assert refused(opened("7H", pile="KC KD"), moves) is RuleCode.ALREADY_DREW

    def test_cannot_take_from_an_empty_pile(self):
        assert refused(opened("7H"), "take") is RuleCode.PILE_EMPTY

    def test_may_discard_the_drawn_card_or_a_joker(self):
        assert play(opened("* 7H"), "draw; discard 5C").pile == hand("5C")
        assert play(opened("* 7H"), "draw; discard *").pile == hand("*")

    @pytest.mark.parametrize("move", ["pass", "done", "knock 7H", "biggin", "table 4H 5H 6H 7H"])
    def test_has_no_moves_of_other_games(self, move):
        assert refused(opened("7H", "4H 5H 6H"), f"draw; {move}") is RuleCode.NOT_IN_THIS_GAME

    def test_cannot_meld_more_copies_than_it_holds(self):
        assert refused(opened("5D * 8D"), "draw; meld 5D * * 8D") is RuleCode.NOT_IN_HAND

    def test_is_undone_step_by_step_back_to_the_draw(self):
        deal = opened("5S 9D 9C 4D", "4S * 6S")
        moves = "draw; swap 5S 1; meld 9D 9C *; undo; undo"
        assert table_of(play(deal, moves)) == ["4S * 6S"]
        assert play(deal, f"{moves}; discard 5S").hands[0] == hand("9D 9C 4D 5C")
        assert refused(deal, f"{moves}; undo") is RuleCode.NOTHING_TO_UNDO

    def test_cannot_be_undone_once_it_has_ended(self):
        assert refused(opened("7H"), "draw; discard 7H; undo") is RuleCode.NOTHING_TO_UNDO


class TestOpening:
    def test_several_melds_add_up(self):
        deal = play(at("KS KH KD 3C 3D 3H 3S 4S", "9H"), "draw; meld KS KH KD; meld 3C 3D 3H 3S")
        assert play(deal, "discard 5C").opened == {0}

    @pytest.mark.parametrize(("minimum", "opens"), [(30, True), (35, False)])
    def test_the_minimum_is_the_house_rule(self, minimum, opens):
        deal = play(at("QS KS AS 4S", OTHER, opening=minimum), "draw; meld QS KS AS")
        assert deal.draft.opened is opens

    def test_falling_short_is_judged_only_when_the_turn_ends(self):
        moves = "draw; meld KS KH KD; discard 5C"
        assert refused(at("KS KH KD 4S", OTHER), moves) is RuleCode.OPENING_TOO_LOW

    def test_an_undone_opening_does_not_count(self):
        deal = at("TD JD QD KD 7H", OTHER, table=["4H 5H 6H"])
        assert refused(deal, "draw; meld TD JD QD KD; undo; layoff 7H 1") is RuleCode.NOT_OPENED

    def test_it_lasts_into_later_turns(self):
        deal = at("TD JD QD KD 2S 2H 9D 4S", OTHER)
        deal = play(deal, "draw; meld TD JD QD KD; discard 5C; draw; discard 6C")
        assert play(deal, "draw; meld 2S 2H 2D; discard 4S").hands[0] == hand("9D")

    def test_no_swap_comes_before_it(self):
        deal = at("5S KS KH KD 4D", OTHER, table=["4S * 6S"], opened=[2])

        assert refused(deal, "draw; meld KS KH KD; swap 5S 1") is RuleCode.NOT_OPENED

    def test_a_swap_may_follow_it_at_once(self):
        deal = at("5S TD JD QD KD 4D", OTHER, table=["4S * 6S"], opened=[2])
        deal = play(deal, "draw; meld TD JD QD KD; swap 5S 1; layoff * 2; discard 5C")
        assert table_of(deal) == ["4S 5S 6S", "TD JD QD KD *"]

    def test_a_joker_added_to_a_new_meld_counts_as_the_card_it_stands_for(self):
        deal = play(at("TD JD QD * 4S", OTHER), "draw; meld TD JD QD")
        assert play(deal, "layoff * 1; discard 5C").opened == {0}
        assert refused(deal, "layoff * 1 low; discard 5C") is RuleCode.OPENING_TOO_LOW

    def test_basic_rummy_may_have_a_minimum_and_counts_a_set_of_aces_high(self):
        deal = at("AS AH AD 2H 3H 4S", OTHER, mode="basic", opening=30)
        assert play(deal, "draw; meld AS AH AD; discard 5C").opened == {0}
        assert refused(deal, "draw; meld AH 2H 3H; discard 5C") is RuleCode.OPENING_TOO_LOW


class TestLayingOff:
    TWO_TO_KING = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"

    def test_an_ace_that_fits_both_ends_goes_high_unless_told(self):
        deal = play(opened("AS AS", self.TWO_TO_KING), "draw")
        assert table_of(play(deal, "layoff AS 1")) == [f"{self.TWO_TO_KING} AS"]
        assert table_of(play(deal, "layoff AS 1 low")) == [f"AS {self.TWO_TO_KING}"]
        assert refused(deal, "layoff AS 1; layoff AS 1") is RuleCode.DOES_NOT_FIT

    @pytest.mark.parametrize(
        ("meld", "move", "after"),
        [
            ("4H 5H 6H", "7H 1 low", "4H 5H 6H 7H"),
            ("AH 2H 3H", "* 1 low", "AH 2H 3H *"),
            ("QH KH AH", "* 1", "* QH KH AH"),
            ("7S 7D 7C", "7H 1 low", "7S 7H 7D 7C"),
        ],
    )
    def test_a_card_that_fits_one_end_goes_there(self, meld, move, after):
        assert table_of(play(opened("7H *", meld), f"draw; layoff {move}")) == [after]

    @pytest.mark.parametrize(
        ("meld", "card"),
        [("7S 7D 7C *", "7H"), ("7S 7H 7D", "7H"), ("QH KH AH", "2H"), ("AH 2H 3H", "KH")],
    )
    def test_the_result_must_be_a_meld(self, meld, card):
        assert refused(opened(card, meld), f"draw; layoff {card} 1") is RuleCode.DOES_NOT_FIT

    def test_two_joker_limit_holds_for_layoffs_too(self):
        deal = opened("*", "5D * * 8D", two_joker_limit=True)
        assert refused(deal, "draw; layoff * 1") is RuleCode.DOES_NOT_FIT

    @pytest.mark.parametrize("number", [0, 2])
    def test_the_meld_must_be_on_the_table(self, number):
        assert (
            refused(opened("7H", "4H 5H 6H"), f"draw; layoff 7H {number}") is RuleCode.NO_SUCH_MELD
        )


class TestSwapping:
    @pytest.mark.parametrize(
        ("meld", "card"),
        [("5H 6H *", "4H"), ("5H * 7H", "6S"), ("KS KH *", "KS"), ("KS KH *", "*")],
    )
    def test_only_the_card_that_a_joker_stands_for_frees_it(self, meld, card):
        assert refused(opened(card, meld), f"draw; swap {card} 1") is RuleCode.NO_JOKER_TO_SWAP

    def test_each_swap_owes_a_joker(self):
        deal = play(opened("6D 7D 4S", "5D * * 8D"), "draw; swap 7D 1; swap 6D 1; layoff * 1")
        assert refused(deal, "discard 5C") is RuleCode.JOKER_OWED
        assert play(deal, "layoff * 1; discard 5C").seat_to_move == 1

    def test_one_meld_may_pay_for_two_swaps(self):
        deal = play(opened("6D 7D 4S 4H 2H", "5D * * 8D"), "draw; swap 7D 1; swap 6D 1")
        assert play(deal, "meld 4S 4H * *; discard 5C").seat_to_move == 1

    def test_a_joker_from_the_hand_may_stay_if_another_is_played(self):
        deal = play(opened("5S * 4D", "4S * 6S"), "draw; swap 5S 1; layoff * 1")
        assert play(deal, "discard *").hands[0] == hand("4D 5C")

    def test_the_joker_may_not_be_the_discard_that_goes_out(self):
        deal = opened("5S", "4S * 6S", "2C 3C 4C")
        assert refused(deal, "draw; layoff 5C 2; swap 5S 1; discard *") is RuleCode.JOKER_OWED

    def test_swap_into_new_meld_is_met_by_lengthening_a_meld_of_this_turn(self):
        deal = opened("5S 9D 9C 9S 4D", "4S * 6S", swap_into_new_meld=True)
        deal = play(deal, "draw; meld 9D 9C 9S; swap 5S 1")
        assert play(deal, "layoff * 2; discard 5C").seat_to_move == 1
        assert refused(deal, "layoff * 1; discard 5C") is RuleCode.JOKER_OWED_TO_NEW_MELD

    def test_swap_into_new_meld_is_judged_on_going_out_too(self):
        deal = opened("5S", "4S * 6S", "2C 3C 4C", swap_into_new_meld=True)
        moves = "draw; layoff 5C 2; swap 5S 1; layoff * 1"
        assert refused(deal, moves) is RuleCode.JOKER_OWED_TO_NEW_MELD

    def test_strict_set_swap_leaves_two_jokers_in_their_set(self):
        deal = opened("KC KD", "KS KH * *", strict_set_swap=True)
        assert refused(deal, "draw; swap KC 1") is RuleCode.STRICT_SET_SWAP

    def test_strict_set_swap_leaves_runs_alone(self):
        deal = opened("AS", "QS KS *", strict_set_swap=True)
        assert table_of(play(deal, "draw; swap AS 1")) == ["QS KS AS"]


class TestTheTakenCard:
    def test_a_swap_uses_it(self):
        deal = opened("4D 8C", "4S * 6S", pile="5S")
        assert play(deal, "take; swap 5S 1; layoff * 1; discard 4D").seat_to_move == 1

    def test_playing_other_cards_does_not(self):
        deal = opened("7H 4D", "4H 5H 6H", pile="KC")
        assert refused(deal, "take; layoff 7H 1; discard 4D") is RuleCode.TAKEN_CARD_UNUSED

    def test_an_undone_play_does_not(self):
        deal = opened("4D", "4H 5H 6H", pile="7H")
        assert refused(deal, "take; layoff 7H 1; undo; discard 4D") is RuleCode.TAKEN_CARD_UNUSED

    def test_any_joker_is_the_twin_of_a_taken_joker(self):
        deal = opened("* 4D", "4H 5H 6H", pile="*", must_use_pile=False)
        assert refused(deal, "take; discard *") is RuleCode.TAKEN_CARD_DISCARDED
        assert play(deal, "take; layoff * 1; discard *").seat_to_move == 1

    def test_it_may_be_discarded_in_a_later_turn(self):
        deal = opened("4D 8C", pile="KC", must_use_pile=False)
        assert play(deal, "take; discard 4D; draw; discard 5C; draw; discard KC").seat_to_move == 1

    def test_its_twin_may_be_discarded_once_the_take_is_undone(self):
        assert play(opened("KC 4D", pile="KC"), "take; undo; draw; discard KC").seat_to_move == 1

    def test_basic_rummy_may_demand_its_use(self):
        deal = at("4D", OTHER, mode="basic", pile="KC", must_use_pile=True)
        assert refused(deal, "take; discard 4D") is RuleCode.TAKEN_CARD_UNUSED


class TestGoingOut:
    def test_the_last_card_may_be_laid_off_and_then_nothing_follows(self):
        deal = opened("4C", "6C 7C 8C")
        assert points_of(play(deal, "draw; layoff 5C 1; layoff 4C 1")) == (0, 22)
        assert refused(deal, "draw; layoff 5C 1; layoff 4C 1; undo") is RuleCode.HAND_OVER

    def test_final_discard_forbids_laying_off_the_last_card(self):
        deal = play(opened("4C", "6C 7C 8C", final_discard=True), "draw; layoff 5C 1")
        assert refused(deal, "layoff 4C 1") is RuleCode.FINAL_DISCARD
        assert points_of(play(deal, "discard 4C")) == (0, 22)

    def test_the_minimum_is_waived_when_the_last_card_is_melded(self):
        assert points_of(play(at("3C 4C", OTHER), "draw; meld 3C 4C 5C")) == (0, 44)
        assert (
            refused(at("3C 4C", OTHER, opened=[2]), "draw; meld 3C 4C 5C")
            is RuleCode.OPENING_TOO_LOW
        )

    def test_hand_romme_may_include_layoffs(self):
        deal = at("TD JD QD KD 7H", OTHER, table=["4H 5H 6H"], opened=[2])
        deal = play(deal, "draw; meld TD JD QD KD; layoff 7H 1; discard 5C")
        assert (deal.result.score.ending, points_of(deal)) == (Ending.HAND_ROMME, (0, 44))

    def test_hand_romme_first_still_doubles_for_the_first_to_open(self):
        deal = at("3C 4C", OTHER, hand_romme_first=True)
        assert points_of(play(deal, "draw; meld 3C 4C 5C")) == (0, 44)

    def test_the_dealer_who_starts_may_go_out_without_a_draw(self):
        deal = at("3C 4C 5C", OTHER, dealer_starts=True, first_turn=True)
        assert refused(deal, "draw") is RuleCode.NO_DRAW_NOW
        assert points_of(play(deal, "meld 3C 4C 5C")) == (0, 44)

    def test_basic_rummy_may_score_penalties(self):
        deal = at("3C 4C", "AS *", mode="basic", scoring="penalty", jokers=2, opened=[1])
        assert points_of(play(deal, "draw; meld 3C 4C 5C")) == (0, 31)

    def test_a_high_ace_still_counts_one_under_collect(self):
        deal = at("3C 4C", "AS", mode="basic", ace_high=True, opened=[1])
        assert points_of(play(deal, "draw; meld 3C 4C 5C")) == (1, 0)
