from random import Random

import pytest

from rummy_bot.computer.advice import Advice, AdviceReason
from rummy_bot.computer.robber import advise, choose
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Regroup, Undo
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.scoring import Ending
from tests.positions import at, hand, play
from tests.random_play import random_match, random_play, with_hidden_cards_exchanged

MANY = "2C 4C 7C 9C QC 2H"


def robber(mine, theirs=MANY, **keys):
    return at(mine, theirs, mode="robber", **keys)


def turn_of(level, deal):
    return play_out(deal, lambda view: choose(view, level))


def written(moves):
    return "; ".join(map(write_move, moves))


def advice(deal):
    return advise(deal.view(deal.seat_to_move))


@pytest.mark.parametrize("seed", range(12))
def test_every_level_finishes_hands_under_any_house_rules_without_seeing_hidden_cards(seed):
    rng = Random(seed)
    deal = deal_from(random_match(rng, Mode.ROBBER), rng.randbytes(32))
    while not deal.result:
        seat = deal.seat_to_move
        level = list(Level)[(seed + seat) % 3]
        moves = choose(deal.view(seat), level)
        if rng.random() < 0.2:
            assert choose(with_hidden_cards_exchanged(deal, seat, rng).view(seat), level) == moves
        for move in moves:
            deal = deal.play(move)
    assert deal.result.score.winners


@pytest.mark.parametrize("seed", range(6))
def test_suggest_and_the_computers_finish_the_turn_from_any_draft(seed):
    drafts = [s.after for s in random_play(seed, Mode.ROBBER) if s.after.draft.before]
    drafts = [deal for deal in drafts if not deal.result][:24:6]
    assert drafts
    for deal in drafts:
        for level in Level:
            assert turn_of(level, deal)[0].turn_number > deal.turn_number
        number = deal.turn_number
        for _ in range(len(deal.draft.steps) + 6):
            if deal.turn_number == number:
                moves = advice(deal).moves
                assert len(moves) == 1 or {type(m) for m in moves} <= {Lay, LayOff, Regroup}
                deal = play(deal, written(moves))
        assert deal.turn_number > number


def test_suggest_opens_and_robs_with_one_button():
    deal = robber("KS KH KD KC 6D 2S", table=["4D 5D 6D 7D 8D"], opened=[2])
    found = advice(deal)
    assert (found.reason, found.points) == (AdviceReason.OPENS, 40)
    deal = play(deal, written(found.moves))
    assert deal.draft.hand == hand("2S")
    assert advice(deal) == Advice((Done(),), AdviceReason.NOTHING_TO_LAY)


def test_suggest_words_a_layoff_as_a_layoff():
    found = advice(robber("3D 8D KS", table=["4D 5D 6D 7D"], opened=[1]))
    assert written(found.moves) == "layoff 8D 1; layoff 3D 1 low"
    assert (found.reason, found.points) == (AdviceReason.SHEDS_POINTS, 11)


def test_suggest_draws_with_nothing_to_lay_and_passes_when_the_stock_is_empty():
    assert advice(robber("KS 3D")).moves == (Draw(),)
    assert advice(robber("KS 3D", stock="")).moves == (Done(),)
    assert advice(robber("KS KH KD KC", always_draw=True)).moves == (Draw(),)


@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        (robber("2S 3S 4S KD"), "meld 2S 3S 4S"),
        (robber("2S 3S 4S 5S", table=["9S 9H 9D"], opened=[2]), "meld 2S 3S 4S"),
        (robber("KD", table=["2S 3S 4S 5S 6S 7S"], opened=[1]), "table 2S 3S 4S / 5S 6S 7S"),
    ],
)
def test_suggest_says_undo_when_the_draft_leads_nowhere(deal, moves):
    assert advice(play(deal, moves)) == Advice((Undo(),), AdviceReason.NOTHING_TO_LAY)


def test_suggest_completes_an_opening_by_lengthening_its_meld():
    found = advice(play(robber("KS KH KD KC 3D"), "meld KS KH KD"))
    assert written(found.moves) == "layoff KC 1"


def test_a_joker_makes_up_the_opening():
    assert advice(robber("KS KH KD * 3D")).reason is AdviceReason.OPENS


@pytest.mark.parametrize("level", Level)
def test_a_whole_hand_goes_down_below_the_minimum_only_while_nobody_has_opened(level):
    assert turn_of(level, robber("2S 3S 4S *"))[0].result.score.ending is Ending.HAND_ROMME
    later = robber("2S 3S 4S *", table=["9S 9H 9D"], opened=[2])
    assert written(turn_of(level, later)[1]) == "draw; done"


def test_normal_robs_the_table_and_easy_does_not():
    deal = robber("6D KS", table=["4D 5D 6D 7D 8D"], opened=[1])
    assert written(turn_of(Level.NORMAL, deal)[1]) == "table 4D 5D 6D / 6D 7D 8D; done"
    assert written(turn_of(Level.EASY, deal)[1]) == "draw; done"


def test_hard_goes_out_by_rebuilding_the_whole_table():
    table = ["3S 4S 5S", "3H 4H 5H", "3D 4D 5D"]
    deal = robber("KS KH KD KC 3C 5C", table=table, opened=[2])
    assert turn_of(Level.HARD, deal)[0].result.score.ending is Ending.HAND_ROMME
    assert turn_of(Level.NORMAL, deal)[0].result is None


def test_hard_lays_its_melds_once_another_player_has_opened():
    def opens(**keys):
        return 0 in turn_of(Level.HARD, robber("KS KH KD KC 3D", **keys))[0].opened

    assert opens(table=["9S 9H 9D"], opened=[2])
    assert not opens()
    assert opens(stock="")


def test_hard_holds_its_cards_against_a_player_who_opened_and_then_only_draws():
    def lays_after(turns):
        keys = {"table": ["9S 9H 9D"], "opened": [2], "stock": "5S 7S 8D TS 6H QD 2S 4S"}
        deal = robber("KS KH KD KC 3D", f"{MANY} 4H 7H JH 2D", **keys)
        deal = play(deal, "; ".join(["draw; done"] * 2 * turns))
        return 0 in turn_of(Level.HARD, deal)[0].opened

    assert lays_after(2)
    assert not lays_after(3)


@pytest.mark.parametrize(
    ("theirs", "keys", "lays"),
    [
        (MANY, {}, False),
        ("2C 7H", {}, False),
        ("2C", {}, True),
        (MANY, {"stock": ""}, True),
        ("2C 7H", {"totals": [100, 400]}, True),
        ("2C 7H", {"totals": [400, 100]}, False),
        ("2C 7H", {"totals": [10, 40], "hands_won": [1, 1], "most_hands": 3}, True),
        ("2C 7H", {"totals": [10, 40], "hands_won": [1, 1], "most_hands": 4}, False),
        ("2C 7H", {"joker_penalty": 50}, True),
    ],
)
def test_hard_keeps_its_joker_until_the_end_is_near(theirs, keys, lays):
    keys = {"stock": "2H 2D", **keys}
    deal = robber("KS KH KD KC 3D 6C *", theirs, table=["9S 9H 9D"], opened=[2], **keys)
    left = turn_of(Level.HARD, deal)[0].hands[0]
    assert not set(left) & set(hand("KS KH KD KC"))
    assert (JOKER not in left) == lays
