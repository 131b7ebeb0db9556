from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from rummy_bot.computer.regrouping.search import ANY
from rummy_bot.computer.robber import advise, normal
from rummy_bot.computer.robber.plays import Effort, after, fullest_play
from rummy_bot.computer.robber.suggest import EFFORT
from rummy_bot.engine.cards import minus
from rummy_bot.engine.melds import cards_in, readings
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Done
from rummy_bot.engine.notation import write_cards
from rummy_bot.engine.scoring import card_value
from tests.computer.test_robber_search import LIMITED, PLAIN, is_meld, small_position, splits
from tests.positions import at, hand

OTHER = "2C 8C"


def parts(cards):
    return {part for size in range(len(cards) + 1) for part in combinations(cards, size)}


def opens_with(cards, due, rules):
    return due <= 0 or any(
        is_meld(part, rules)
        and opens_with(minus(cards, part), due - readings(part, rules)[0].value, rules)
        for part in parts(cards)
    )


def worth(cards, rules):
    return len(cards), sum(card_value(card, rules) for card in cards)


def brute_force(turn):
    """Every part of the hand, with the engine as the only knowledge of melds."""
    rules = turn.rules
    for part in sorted(parts(turn.hand), key=lambda part: worth(part, rules), reverse=True):
        fits = splits(tuple(sorted(cards_in(turn.table) + part)), rules)
        if fits and (turn.opened or opens_with(part, rules.opening, rules)):
            return worth(part, rules)
    return 0, 0


def suggested(view):
    moves = advise(view).moves
    turn = view.draft if len(moves) == 1 and not after(view.draft, moves).played else None
    turn = turn or after(view.draft, moves)
    assert not turn.played or not turn.hand or allows(turn, Done())
    return worth(turn.played, view.rules)


def crowded_view(rng, rules, opened):
    table, cards = small_position(rng, rules, most_cards=9)
    view = at("2S", OTHER, mode="robber", opened=[1, 2] if opened else [2]).view(0)
    turn = replace(view.draft, rules=rules, hand=tuple(sorted(cards)), table=table)
    turn = replace(turn, old_melds=len(table))
    return replace(view, draft=turn, hand=turn.hand, table=table)


@pytest.mark.parametrize("rules", [PLAIN, LIMITED])
@pytest.mark.parametrize("opened", [True, False])
def test_suggest_lays_as_much_as_brute_force(rules, opened):
    rng, partial = Random(3), 0
    for _ in range(120):
        view = crowded_view(rng, rules, opened)
        most = brute_force(view.draft)
        assert suggested(view) == most, (write_cards(view.hand), view.table)
        partial += 0 < most[0] < len(view.hand)
    assert partial >= 5


def test_a_run_gives_up_its_top_so_that_a_set_can_go_down_too():
    view = at("3H 4H 5H 6H 7H 6S 6C", OTHER, mode="robber", opened=[1]).view(0)
    assert after(view.draft, advise(view).moves).hand == hand("7H")
    assert after(view.draft, normal.play(view, view.draft)).hand == hand("7H")


def test_the_opening_is_chosen_for_what_can_follow_it():
    turn = at("TH JH QH KH AH KS KC 2D", OTHER, mode="robber").draft
    assert after(turn, fullest_play(turn, EFFORT).moves).hand == hand("AH 2D")


def test_a_play_is_not_called_the_fullest_when_the_steps_ran_out():
    turn = at("3H 4H 5H 6H 7H 6S 6C", OTHER, mode="robber", opened=[1]).draft
    hurried = fullest_play(turn, Effort(robs=(ANY,), steps=3))
    assert hurried.moves
    assert not hurried.proved
    assert fullest_play(turn, EFFORT).proved
