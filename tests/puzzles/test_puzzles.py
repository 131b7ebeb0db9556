from dataclasses import replace
from random import Random

import pytest

from benchmarks.puzzles import is_solved, yields_to_buttons
from rummy_bot.computer.players import plain_moves
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.puzzles import supply
from rummy_bot.puzzles.making import make_puzzles
from rummy_bot.puzzles.missed import missed_finish, turn_again
from rummy_bot.puzzles.model import Goal, PuzzleRating, is_met
from rummy_bot.puzzles.solving import goals_in, is_obvious, solve
from rummy_bot.tables.changes.exercises import script_of, start_of
from tests.positions import at, play, record_text
from tests.puzzles.examples import GO_OUT, KNOCK, OPEN, ROB, moves


def meets(puzzle, text):
    start = start_of(puzzle.script)
    return is_met(puzzle.goal, puzzle.solution, start.view(0), play(start, text).view(0))


@pytest.mark.parametrize(("mode", "goal"), [(m, g) for m in Mode for g in goals_in(m)])
def test_every_game_yields_puzzles_that_their_solutions_solve(mode, goal):
    made = make_puzzles(mode, goal, seed=1, wanted=1, most_hands=200)
    assert made
    assert all(map(is_solved, made))
    assert not any(map(yields_to_buttons, made))


@pytest.mark.parametrize("mode", Mode)
def test_a_script_gives_the_turn_that_it_was_written_from(mode):
    rules = Rules.of(mode)
    deal = deal_from(Match.begin(rules, rules.seats[-1]), bytes(32))
    for _ in range(4):
        read = start_of(script_of(deal))
        for name in ("rules", "hands", "stock", "pile", "table", "opened", "laid", "seat_to_move"):
            assert getattr(read, name) == getattr(deal, name)
        assert read.draft.phase is deal.draft.phase
        deal = play_out(deal, plain_moves)[0]


@pytest.mark.parametrize("puzzle", [GO_OUT, OPEN, KNOCK, ROB], ids=lambda puzzle: puzzle.goal)
def test_the_solver_finds_what_the_obvious_buttons_miss(puzzle):
    turn = start_of(puzzle.script).draft
    assert is_solved(replace(puzzle, solution=solve(puzzle.goal, turn)))
    assert not is_obvious(puzzle.goal, turn)


@pytest.mark.parametrize(
    ("goal", "hand", "position"),
    [
        (Goal.GO_OUT, "7H 9S 9D 9C KD", {"table": ["4H 5H 6H"], "opened": [1], "pile": "8H"}),
        (Goal.GO_OUT, "* KD", {"table": ["4H 5H 6H"], "opened": [1], "pile": "3H"}),
        (Goal.OPEN, "KS KH KD 2C", {"pile": "KC"}),
        (Goal.ROB, "7H 8H", {"table": ["4H 5H 6H"], "opened": [1], "mode": "robber"}),
    ],
)
def test_what_take_meld_and_lay_off_do_by_themselves_is_no_puzzle(goal, hand, position):
    turn = at(hand, "3S", **position).draft
    assert solve(goal, turn)
    assert is_obvious(goal, turn)


@pytest.mark.parametrize(
    ("puzzle", "text", "right"),
    [
        (GO_OUT, "swap 4C 1; layoff * 2; layoff 8H 2; discard 2D", True),
        (GO_OUT, "swap 4C 1; layoff * 1; discard 2D", False),
        (GO_OUT, "swap 4C 1; layoff * 2; layoff 8H 2", False),
        (OPEN, "meld AS AH AD AC; discard 2S", True),
        (OPEN, "discard 9D", False),
        (KNOCK, "knock 4D", True),
        (KNOCK, "knock 3C", False),
        (KNOCK, "discard 4H", False),
        (ROB, "table 7C 7H 7S / 4H 5H 6H", True),
        (ROB, "draw; done", False),
    ],
)
def test_any_play_that_meets_the_goal_is_right_and_no_other(puzzle, text, right):
    assert meets(puzzle, text) is right


@pytest.mark.parametrize(
    ("played", "better", "text", "right"),
    [
        ("take; discard 4H", "draw", "draw; discard KS", True),
        ("take; discard 4H", "draw", "take; discard KS", False),
        ("draw; discard 4H", "take; discard KS", "take; discard 4H", True),
        ("draw; discard 4H", "take; discard KS", "draw; discard KS", False),
        ("take; discard 4H", "take; discard KS", "take; discard KS", True),
        ("take; discard 4H", "take; discard KS", "take; discard 4H", False),
        ("draw; discard 4H", "draw; discard KS", "discard KS", True),
        ("draw; discard 4H", "draw; discard KS", "discard 5C", False),
    ],
)
def test_a_turn_tried_again_is_compared_with_the_better_one(played, better, text, right):
    again = turn_again(at("KS 4H 7S", "3S", mode="basic", pile="7D"), moves(played), moves(better))
    assert meets(again, text) is right


def test_only_a_finish_that_the_person_missed_themselves_comes_back():
    def found(last, own):
        position = {"table": ["4H 5H 6H"], "opened": [1], "stock": "8H 2C 3C"}
        played = ["draw", *last.split("; ")]
        return missed_finish(record_text(hands=["7H KD", "3S"], moves=played, **position), 1, own)

    assert is_solved(found("discard KD", {0, 1}))
    assert found("discard KD", {0}) is None
    assert found("layoff 7H 1; layoff 8H 1; discard KD", {0, 1, 2, 3}) is None


async def test_the_rating_steers_the_difficulty():
    class Workers:
        async def run(self, *_):
            return [replace(ROB, rating=rating) for rating in (700, 1100, 1600)]

    async def given(rating):
        return (await supply.Supply(Workers(), Random(0)).take(None, rating)).rating

    mine = PuzzleRating()
    assert mine.after(1000, False).rating < mine.rating < mine.after(1000, True).rating
    assert [await given(rating) for rating in (100, 1000, 1500, 3000)] == [700, 1100, 1600, 1600]
