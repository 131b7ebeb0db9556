"""What happens between turns: the reshuffle, void hands and tapping."""

import pytest

from rummy_bot.engine.deal import play_out
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.moves import Claim, Discard, Draw
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.engine.scoring import Ending
from tests.positions import at, hand, play, points_of, refused


def draw_and_discard(deal):
    return deal.play(Draw()).play(Discard(deal.stock[0]))


def idle(deal, turns):
    for _ in range(turns):
        deal = play(deal, f"take; discard {deal.hands[deal.seat_to_move][0]!r}")
    return deal


@pytest.mark.parametrize(("mode", "times"), [("romme", 1), ("basic", 5)])
def test_the_pile_is_reshuffled_so_many_times_and_then_the_hand_is_void(mode, times):
    deal = at("7D", "3S", stock="5C", pile="KC 2H", mode=mode)
    while not deal.result:
        deal = draw_and_discard(deal)
    assert sum(event.kind is EventKind.RESHUFFLE for event in deal.history) == times
    assert deal.result.score.ending is Ending.VOID


def test_nothing_to_shuffle_voids_the_hand():
    assert draw_and_discard(at("7D", "3S", stock="5C")).result.score.ending is Ending.VOID


def test_going_out_on_the_last_card_of_the_stock_still_scores():
    deal = at("3C 4C", "3S", stock="5C", opened=[1], reshuffled=True)
    assert points_of(play(deal, "draw; meld 3C 4C 5C")) == (0, 3)


def test_the_seed_orders_the_new_stock():
    keys = {"stock": "5C", "pile": "AS 2S 3S 4S 5S 6S"}
    assert draw_and_discard(at("7D", "3H", **keys)).stock == read_cards("3S 5S 2S AS 4S 6S")
    other = draw_and_discard(at("7D", "3H", **keys, seed="ab" * 32))
    assert other.stock != draw_and_discard(at("7D", "3H", **keys)).stock


class TestFiftyIdleTurns:
    deal = at("7H KD", "3S QC", pile="2C", table=["4H 5H 6H"], opened=[1, 2], mode="basic")

    def test_void_the_hand(self):
        assert not idle(self.deal, 49).result
        assert idle(self.deal, 50).result.score.ending is Ending.VOID

    def test_are_counted_from_the_last_draw(self):
        deal = draw_and_discard(idle(self.deal, 49))
        assert not idle(deal, 49).result
        assert idle(deal, 50).result

    def test_are_counted_from_the_last_card_played(self):
        deal = at("2S 7C KC", "3S", pile="2H", table=["8C 9C TC"], opened=[1], mode="basic")
        assert not idle(play(idle(deal, 48), "take; layoff 7C 1; discard KC"), 49).result


class TestTapping:
    HANDS = ("7D 4S", "3S 9H", "QD 2S", "8C 8D")
    discarded = play(at(*HANDS, tapping=True), "draw; discard 4S")

    def test_is_a_house_rule(self):
        assert refused(at(*self.HANDS), "draw; discard 4S; claim 3") is RuleCode.NOT_IN_THIS_GAME

    def test_needs_three_players(self):
        deal = play(at(*self.HANDS[:2], tapping=True), "draw; discard 4S")
        assert refused(deal, "claim 1") is refused(deal, "claim 2") is RuleCode.NO_CLAIM_NOW

    @pytest.mark.parametrize("seat", [0, 1, 2, 5])
    def test_is_for_the_other_seats(self, seat):
        assert refused(self.discarded, f"claim {seat}") is RuleCode.NO_CLAIM_NOW

    def test_is_done_once(self):
        assert refused(self.discarded, "claim 3; claim 3") is RuleCode.ALREADY_CLAIMED

    def test_ends_with_the_draw(self):
        assert refused(self.discarded, "draw; claim 3") is RuleCode.NO_CLAIM_NOW

    @pytest.mark.parametrize("moves", ["claim 3; take; undo", "take; claim 3; undo"])
    def test_outlasts_a_take_that_is_undone(self, moves):
        assert play(self.discarded, f"{moves}; draw").hands[2] == hand("QD 2S 4S")

    def test_is_not_a_step_that_undo_takes_back(self):
        assert refused(self.discarded, "claim 3; undo") is RuleCode.NOTHING_TO_UNDO

    def test_lapses_for_good_when_the_card_is_taken(self):
        deal = at(*self.HANDS, tapping=True, must_use_pile=False)
        deal = play(deal, "draw; discard 4S; claim 4; take; discard 9H; draw")
        assert (deal.hands[3], deal.pile) == (hand("8C 8D"), hand("9H"))

    def test_favours_the_next_to_play_and_not_the_lowest_seat(self):
        deal = play(at(*self.HANDS, tapping=True, pile="KC", turn=3), "claim 1; claim 4; draw")
        assert deal.hands[3] == hand("8C 8D KC")

    def test_brings_no_duty(self):
        deal = play(self.discarded, "claim 3; draw; discard 6C; draw; discard 4S")
        assert (deal.pile[0], deal.result) == (*hand("4S"), None)

    def test_does_not_apply_to_the_first_upcard(self):
        deal = at(*self.HANDS, tapping=True, pile="KC", first_turn=True)
        assert refused(deal, "claim 3") is RuleCode.NO_CLAIM_NOW

    def test_does_not_apply_to_an_empty_pile(self):
        assert refused(at(*self.HANDS, tapping=True), "claim 3") is RuleCode.NO_CLAIM_NOW

    def test_goes_on_across_a_reshuffle(self):
        deal = at(*self.HANDS, tapping=True, stock="5C", pile="KC KD")
        assert play(deal, "draw; discard 4S; claim 3; draw").hands[2] == hand("QD 2S 4S")


@pytest.mark.parametrize(
    ("seat", "move", "why"),
    [(1, Draw(), RuleCode.NOT_YOUR_TURN), (0, Claim(1), RuleCode.NO_CLAIM_NOW)],
)
def test_no_seat_moves_for_another(seat, move, why):
    with pytest.raises(Refusal) as caught:
        at("7D", "3S", "QD", pile="KC", tapping=True).play_as(seat, move)
    assert caught.value.code is why


def test_a_turn_is_played_out_by_asking_again_after_the_draw():
    def choose(view):
        return [Discard(view.draft.drawn) if view.draft.drew else Draw()]

    deal, moves = play_out(at("7D", "3S"), choose)
    assert (deal.seat_to_move, moves) == (1, (Draw(), Discard(*hand("5C"))))


def test_neither_a_deal_nor_a_refusal_prints_its_cards():
    assert "KD" not in repr(at("KD", "3S")) + repr(
        Refusal(RuleCode.NOT_IN_HAND, card=hand("KD")[0])
    )
