from itertools import combinations, islice, permutations
from random import Random

import pytest

from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.modes.rum500 import GAME, way_to_play
from rummy_bot.engine.moves import Discard, Take
from rummy_bot.engine.notation import read_cards, read_move, write_cards, write_move
from rummy_bot.engine.records import BadRecord
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.turn import Phase
from tests.engine import oracles
from tests.positions import at, code_of, hand, play, points_of, refused, table_of
from tests.random_play import random_play


def rum(mine="7H 8H KD 2C", theirs="3S 9D QC", *more, stock="5C 6C", **keys):
    return at(mine, theirs, *more, mode="rum500", stock=stock, **keys)


@pytest.mark.parametrize(
    ("seats", "each", "stock"), [(2, 13, 25), (3, 7, 30), (4, 7, 23), (5, 7, 68), (6, 7, 61)]
)
def test_five_or_six_play_with_two_decks(seats, each, stock):
    deal = deal_from(Match.begin(Rules.of(Mode.RUM500), seats), bytes(32))
    assert ({len(cards) for cards in deal.hands}, len(deal.stock)) == ({each}, stock)


def test_a_position_has_twins_only_with_five_or_six_seats():
    assert rum("KS KS", "2H", "3H", "4H", "5H").hands[0] == hand("KS KS")
    with pytest.raises(BadRecord, match="too many copies of KS"):
        rum("KS KS", "2H", "3H", "4H")


def test_a_deep_card_comes_with_all_above_it():
    deal = play(rum(pile="4C JS 6H 2D"), "take 3; meld 6H 7H 8H; discard KD")
    assert (deal.hands[0], write_cards(deal.pile)) == (hand("2C 4C JS"), "KD 2D")
    assert (deal.seat_to_move, deal.history[0].cards) == (1, read_cards("4C JS 6H"))


def test_a_card_from_above_the_deepest_may_go_straight_back():
    assert play(rum(pile="4C JS 6H"), "take 3; meld 6H 7H 8H; discard 4C").pile == hand("4C")


@pytest.mark.parametrize("must_use_pile", [True, False])
def test_the_deepest_of_several_must_be_played(must_use_pile):
    deal = rum(pile="6H JS 4C 2D", must_use_pile=must_use_pile)
    assert refused(deal, "take 3; meld 6H 7H 8H; discard KD") == RuleCode.TAKEN_CARD_UNUSED
    assert refused(deal, "take 3; discard 4C") == RuleCode.TAKEN_CARD_DISCARDED


def test_the_top_card_alone_may_be_kept_only_without_must_use_pile():
    assert refused(rum(pile="4C JS"), "take; discard KD") == RuleCode.TAKEN_CARD_UNUSED
    deal = rum(pile="4C JS", must_use_pile=False)
    assert play(deal, "take; discard KD").hands[0] == hand("7H 8H 2C 4C")
    assert refused(deal, "take; discard 4C") == RuleCode.TAKEN_CARD_DISCARDED


def test_playing_its_twin_meets_the_duty():
    deal = rum("6H 7H 8H", "2S", "3S", "4S", "5S", pile="KD 6H")
    assert play(deal, "take 2; meld 6H 7H 8H; discard 6H").hands[0] == hand("KD")


def test_a_take_is_private_and_undo_puts_the_cards_back_in_order():
    before = rum(pile="4C JS 6H 2D")
    taken = play(before, "take 3; meld 6H 7H 8H")
    assert (taken.view(0).pile, taken.view(0).laid) == (hand("2D"), (21, 0))
    assert taken.view(1) == before.view(1)
    undone = play(taken, "undo; undo").view(0)
    assert (undone.pile, undone.hand, undone.laid) == (before.pile, before.hands[0], (0, 0))


def test_a_take_needs_that_many_cards_and_a_spread_pile():
    assert refused(rum(pile="4C JS"), "take 3") == RuleCode.PILE_TOO_SHORT
    assert refused(rum(), "take 2") == RuleCode.PILE_EMPTY
    assert refused(rum(pile="4C JS"), "draw; take 2") == RuleCode.ALREADY_DREW
    basic = at("7H 8H KD", "3S", mode="basic", pile="4C 6H")
    assert refused(basic, "take 2") == RuleCode.NOT_IN_THIS_GAME
    assert play(basic, "take 1") == play(basic, "take")


def test_the_notation_of_a_take():
    assert [write_move(read_move(text)) for text in ("take 1", "TAKE  12")] == ["take", "take 12"]
    for text in ("take 0", "take -1", "take 2 3", "take KD"):
        assert code_of(read_move, text) == RuleCode.MALFORMED_MOVE


@pytest.mark.parametrize("opened", [[], [1, 2]])
def test_anyone_may_lay_off_before_their_first_meld(opened):
    deal = play(rum(table=["4H 5H 6H"], laid=[0, 15], opened=opened), "draw; layoff 7H 1")
    deal = play(deal, "discard KD")
    assert (table_of(deal), deal.laid, deal.opened) == (["4H 5H 6H 7H"], (7, 15), set())


def test_a_layoff_scores_for_whoever_played_it():
    deal = rum("7H", "3S 9D", stock="2C 6C", table=["4H 5H 6H", "6S 7S 8S"], laid=[21, 15])
    assert points_of(play(deal, "draw; layoff 7H 1; discard 2C")) == (28, 3)


def test_an_ace_on_the_table_scores_1_below_a_2_and_otherwise_15():
    deal = rum("AS 2S 3S QH KH AH", "4C", stock="9C 6C")
    assert points_of(play(deal, "draw; meld AS 2S 3S; meld QH KH AH; discard 9C")) == (41, -4)
    assert play(rum("AS AH AD 9D", "4C"), "draw; meld AS AH AD; discard 9D").laid == (45, 0)
    deal = rum("AS 9D", "4C", table=["2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"])
    for end, points in (("", 15), ("low", 1)):
        assert play(deal, f"draw; layoff AS 1 {end}; discard 9D").laid == (points, 0)


def test_a_held_ace_costs_15_and_going_out_at_once_doubles_nothing():
    deal = play(rum("4H 5H 6H", "AD 2D", stock="2C 3C"), "draw; meld 4H 5H 6H; discard 2C")
    assert (points_of(deal), deal.result.laid, deal.result.values) == ((15, -17), (15, 0), (0, 17))


def test_the_best_score_wins_the_hand_and_not_going_out():
    def ended(laid):
        deal = rum("4H 5H 6H", "2D", stock="2C 3C", laid=[0, laid])
        return play(deal, "draw; meld 4H 5H 6H; discard 2C").result.score

    assert (ended(60).ending, ended(60).winners) == (Ending.HAND_EMPTY, (1,))
    assert ended(17).winners == (0, 1)


def test_the_hand_is_scored_when_a_turn_ends_with_the_stock_empty():
    deal = play(rum(stock="5C", pile="4C JS", laid=[0, 15]), "draw; discard 5C")
    assert (points_of(deal), deal.result.score.ending) == ((-27, -7), Ending.STOCK_EMPTY)
    assert play(rum(stock="", pile="6H"), "take; meld 6H 7H 8H; discard KD").result


def test_fifty_turns_without_a_draw_or_a_play_end_the_hand_with_a_score():
    deal = rum("2C", "9D", pile="KD", must_use_pile=False)
    for _ in range(50):
        deal = play(deal, f"take; discard {deal.draft.hand[0]!r}")
    assert deal.result.score.ending is Ending.STALLED
    assert max(points_of(deal)) < 0


def test_final_discard():
    deal = rum("7H 8H", pile="6H", final_discard=True)
    assert refused(deal, "take; meld 6H 7H 8H") == RuleCode.FINAL_DISCARD
    assert GAME.playable_depths(deal.draft) == ()


@pytest.mark.parametrize(
    ("totals", "after", "winners"),
    [([485, -40], (500, -59), (0,)), ([484, 0], (499, -19), ()), ([485, 499], (500, 480), (0,))],
)
def test_the_match_ends_when_a_total_has_reached_the_target(totals, after, winners):
    deal = rum("4H 5H 6H", "KD 9S", stock="2C 3C", totals=totals, hands_won=[5, 0])
    match = deal.match.after(play(deal, "draw; meld 4H 5H 6H; discard 2C").result.score)
    assert (match.totals, match.winners) == (after, winners)


def test_negative_numbers_and_laid_belong_to_500_rum_alone():
    for keys, cause in (({"totals": [-1, 0]}, "can't be -1"), ({"laid": [0, 0]}, "doesn't apply")):
        with pytest.raises(BadRecord, match=cause):
            at("KS", "KH", **keys)
    for keys in ({"laid": [-1, 0]}, {"laid": [5]}, {"hands_won": [-1, 0]}):
        with pytest.raises(BadRecord, match=next(iter(keys))):
            rum(**keys)


def test_a_depth_is_playable_with_cards_from_the_hand_the_pile_and_the_table():
    deal = rum("7H 8H KD 2C", "3S", pile="4C 9S 6H TS KS KH QD", table=["6S 7S 8S"])
    assert GAME.playable_depths(deal.draft) == (2, 3, 4, 6)
    assert GAME.playable_depths(play(deal, "draw").draft) == ()


def reaches_the_table(card, turn):
    """By brute force: with a few other cards, as a meld or on the end of one."""
    others = list(turn.hand)
    others.remove(card)
    near = [c for c in others if JOKER in (card, c) or c.rank == card.rank or c.suit == card.suit]
    most = min(4 if near.count(JOKER) == 2 else 3, len(turn.hand) - turn.rules.final_discard)
    rows = {
        row
        for n in range(most)
        for some in combinations(near, n)
        for row in permutations((card, *some))
    }
    melds = [(), *(meld.cards for meld in turn.table)]
    longer = (cards for row in rows for meld in melds for cards in (meld + row, row + meld))
    return any(oracles.is_meld(cards, turn.rules) for cards in longer)


def test_playable_depths_agree_with_brute_force_and_their_ways_are_legal():
    drafts = [
        s.before.draft for seed in range(4) for s in islice(random_play(seed, Mode.RUM500), 120)
    ]
    starts = Random(0).sample([turn for turn in drafts if turn.phase is Phase.DRAW], 30)
    for turn in starts:
        depths = list(GAME.playable_depths(turn))
        for count, card in enumerate(turn.within_reach, 1):
            taken = step(turn, Take(count))
            assert (count in depths) == reaches_the_table(card, taken)
            for move in way_to_play(taken, card):
                taken = step(taken, move)
            if count in depths:
                assert taken.phase is Phase.OVER or allows(taken, Discard(taken.hand[0]))


def test_in_random_play_the_points_laid_are_those_on_the_table():
    for seed in range(2):
        *_, (_, _, deal) = random_play(seed, Mode.RUM500)
        low_aces = sum(m.is_run and m.cards[0].rank == 1 for m in deal.table)
        worth = [15 if card.rank <= 1 else min(card.rank, 10) for card in cards_in(deal.table)]
        assert sum(deal.result.laid) == sum(worth) - 14 * low_aces
