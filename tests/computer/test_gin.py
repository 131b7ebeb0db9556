import random
from dataclasses import replace
from functools import cache

import pytest

from rummy_bot.computer import gin, players
from rummy_bot.computer.advice import AdviceReason
from rummy_bot.computer.gin.hands import fits, loose, numbers, points
from rummy_bot.computer.gin.hard import Option, best_of, networks
from rummy_bot.computer.gin.knowledge import knowledge_of
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import card_inputs, opponent_inputs, read
from rummy_bot.computer.gin.stakes import worth
from rummy_bot.engine.cards import DECK
from rummy_bot.engine.deadwood import cards_of, deadwood, mask_of
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard, Knock
from rummy_bot.engine.notation import read_cards, write_cards, write_move
from rummy_bot.engine.rules import Mode, Rules
from tests.positions import at, play

every_level = pytest.mark.parametrize("level", list(Level))
SCATTERED = "AS 2S 3S 7H 7D 4C 9C JD QH KS"


def table(mine, pile, draw="", theirs="", stock=None, **keys):
    """Seat 1 to move, with the rest of the pack in the other hand and the stock.

    `stock` is its size: what doesn't fit lies at the bottom of the pile."""
    named = read_cards(f"{mine} {pile} {draw} {theirs}")
    rest = [card for card in DECK if card not in named]
    random.Random(0).shuffle(rest)
    other, rest = (*read_cards(theirs), *rest)[:10], rest[10 - len(read_cards(theirs)) :]
    cards = (*read_cards(draw), *rest)
    size = stock or len(cards)
    pile = f"{pile} {write_cards(cards[size:])}"
    return at(
        mine, write_cards(other), mode="gin", stock=write_cards(cards[:size]), pile=pile, **keys
    )


def move(deal, level):
    (only,) = gin.choose(deal.view(deal.seat_to_move), level)
    return write_move(only)


def mask(text):
    return mask_of(read_cards(text))


def card(text):
    return read_cards(text)[0]


@cache
def played(level):
    """Every position of a few hands that the level plays against itself."""
    deals = []
    for seed, rules in enumerate([{}, {"target": 250}, {"length": "hand"}]):
        deal = deal_from(Match.begin(Rules.of(Mode.GIN, rules), 2), bytes([seed]) * 32)
        while deal.result is None:
            deals.append(deal)
            deal = play(deal, move(deal, level))
    return deals


@every_level
def test_exchanging_unseen_cards_changes_no_decision(level):
    rng = random.Random(1)
    for deal in played(level)[::3]:
        other = 1 - deal.seat_to_move
        known = cards_of(knowledge_of(deal.view(deal.seat_to_move)).their_takes)
        hidden = [each for each in deal.hands[other] + deal.stock if each not in known]
        rng.shuffle(hidden)
        hands = list(deal.hands)
        hands[other] = tuple(sorted((*known, *hidden[len(deal.stock) :])))
        stock = tuple(hidden[: len(deal.stock)])
        exchanged = replace(deal, hands=tuple(hands), stock=stock, seed=b"x" * 32)
        assert move(exchanged, level) == move(deal, level)


@every_level
def test_a_card_that_completes_a_meld_is_taken(level):
    assert move(table(SCATTERED, "7C"), level) == "take"


@every_level
def test_a_useless_card_is_left(level):
    assert move(table("AS 2S 3S 7H 7D 4C 9C 8D 6H 5H", "KD"), level) == "draw"


@every_level
def test_a_useless_first_upcard_is_passed_and_then_the_stock_is_drawn(level):
    deal = table("AS 2S 3S 7H 7D 4C 9C 8D 6H 5H", "KD", first_turn=True)
    assert move(deal, level) == "pass"
    assert move(play(deal, "pass; pass"), level) == "draw"


@every_level
def test_the_card_that_a_person_took_is_not_thrown_back(level):
    deal = play(table("AS 2S 3S 7H 7D 7C 4C 4D 9H 8D", "KD"), "take")
    assert allows(deal.draft, *gin.choose(deal.view(0), level))


@every_level
def test_gin_is_declared(level):
    deal = play(table("AS 2S 3S 7H 7D 7C 9C TC JC KD", "5H", "4S"), "draw")
    assert move(deal, level) == "knock KD"


@every_level
def test_big_gin_is_declared(level):
    deal = play(table("AS 2S 3S 4S 7H 7D 7C 9C TC JC", "5H", "QC"), "draw")
    assert move(deal, level) == "biggin"


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_easy_and_normal_knock_as_soon_as_they_may(level):
    deal = play(table("AS 2S 3S 7H 7D 7C 9C TC JC 8H", "5H", "KD"), "draw")
    assert move(deal, level) == "knock KD"


def test_easy_never_throws_a_card_out_of_a_meld():
    throws = [(deal, move(deal, Level.EASY).split()) for deal in played(Level.EASY)]
    thrown = [(deal, card(words[1])) for deal, words in throws if words[0] == "discard"]
    assert thrown
    assert all(each in cards_of(loose(mask_of(deal.draft.hand))) for deal, each in thrown)


def test_normal_keeps_a_card_that_can_grow_and_sheds_a_lone_one():
    deal = play(table("AS 2S 3S TH JH 9D 4C 5D 6H 2D", "KC", "AC"), "draw")
    assert move(deal, Level.NORMAL) == "discard 9D"


def test_hard_remembers_what_the_opponent_took_threw_and_passed():
    deal = table(SCATTERED, "5D", "KD 8C 6C", "9H 9D TH 2C")
    deal = play(deal, "draw; discard 9C; take; discard TH; draw; discard KD; draw; discard 2C")
    known = knowledge_of(deal.view(0))
    assert (known.their_takes, known.their_passes) == (mask("9C"), mask("KD"))
    assert (known.their_discards, known.last_discard) == (mask("TH 2C"), mask("2C"))


def test_hard_infers_the_opponents_cards_and_does_not_feed_them():
    hand = "AS 2S 3S 4H 4D 4C 2D 5C QH QC"
    taken = play(table(hand, "8D", "TS KD 6H", "QS QD 9H"), "draw; discard QC; take; discard 9H")
    deal = play(taken, "draw")
    reading = read(knowledge_of(deal.view(0)), networks().reader)
    assert reading.holds[card("QS")] > 1.5 * reading.holds[card("7S")]
    assert reading.wants[card("QH")] > 2 * reading.wants[card("TS")]
    assert move(deal, Level.HARD) != "discard QH"


def test_hard_plays_for_gin_unless_a_knock_wins_the_match():
    position = ("2S 3S 4S 5H 6H 7H 8C 9C TC AD", "KH QD KC QS JD 9H TS 8D JH", "KD")
    assert move(play(table(*position), "draw"), Level.HARD) == "discard KD"
    assert move(play(table(*position, totals=[98, 60]), "draw"), Level.HARD) == "knock KD"


def test_hard_knocks_low_rather_than_let_the_hand_be_drawn():
    deal = play(table("2S 3S 4S 5H 6H 7H 8C 9C TC AD", "KH", "KD", stock=3), "draw")
    assert move(deal, Level.HARD) == "knock KD"


def test_points_beyond_the_target_are_worth_nothing_more():
    assert worth(5, 5, 60) == worth(50, 5, 60) > worth(4, 5, 60) > worth(0, 5, 60) == 0
    assert worth(25, 100, 100) == pytest.approx(1) == -worth(-25, 100, 100)


def test_rounding_does_not_decide_between_two_equal_discards():
    first, second = Option(0.3, card("AH"), False), Option(0.1 + 0.2, card("AC"), False)
    assert best_of([first, second]) == first


def test_the_weights_fit_the_inputs():
    known, (reader, judge) = knowledge_of(table(SCATTERED, "5D").view(0)), networks()
    for network, inputs in (
        (reader, card_inputs(known, card("5H"), opponent_inputs(known))),
        (judge, hand_inputs(known, read(known, reader), NO_CARD)),
    ):
        assert len(network[0]) == len(inputs) + 1


def test_the_loose_cards_add_up_to_the_least_deadwood():
    rng = random.Random(2)
    for _ in range(500):
        hand = mask_of(rng.sample([each for each in DECK if 6 <= each.rank <= 11], 11))
        assert sum(map(points, numbers(loose(hand)))) == deadwood(hand)
        assert deadwood(hand ^ loose(hand)) == 0


def test_runs_do_not_reach_round_the_corner_or_into_the_next_suit():
    assert fits(mask("QS KS AH 2H 7D 7C")) == mask("JS 3H 7S 7H")


def test_suggest_plays_a_legal_move_with_a_true_reason_from_any_position():
    for deal in played(Level.EASY):
        advice, hand = gin.advise(deal.view(deal.seat_to_move)), mask_of(deal.draft.hand)
        assert allows(deal.draft, *advice.moves)
        if isinstance(advice.moves[0], Discard | Knock):
            assert advice.card == advice.moves[0].card
        if advice.reason is AdviceReason.LOW_DEADWOOD:
            assert advice.points == deadwood(hand ^ 1 << advice.card)
        if advice.reason in (AdviceReason.LOOSE, AdviceReason.HIGH_AND_LOOSE):
            assert deadwood(hand ^ 1 << advice.card) == deadwood(hand) - points(advice.card)


@pytest.mark.parametrize(
    ("position", "moves", "expected", "reason"),
    [
        ((SCATTERED, "7C"), "", "take", AdviceReason.PILE_MAKES_MELD),
        (("AS 2S 3S 7H 7D 4C 9C 8D 6H 5H", "KD"), "", "draw", AdviceReason.PILE_NO_USE),
        (
            ("AS 2S 3S 7H 7D 6H 4C 5C 2D 3D", "9S", "KD"),
            "draw",
            "discard KD",
            AdviceReason.HIGH_AND_LOOSE,
        ),
        (
            ("AS 2S 3S 7H 7D 6H 4C 5C 2D 3D", "KS KH QD", "KD"),
            "draw",
            "discard KD",
            AdviceReason.RANK_GONE,
        ),
        (("AS 2S 3S 7H 7D 7C 9C TC JC KD", "5H", "4S"), "draw", "knock KD", AdviceReason.GIN),
        (
            ("2S 3S 4S 5H 6H 7H 8C 9C TC AD", "KH QD KC QS JD 9H TS 8D JH", "KD"),
            "draw",
            "discard KD",
            AdviceReason.HOLD_FOR_GIN,
        ),
    ],
)
def test_suggest_says_why(position, moves, expected, reason):
    advice = gin.advise(play(table(*position), moves).view(0))
    assert (write_move(advice.moves[0]), advice.reason) == (expected, reason)


@every_level
def test_in_oklahoma_nobody_knocks_above_the_limit(level):
    deal = table("AS 2S 3S 4H 5H 6H 7C 8C 9C 5D", "QD", draw="KC", oklahoma=True, upcard="4C")
    assert move(play(deal, "draw"), level).startswith("discard")


def test_hard_knows_the_limit_and_that_a_doubled_hand_gets_it_there_sooner():
    keys = {"oklahoma": True, "spades_double": True, "totals": [61, 20]}
    plain, doubled = (
        knowledge_of(table(SCATTERED, "QD", upcard=c, **keys).view(0)) for c in ("6D", "6S")
    )
    assert (plain.knock_limit, plain.my_need, plain.their_need) == (6, 39, 80)
    assert (doubled.my_need, doubled.their_need) == (20, 40)


def test_in_the_last_hand_hard_needs_only_to_get_ahead():
    known = knowledge_of(
        table(SCATTERED, "QD", most_hands=3, hands_won=[1, 1], totals=[10, 40]).view(0)
    )
    assert (known.my_need, known.their_need) == (31, 1)


def test_between_people_suggest_plays_as_normal_does():
    for deal in played(Level.NORMAL)[:60]:
        view = deal.view(deal.seat_to_move)
        advice = players.advise_between_people(view)
        assert advice.moves == gin.choose(view, Level.NORMAL)
        assert advice.reason is not AdviceReason.SAFE
