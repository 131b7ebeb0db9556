from concurrent.futures import ThreadPoolExecutor

import pytest

from rummy_bot.engine.moves import Discard, Knock
from rummy_bot.engine.notation import read_cards, write_cards, write_move
from rummy_bot.engine.refusal import Refusal, RuleCode
from rummy_bot.model.errors import TableCode
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.player import selection
from tests.positions import at, code_of, play


def drawn(cards, moves="draw", **position):
    return play(at(cards, "2S 2H", **{"opened": [1]} | position), moves).draft


def card(text):
    return read_cards(text)[0]


def written(moves):
    return [write_move(move) for move in moves]


@pytest.fixture
def workers():
    pool = WorkerPool(ThreadPoolExecutor)
    yield pool
    pool.close()


async def test_a_selection_of_several_melds_is_split(workers):
    cards = "7S 7H 7D 9C TC JC"
    moves = await selection.melding(workers, drawn(f"{cards} KD"), read_cards(cards))
    assert sorted(written(moves)) == ["meld 7S 7H 7D", "meld 9C TC JC"]


async def test_cards_that_are_no_meld_get_the_engines_reason(workers):
    with pytest.raises(Refusal) as caught:
        await selection.melding(workers, drawn("7S 8H 9D"), read_cards("7S 8H 9D"))
    assert caught.value.code is RuleCode.NOT_A_MELD


async def test_in_robber_rummy_they_get_a_new_table(workers):
    turn = drawn("7S 7D KD", mode="robber", table=["4H 5H 6H 7H"])
    (move,) = await selection.melding(workers, turn, read_cards("7S 7D"))
    assert sorted(map(write_cards, move.melds)) == ["4H 5H 6H", "7S 7H 7D"]


def test_a_card_has_every_place_that_it_fits():
    turn = drawn("7H KD", table=["4H 5H 6H", "7S 7D 7C"])
    assert written(selection.layoffs(turn, card("7H"))) == ["layoff 7H 1", "layoff 7H 2"]


@pytest.mark.parametrize(
    ("chosen", "opened", "code"),
    [
        ("KD", [1], TableCode.FITS_NOWHERE),
        ("5H", [1], TableCode.SWAP_INSTEAD),
        ("7H", [2], RuleCode.NOT_OPENED),
    ],
)
def test_a_card_with_no_place_gets_the_reason(chosen, opened, code):
    turn = drawn("5H 7H KD", table=["4H * 6H"], opened=opened)
    assert code_of(selection.layoffs, turn, card(chosen)) is code


def test_several_cards_are_laid_off_in_an_order_that_works():
    turn = drawn("2H 3H KD", table=["4H 5H 6H"])
    moves = selection.all_laid_off(turn, read_cards("2H 3H"))
    assert written(moves) == ["layoff 3H 1", "layoff 2H 1"]


def test_a_swap_frees_only_the_joker_that_stands_for_the_card():
    turn = drawn("5H KD", table=["9S * JS", "4H * 6H"])
    assert written(selection.swaps(turn, card("5H"))) == ["swap 5H 2"]
    assert code_of(selection.swaps, turn, card("KD")) is TableCode.SWAPS_NOWHERE


def test_only_the_knock_that_goes_gin_does_not_pass_it_up():
    hands = "AS 2S 3S 4S 7H 8H 9H KS KH KD", "2H 3D 4C 6S 8D 9C TS JH QD QC"
    turn = play(at(*hands, mode="gin", stock="5C 6C 2D 2C"), "draw").draft
    moves = Knock(card("5C")), Discard(card("5C")), Knock(card("AS"))
    assert [turn.rules.game.passes_up_win(turn, move) for move in moves] == [False, True, True]


def test_a_joker_of_this_turn_can_stand_at_the_other_end():
    turn = drawn("5H 6H * KD", "draw; meld 5H 6H *")
    [(step, meld)] = selection.other_readings(turn)
    assert (step, write_cards(meld.cards)) == (0, "* 5H 6H")


def test_lifted_melds_lie_in_the_tray_until_they_are_laid_again():
    turn = drawn("KD", mode="robber", table=["4H 5H 6H", "9S 9H 9D"])
    bench = selection.Workbench(turn, turn.table).lifted({0})
    assert write_cards(bench.tray) == "4H 5H 6H"
    assert bench.laid(turn.table[:1]).tray == ()
