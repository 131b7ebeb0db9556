from functools import reduce

import pytest

from rummy_bot.engine.modes import step
from rummy_bot.engine.notation import read_move, write_cards
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.coaching.reasons import Contrast
from rummy_bot.review.unseen import Unseen
from tests.positions import at, play

GIN = {"mode": "gin", "stock": "QD 6C 2D 8C"}
TEN = "6S 5H QS QC 3D 9S TS JD AD 2S"
OPEN = {"opened": [1, 2], "table": ["4C 5C 6C"], "stock": "KD 2D"}

JOKER_OPEN = OPEN | {"table": ["4C * 6C"]}
RUM = {"mode": "rum500", "stock": "KD 2D"}
CONTRACT = {"mode": "contract", "stock": "KD 2D"}
ROBBER = OPEN | {"mode": "robber"}

CASES = [
    ("KD 2S 9H", OPEN, "draw", "discard 2S", "discard KD", "twin|KD"),
    (
        "KS 2S 9H",
        OPEN | {"mode": "basic", "pile": "KH KC"},
        "draw",
        "discard 2S",
        "discard KD",
        "dead_pair|KD|KS|KH KC",
    ),
    ("7H 8H * 2S 2C", OPEN, "draw", "discard 8H", "discard KD", "more_outs|8H|KD|0|6H 9H|"),
    ("7H 8H 9H TH KS KH KD 2C 3C 5D", GIN, "draw", "discard QD", "discard TH", "spare_card|QD|TH"),
    ("7H 7S 4D 4C 2S", CONTRACT, "draw", "discard 7H", "discard KD", "contract_further|7H|KD|3|2"),
    (
        "7H 7S 4D 4C 2S",
        CONTRACT | {"pile": "7D"},
        "",
        "draw",
        "take; discard 2S",
        "pile_nearer|7D|2|1",
    ),
    (
        "7H 7S 4D 4C 2S",
        CONTRACT | {"pile": "JD"},
        "",
        "take; discard 2S",
        "draw",
        "pile_no_nearer|JD",
    ),
    ("2S 7C QD", ROBBER, "", "layoff 7C 1; done", "draw", "draw_first"),
    ("2S 7C QD", ROBBER, "", "draw", "layoff 7C 1; done", "no_draw|7C"),
    ("7H 8H 9H KS KH KD 2C 3C 4C 5D", GIN, "draw", "discard QD", "knock QD", "knock|5"),
    ("7H 8H 9H KS KH KD 2C 3C 4C 5D", GIN, "draw", "knock 5D", "knock QD", "lower_knock|10|5"),
    ("7H 8H 9H KS KH KD 2C 3C 4C 5D", GIN, "draw", "knock QD", "discard QD", "play_on|5"),
    (
        "7H 8H 9H KS KH 4D 2C 3C 4C 5D",
        GIN | {"pile": "KD"},
        "",
        "draw",
        "take; discard 5D",
        "pile_melds|KD|KS KH KD",
    ),
    (
        "7H 8H 9H KS KH 4D 2C 3C 4C 5D",
        GIN | {"pile": "JC"},
        "",
        "take; discard 5D",
        "draw",
        "pile_no_meld|JC",
    ),
    (
        "KS KH QS JS 2D",
        {"pile": "AS"},
        "",
        "draw",
        "take; meld JS QS KS AS; discard 2D",
        "pile_opens|AS",
    ),
    (
        "2S 9H QD",
        OPEN | {"pile": "7C"},
        "",
        "draw",
        "take; layoff 7C 1; discard QD",
        "pile_plays|7C",
    ),
    ("2S 7C QD", OPEN, "draw", "discard KD", "layoff 7C 1; discard KD", "sheds_points|19|12"),
    ("2S * QD 5H", OPEN, "draw", "layoff * 1; discard KD", "discard KD", "keep_joker"),
    ("2S 7C QH", OPEN, "draw", "discard 7C", "discard KD", "feeds_table|7C"),
    ("2S 5C QH", JOKER_OPEN, "draw", "discard 5C", "discard KD", "feeds_joker|5C"),
    ("7H 8H 9H 2S", OPEN, "draw", "discard 9H", "discard KD", "breaks_meld|9H|7H 8H 9H"),
    ("7H 8H * 2S", OPEN, "draw", "discard 8H", "discard KD", "breaks_meld|8H|7H 8H *"),
    ("8C 2S", OPEN, "draw", "discard 8C", "discard KD", "more_outs|8C|KD|0|7C|"),
    ("7H 2S", OPEN, "draw", "discard 7H", "discard 2S", "more_runs|7H|2S|3|2"),
    ("QH 2S", {"stock": "7D"}, "draw", "discard QH", "discard 2S", "needs_points|QH|2S|40|10|2"),
    (
        "7H 2S",
        RUM | {"pile": "8H 9H"},
        "draw",
        "discard 7H",
        "discard 2S",
        "feeds_pile|7H|7H 8H 9H",
    ),
    ("7H 2S", RUM | {"pile": "7D"}, "draw", "discard 7H", "discard 2S", "goes_with_pile|7H|7D"),
    ("7H 8H 2S", OPEN, "draw", "discard 8H", "discard KD", "more_outs|8H|KD|0|6H 9H|"),
    ("7H AS 2D", OPEN, "draw", "discard 2D", "discard KD", "higher_card|2D|KD|2|10"),
    (
        "JS QS KS AS 2D 5H",
        {"stock": "9D"},
        "draw",
        "meld JS QS KS AS; discard 9D",
        "discard 9D",
        "hold_for_double|2",
    ),
    (
        "KS KH 3D",
        {"mode": "rum500", "pile": "4S KD"},
        "",
        "draw",
        "take 2; meld KS KH KD; discard 4S",
        "pile_scores|30",
    ),
    (
        "4H 6H 7H",
        RUM | {"pile": "9H TD 4C QD 8D 7S", "table": ["8S 9S TS"]},
        "",
        "draw",
        "take 6; layoff 7S 1; discard 6H",
        "pile_builds|7|5|2",
    ),
    (
        "7S 7D 2C 4C 9H",
        RUM | {"pile": "7H 3C"},
        "",
        "take; meld 7S 7H 7D; discard 9H",
        "take 2; meld 7S 7H 7D; meld 2C 3C 4C; discard 9H",
        "lays_more|9",
    ),
    (
        "2S AH QD",
        RUM | {"table": ["QS QH QC"]},
        "draw",
        "discard AH",
        "layoff QD 1; discard 2S",
        "lays_more|10",
    ),
    ("9H 4C", RUM, "draw", "discard 9H", "discard 4C", "scores_higher|9H|4C|9|4"),
    # With five loose cards, going out all at once is too far off to be the reason.
    (
        "JS QS KS AS 2D 5H 8C TH 3C",
        {"stock": "9D"},
        "draw",
        "meld JS QS KS AS; discard 9D",
        "discard 9D",
        "hold_back|JS QS KS AS",
    ),
]


def written(reason):
    """The reason's kind and facts, which must be all that its sentences ask for."""
    variables = reason.variables(write_cards)
    for language in LANGUAGES:
        assert "{" not in words_in(language)(reason.key, **variables)
    return "|".join(map(str, (reason.why, *variables.values())))


def reason(deal, played, better, loss=0):
    unseen = Unseen(deal)
    turns = (after(deal, line) for line in (played, better))
    contrast = Contrast(unseen.view, *turns, unseen.cards, unseen.clues[1].known, loss)
    return next(coach_of(deal.rules.mode).reasons(contrast), None)


def after(deal, line):
    return reduce(step, map(read_move, line.split(";")), deal.draft)


@pytest.mark.parametrize(("hand", "keys", "earlier", "played", "better", "expected"), CASES)
def test_the_reason_and_its_figures(hand, keys, earlier, played, better, expected):
    deal = play(at(hand, TEN if keys.get("mode") == "gin" else "3S 9D", **keys), earlier)
    assert written(reason(deal, played, better)) == expected


def test_a_higher_card_is_no_reason_for_a_loss_many_times_its_points():
    deal = play(at("7H AS 2D", "3S 9D", **OPEN), "draw")
    assert reason(deal, "discard 2D", "discard KD", loss=52) is None


def test_a_discard_beside_a_card_that_the_next_player_took():
    deal = at("7H 2S", "3S 9D", pile="8H", turn=2, must_use_pile=False, stock="KD 2D")
    deal = play(deal, "take; discard 3S; draw")
    assert written(reason(deal, "discard 7H", "discard KD")) == "feeds_hand|7H|8H"
