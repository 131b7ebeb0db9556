from dataclasses import replace
from random import Random

import pytest

from rummy_bot.computer import players
from rummy_bot.computer.advice import AdviceReason
from rummy_bot.engine.cards import JOKER, without
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Discard, Draw, Swap, Take, Undo
from rummy_bot.engine.notation import write_cards, write_move
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import legal_moves
from tests.positions import at, hand, play

OTHER = "2S 4S 6S 8C TC QC 3D"


def turn_of(deal, level):
    return play_out(deal, lambda view: players.choose(view, level))


def advice(deal, moves=""):
    found = players.advise(play(deal, moves).view(0))
    return "; ".join(map(write_move, found.moves)), found.reason


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize(
    ("cards", "keys"),
    [
        ("8H 9H", {"table": ["5H 6H 7H"], "opened": [1]}),
        ("9H *", {"table": ["5H 6H 7H"], "opened": [1]}),
        ("6H KS KD", {"table": ["5H * 7H"], "opened": [1], "swap_into_new_meld": True}),
        ("KD KC 2H 3H", {"table": ["KS KH *"], "opened": [1], "strict_set_swap": True}),
        ("AH 2H 3H 2S 2D 2C", {}),
        ("TH JH QH * 4D", {"table": ["5D 6D 7D"], "opened": [2]}),
        ("2H 3H 4H 5H", {"opened": [1], "final_discard": True}),
    ],
)
def test_a_way_out_is_found(level, cards, keys):
    deal, _ = turn_of(at(cards, OTHER, stock="9C 6C 2D", pile="JS", **keys), level)
    assert deal.result.score.winners == (0,)


@pytest.mark.parametrize("level", Level)
def test_the_minimum_is_waived_for_hand_romme(level):
    deal, _ = turn_of(at("AH 2H 3H 2S 2D 2C", OTHER, stock="9C 6C", pile="JS"), level)
    assert deal.result.score.ending is Ending.HAND_ROMME


@pytest.mark.parametrize("level", Level)
def test_a_card_that_must_be_used_is_left_when_the_opening_falls_short(level):
    view = at("2H 3H 9S KD 7C", OTHER, pile="4H", opened=[2]).view(0)
    assert players.choose(view, level) == (Draw(),)


@pytest.mark.parametrize(("level", "swaps"), [(Level.EASY, False), (Level.NORMAL, True)])
def test_normal_swaps_a_joker_and_easy_does_not(level, swaps):
    deal = at("6H KS KD 2C 9D", OTHER, pile="JS", table=["5H * 7H"], opened=[1])
    assert any(isinstance(move, Swap) for move in turn_of(deal, level)[1]) == swaps


def test_normal_sheds_a_high_loose_card_and_keeps_its_pair():
    deal = at("8H 9H KS 2D", OTHER, pile="JD", opened=[1])
    assert turn_of(deal, Level.NORMAL)[1] == (Draw(), Discard(*hand("KS")))


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_claim_is_for_a_card_that_melds(level):
    def claims(top):
        deal = at(OTHER, "8H 9H KS KD 2D 5C", "3S 7S 9D JH", pile=top, tapping=True, opened=[2])
        return players.wants_claim(deal.view(1), level)

    assert claims("TH")
    assert not claims("4H")


def can_go_out(view, seen):
    """By trying every move that the engine lists."""
    turn = view.draft
    for move in legal_moves(view):
        if isinstance(move, Undo):
            continue
        after = step(turn, move)
        key = (after.hand, frozenset(after.table), after.jokers_owed)
        if after.phase is Phase.OVER:
            if not after.hand:
                return True
        elif key not in seen:
            seen.add(key)
            if can_go_out(replace(view, draft=after), seen):
                return True
    return False


def test_suggest_goes_out_whenever_trying_every_move_does():
    rng, outs = Random(2), 0
    table = ["5H * 7H", "4S 4D 4C", "8S 8H *"]
    pool = [c for c in Rules.of(Mode.ROMME).pack if 3 <= c.rank <= 9 and c.suit < 3]
    pool = [*without(pool, hand(" ".join(table))), *[JOKER] * 3]
    for _ in range(120):
        *cards, drawn = rng.sample(pool, rng.randint(3, 5))
        names = ("final_discard", "strict_set_swap", "two_joker_limit")
        rules = {name: rng.random() < 0.3 for name in names}
        keys = {"stock": f"{drawn} KC", "pile": "KD", "table": table, "opened": [1]}
        view = play(at(write_cards(cards), "KS QC", rules=rules, **keys), "draw").view(0)
        possible = can_go_out(view, set())
        outs += possible
        assert (players.advise(view).reason is AdviceReason.GOES_OUT) == possible, (
            view.hand,
            rules,
        )
    assert outs > 10


def test_suggest_lays_a_whole_opening_at_once():
    found = players.advise(play(at("KS KH KD 4H 5H 6H 9C 2S", OTHER, pile="JS"), "draw").view(0))
    assert sorted(map(write_move, found.moves)) == ["meld 4H 5H 6H", "meld KS KH KD"]
    assert (found.reason, found.points) == (AdviceReason.OPENS, 45)


def test_suggest_completes_half_an_opening():
    deal = at("KS KH KD 4H 5H 6H 9C 2S", OTHER, pile="JS")
    assert advice(deal, "draw; meld KS KH KD") == ("meld 4H 5H 6H", AdviceReason.OPENS)


def test_suggest_plays_a_joker_that_is_owed():
    deal = at("6H KS 2C 9D", OTHER, pile="JS", table=["5H * 7H"], opened=[1])
    assert advice(deal, "draw; swap 6H 1") == ("layoff * 1", AdviceReason.SHEDS_POINTS)


@pytest.mark.parametrize("moves", ["draw; meld KS KH KD", "take"])
def test_suggest_undoes_a_draft_that_cannot_be_completed(moves):
    deal = at("KS KH KD 4H 9C 2S", OTHER, pile="JS")
    assert advice(deal, moves) == ("undo", AdviceReason.NOTHING_TO_LAY)


@pytest.mark.parametrize(
    ("cards", "keys", "move", "reason"),
    [
        ("KS KH 4H 5H 6H 9C 2S", {"pile": "KD"}, Take(), AdviceReason.PILE_OPENS),
        ("KS KH 9C 2S", {"pile": "KD", "opened": [1]}, Take(), AdviceReason.PILE_MAKES_MELD),
        (
            "KS 9C",
            {"pile": "8H", "opened": [1], "table": ["5H 6H 7H"]},
            Take(),
            AdviceReason.PILE_LAYS_OFF,
        ),
        ("KS KH 9C 2S", {"pile": "4D", "opened": [1]}, Draw(), AdviceReason.PILE_NO_USE),
    ],
)
def test_suggest_says_where_to_draw(cards, keys, move, reason):
    assert advice(at(cards, OTHER, **keys)) == (write_move(move), reason)


@pytest.mark.parametrize(
    ("cards", "pile", "reason"),
    [
        ("KS 4C 9H 8H", "JH", AdviceReason.HIGH_AND_LOOSE),
        ("2S 4C 9H 8H", "JH", AdviceReason.LOOSE),
        ("KS KH 4C", "JH", AdviceReason.LEAST_USEFUL),
        ("KS KH 4C", "JH KD", AdviceReason.LEAST_USEFUL),
        ("KS KH 4C", "JH KD KC", AdviceReason.RANK_GONE),
        ("KS QS 4C", "JH JS", AdviceReason.RUN_GONE),
    ],
)
def test_the_reason_for_a_discard_is_true(cards, pile, reason):
    deal = at(cards, "7D 3S", mode="basic", pile=pile, opened=[1])
    assert advice(deal, "draw")[1] == reason


def test_one_deck_gone_is_not_gone_in_romme():
    deal = at("KS KH 4C", OTHER, pile="JH KD KC", opened=[1])
    assert advice(deal, "draw")[1] == AdviceReason.LEAST_USEFUL


def test_suggest_discards_a_twin():
    assert advice(at("9H 9H 8H 4C", OTHER, pile="JS", opened=[1]), "draw") == (
        "discard 9H",
        AdviceReason.TWIN,
    )


@pytest.mark.parametrize(("penalty", "keeps"), [(20, True), (25, True), (50, False)])
def test_normal_lets_a_dear_joker_go_sooner(penalty, keeps):
    keys = {"table": ["5H 6H 7H"], "opened": [1], "stock": "4C KC", "joker_penalty": penalty}
    deal = at("KS 9D 2S *", "2S 4S 6S 8C TC", pile="JC", **keys)
    assert (JOKER in turn_of(deal, Level.NORMAL)[0].hands[0]) == keeps
