from itertools import islice

import pytest

from rummy_bot.computer import players
from rummy_bot.computer.advice import AdviceReason
from rummy_bot.computer.rum500 import hard
from rummy_bot.computer.rum500.forecast import forecast_of
from rummy_bot.computer.rum500.plays import cards_of, plays
from rummy_bot.computer.rum500.prospects import draw_figures, figures
from rummy_bot.computer.rum500.turns import takes
from rummy_bot.engine.events import known_cards
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.rum500 import GAME, table_points
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Phase
from tests.positions import at, hand, play
from tests.random_play import random_play

every_level = pytest.mark.parametrize("level", Level)
MANY = "2S 5S 9S 3H 9D JD 4C 7C TC"
LONG_STOCK = "3S 4S 7S 8S TS AH 2H 4H 5H TH JH 2D 3D 4D 5D 6D 7D 3C 5C 6C"


def rum(mine, theirs=MANY, stock=LONG_STOCK, **keys):
    return at(mine, theirs, mode="rum500", stock=stock, **keys)


def moves(deal, level):
    return [write_move(move) for move in players.choose(deal.view(deal.seat_to_move), level)]


def advice(deal):
    found = players.advise(deal.view(deal.seat_to_move))
    return [write_move(move) for move in found.moves], found.reason


def test_the_quick_search_agrees_with_the_engine_in_random_play():
    for seed in range(4):
        for deal, _, _ in islice(random_play(seed, Mode.RUM500), 0, 120, 3):
            turn = deal.draft
            if turn.phase is Phase.DRAW:
                assert [count for count, _ in takes(turn)] == list(GAME.playable_depths(turn))
                continue
            for found in plays(turn):
                after = turn
                for move in found.moves:
                    after = step(after, move)
                assert (list(after.hand), after.owed_card) == (sorted(cards_of(found.left)), None)
                assert table_points(after.table) - table_points(turn.table) == found.points


@pytest.mark.parametrize(
    ("mine", "table", "points"),
    [
        ("AS 2S 3S QS KS 9D", [], 35),
        ("AS 2S 3S 9D", [], 6),
        ("AS 9D", ["2S 3S 4S", "AH AD AC"], 15),
        ("7S 7H 7D 7C 8C 9C", [], 45),
        ("7S 7H 7D 8D 9D 8S 9S", [], 48),
        ("8H 9H 9D", ["5H 6H 7H"], 17),
    ],
)
def test_the_first_play_scores_most(mine, table, points):
    assert (
        plays(play(rum(mine, "KH", stock="QC 2C", table=table), "draw").draft)[0].points == points
    )


@every_level
def test_the_owed_card_gets_the_ace_that_would_score_more_elsewhere(level):
    deal = play(rum("AS 3S QS KS 9D", "KH", stock="QC 2C", pile="2S"), "take")
    assert "meld AS 2S 3S" in moves(deal, level)


@every_level
def test_with_final_discard_a_card_is_kept_back(level):
    deal = play(rum("4H 5H 6H", "KH", stock="7H 2C", final_discard=True), "draw")
    assert play(deal, ";".join(moves(deal, level))).result


@every_level
def test_a_take_that_leads_nowhere_is_undone(level):
    assert moves(play(rum("7H 8H KD", pile="QC JS"), "take 2"), level) == ["undo"]


@every_level
def test_with_no_stock_a_computer_takes(level):
    assert moves(rum("7H 8H", stock="", pile="KS QD KC JS 6H"), level)[0] == "take 5"


@every_level
def test_nobody_digs_for_the_fourteenth_card_of_a_run(level):
    table = ["3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"]
    deal = at("2H", "2S", "3S", "4S", "5S", mode="rum500", pile="TS AH", table=table)
    assert moves(deal, level) == ["draw"]


def test_easy_looks_only_two_cards_deep():
    deal = rum("7H 8H KD QH", pile="2C 8D 6H")
    assert [moves(deal, level)[0] for level in Level] == ["draw", "take 3", "take 3"]


def test_hard_digs_early_but_not_when_it_would_be_caught():
    pile = "KS QD AC JS 8D KH QC AD 6H"
    assert moves(rum("7H 8H 2C", pile=pile), Level.HARD)[0] == "take 9"
    assert moves(rum("7H 8H 2C", stock="3S 4S", theirs="9S", pile=pile), Level.HARD) == ["draw"]


def test_a_take_of_nearly_the_whole_pack_is_laid_with_little_work():
    pile = " ".join(rank + suit for rank in "23456789" for suit in "SHDC")
    turn = play(rum("KS", "KH", stock="KD", pile=pile), "take 32").draft
    assert (plays(turn)[0].points, len(plays(turn)) < 50) == (4 * sum(range(2, 10)), True)


def after_they_took(cards):
    """Seat 2 has dug for the 6H and kept these cards. Seat 1 has drawn the 3S."""
    deal = rum("KS KH QD 2C", f"7H 8H {MANY}", pile=f"{cards} 6H", turn=2)
    return play(deal, "take 3; meld 6H 7H 8H; discard 2S; draw")


def test_hard_remembers_what_a_seat_picked_up_until_it_is_played():
    assert sorted(known_cards(after_they_took("QS QC").history, 1)) == list(hand("QS QC"))


def test_hard_does_not_discard_what_the_next_player_is_known_to_collect():
    def worth_of_the_queen(deal):
        view = deal.view(0)
        options = hard.fitted(2).options(forecast_of(view), view.draft, view.pile)
        worths = {repr(option.finish.discard): option.worth for option in options}
        return worths["QD"] - max(worths.values())

    assert worth_of_the_queen(after_they_took("QS QC")) < -10
    assert worth_of_the_queen(after_they_took("8D 8C")) > -10


def test_hard_stays_in_while_going_out_would_lose_the_match():
    def goes_out(totals):
        deal = rum(
            "9H", "2S 3H", stock=f"8H {LONG_STOCK}".replace(" 5H", ""), **keys, totals=totals
        )
        deal = play(deal, "draw")
        return play(deal, ";".join(moves(deal, Level.HARD))).result is not None

    keys = {"table": ["5H 6H 7H"], "laid": [60, 60]}
    assert goes_out([460, 400])
    assert not goes_out([400, 490])


@pytest.mark.parametrize("seats", [2, 4])
def test_every_figure_has_a_fitted_weight(seats):
    view = rum("7H 8H KD", pile="QC JS").view(0)
    forecast, found = forecast_of(view), plays(view.draft)[0]
    arguments = (found.left, found.fits, view.pile)
    names = figures(forecast, *arguments) | figures(forecast._replace(stock=0), *arguments)
    assert hard.fitted(seats).weights.keys() == (names | draw_figures(forecast, *arguments)).keys()


def test_suggest_goes_through_a_deep_take_one_button_at_a_time():
    deal = rum("7H 8H KD 2C", pile="8D 6H")
    assert advice(deal) == (["take 2"], AdviceReason.PILE_WORTH_DIGGING)
    assert advice(play(deal, "take 2")) == (["meld 6H 7H 8H"], AdviceReason.SCORES_POINTS)
    laid = play(deal, "take 2; meld 6H 7H 8H")
    assert advice(laid) == (["discard KD"], AdviceReason.HIGH_AND_LOOSE)


def test_suggest_says_why_it_draws():
    assert advice(rum("7H 8H KD", pile="QC"))[1] is AdviceReason.PILE_NOTHING_PLAYS
    assert advice(rum("7H 8H", pile="KS QD AC JS 6H"))[1] is AdviceReason.PILE_NOT_WORTH_IT
