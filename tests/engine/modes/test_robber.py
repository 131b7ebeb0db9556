"""Robber Rummy, beyond the positions of rule-cases.toml."""

import pickle

import pytest

from rummy_bot.engine.refusal import RuleCode
from tests.positions import at, play, points_of, refused, table_of

OTHER = "3S 9H QD"  # worth 22
SIX = "5D 6D 7D 8D 9D TD"


def robber(cards, *table, opened=(1, 2), **keys):
    return at(cards, OTHER, mode="robber", table=table, opened=opened, **keys)


@pytest.mark.parametrize("move", ["take", "discard 5S", "swap 5S 1", "pass", "knock 5S", "claim 2"])
def test_there_is_no_pile_and_no_swap(move):
    assert refused(robber("5S 4D", "4S * 6S"), move) is RuleCode.NOT_IN_THIS_GAME


def test_a_turn_plays_or_draws_while_the_stock_lasts():
    assert refused(robber("4S"), "done") is RuleCode.PLAY_OR_DRAW
    assert refused(robber("JD 4S", SIX), "layoff JD 1; undo; done") is RuleCode.PLAY_OR_DRAW


def test_a_draw_can_only_begin_the_turn():
    deal = robber("JD 4S", SIX)
    assert refused(deal, "layoff JD 1; draw") is RuleCode.NO_DRAW_NOW
    assert refused(deal, "table 5D 6D 7D / 8D 9D TD; draw") is RuleCode.NO_DRAW_NOW
    assert refused(deal, "draw; draw") is RuleCode.ALREADY_DREW
    assert play(deal, "layoff JD 1; undo; draw; layoff JD 1; done").seat_to_move == 1


def test_always_draw_holds_while_the_stock_lasts():
    assert refused(robber("JD 4S", SIX, always_draw=True), "layoff JD 1") is RuleCode.DRAW_FIRST
    assert refused(robber("JD 4S", SIX, always_draw=True), "done") is RuleCode.DRAW_FIRST
    assert (
        play(robber("JD 4S", SIX, always_draw=True, stock=""), "layoff JD 1; done").seat_to_move
        == 1
    )


def test_the_opening_minimum_is_judged_at_done():
    deal = robber("KS KH KD 4S", SIX, opened=[2])
    assert refused(deal, "meld KS KH KD; done") is RuleCode.OPENING_TOO_LOW
    assert refused(deal, f"meld KS KH KD; table KS KH KD / {SIX}") is RuleCode.NOT_OPENED


def test_the_table_may_be_regrouped_in_the_turn_of_opening():
    deal = play(robber("KS KH KD KC JD QD 4S", SIX, opened=[2]), "meld KS KH KD KC")
    deal = play(deal, "table KS KH KC / 5D 6D 7D / 8D 9D TD JD QD KD; done")
    assert (table_of(deal), deal.opened) == (["KS KH KC", "5D 6D 7D", "8D 9D TD JD QD KD"], {0, 1})


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ("4S 5S 6S", RuleCode.CARD_LEFT_TABLE),
        ("4S 5S 6S / * 9D", RuleCode.MELD_TOO_SHORT),
        ("4S 5S 6S / * 9D 9C", RuleCode.NOT_IN_HAND),
        ("4S * 6S / 5S * 7S", RuleCode.NOT_IN_HAND),
    ],
)
def test_a_new_table_is_the_old_one_and_cards_from_the_hand_all_in_melds(table, why):
    assert refused(robber("5S 7S 9D", "4S * 6S"), f"table {table}") is why


def test_two_joker_limit_holds_for_a_regrouping():
    deal = robber("* 4S", "5D * * 8D", two_joker_limit=True)
    assert refused(deal, "table 5D * * 8D *") is RuleCode.TOO_MANY_JOKERS


def test_playing_the_last_card_goes_out_with_no_done():
    assert points_of(play(robber("JD", SIX), f"table {SIX} JD")) == (0, 22)
    assert refused(robber("JD", SIX), "layoff JD 1; done") is RuleCode.HAND_OVER


def test_hand_romme_doubles_and_waives_the_minimum_for_the_first_to_open():
    assert points_of(play(robber("2S 2H 2D", opened=[]), "meld 2S 2H 2D")) == (0, 44)
    assert refused(robber("2S 2H 2D", SIX, opened=[2]), "meld 2S 2H 2D") is RuleCode.OPENING_TOO_LOW


def test_drawing_the_last_card_is_no_pass():
    deal = play(robber("4S", stock="5C"), "draw; done; done")
    assert refused(deal, "draw") is RuleCode.STOCK_EMPTY
    assert points_of(play(deal, "done")) == (0, 22)


def test_with_the_stock_empty_regrouping_alone_is_a_pass():
    deal = play(robber("4S", SIX, stock=""), "table 5D 6D 7D / 8D 9D TD; done; done")
    assert points_of(deal) == (0, 22)


def test_a_play_starts_the_count_of_passes_again():
    deal = play(robber("JD 4S", SIX, stock="", turn=2), "done; layoff JD 1; done; done")
    assert not deal.result
    assert play(deal, "done").result


def test_equal_lowest_hands_both_win_the_hand():
    deal = at("KS", "4H 6H", "*", mode="robber", stock="")
    score = play(deal, "done; done; done").result.score
    assert (score.winners, score.points) == ((0, 1), (0, 0, 20))


def test_endless_regrouping_can_be_undone_and_does_not_swell_the_history():
    deal = play(robber("4S", SIX), f"table 5D 6D 7D / 8D 9D TD; table {SIX};" * 600)
    assert (len(deal.draft.steps), len(deal.draft.events)) == (1200, 1)
    assert table_of(play(deal, "undo")) == ["5D 6D 7D", "8D 9D TD"]


def test_a_turn_of_thousands_of_regroupings_can_be_pickled_compared_and_undone():
    deal = at("7H KD", "3S", mode="robber", table=["4H 5H 6H", "9S 9H 9D"], opened=[1])
    deal = play(deal, "table 9S 9H 9D / 4H 5H 6H; table 4H 5H 6H / 9S 9H 9D;" * 1_000)
    copy = pickle.loads(pickle.dumps(deal))
    assert (copy, hash(copy.draft), repr(copy.draft)) == (deal, hash(deal.draft), repr(deal.draft))
    assert copy.draft.steps == deal.draft.steps
    assert play(copy, "undo;" * 2_000).draft.before is None
