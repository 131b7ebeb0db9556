"""The house rules that change a score or Gin's limit."""

import pytest

from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.records import BadRecord
from rummy_bot.engine.refusal import RuleCode
from tests.positions import at, play, points_of, refused

NINE = "AS 2S 3S 4H 5H 6H 7C 8C 9C"
HOLDS_21, HOLDS_2 = "JS JD JC QS QD QC 2H 8D 9S 2C", "JS JD JC QS QD QC KS KH KD 2C"
KNOCK = "draw; knock KC"


def gin(tenth, theirs=HOLDS_21, stock="KC QH JH TH", **keys):
    return at(f"{NINE} {tenth}", theirs, mode="gin", stock=stock, **keys)


def match_after(deal, moves):
    return deal.match.after(play(deal, moves).result.score)


@pytest.mark.parametrize(
    ("mode", "points"), [("romme", (0, 59)), ("robber", (0, 59)), ("basic", (24, 0))]
)
def test_joker_penalty_counts_only_under_penalty_scoring(mode, points):
    deal = at("4H 5H 6H", "* 9S", mode=mode, stock="7H 3C", opened=[1], jokers=2, joker_penalty=50)
    assert points_of(play(deal, "draw; meld 4H 5H 6H 7H")) == points


@pytest.mark.parametrize(
    ("mode", "most_hands", "totals", "after", "winners"),
    [
        ("romme", 3, [40, 10], (40, 29), (1,)),
        ("romme", 4, [40, 10], (40, 29), ()),
        ("basic", 3, [11, 30], (30, 30), (0, 1)),
        ("robber", 9, [40, 490], (40, 509), (0,)),
    ],
)
def test_most_hands_counts_a_records_hands_won(mode, most_hands, totals, after, winners):
    keys = {"mode": mode, "most_hands": most_hands, "totals": totals, "hands_won": [1, 1]}
    deal = at("4H 5H 6H", "KD 9S", stock="7H 3C", opened=[1], **keys)
    match = match_after(deal, "draw; meld 4H 5H 6H 7H")
    assert (match.totals, match.winners) == (after, winners)


@pytest.mark.parametrize(("total", "after", "winner"), [(10, 26, 1), (90, 256, 0)])
def test_gins_last_hand_brings_match_bonuses_only_at_the_target(total, after, winner):
    match = match_after(gin("5D", most_hands=3, totals=[total, 40], hands_won=[1, 1]), KNOCK)
    assert (match.totals, match.winners) == ((after, 40), (winner,))


def test_oklahomas_limit_is_the_value_of_the_upcard():
    assert points_of(play(gin("5D", oklahoma=True, upcard="5C"), KNOCK)) == (16, 0)
    assert refused(gin("5D", oklahoma=True, upcard="4C"), KNOCK) == RuleCode.TOO_MUCH_DEADWOOD
    assert gin("5D", oklahoma=True, upcard="KH").view(None).knock_limit == 10
    assert gin("5D", upcard="4C").view(None).knock_limit == 10


def test_an_ace_as_upcard_allows_only_gin():
    assert refused(gin("AD", oklahoma=True, upcard="AH"), KNOCK) == RuleCode.TOO_MUCH_DEADWOOD
    assert points_of(play(gin("4S", oklahoma=True, upcard="AH"), KNOCK)) == (46, 0)


def test_the_limit_stays_when_the_upcard_is_taken():
    deal = play(gin("KD", oklahoma=True, pile="3D", first_turn=True), "take; discard KD")
    assert (deal.view(1).knock_limit, deal.draft.upcard) == (3, deal.upcard)


def test_a_dealt_hand_has_its_upcard():
    deal = deal_from(Match.begin(PRESETS["oklahoma"], 2), bytes(range(32)))
    assert (repr(deal.upcard), deal.view(0).counts_double) == ("TC", False)


@pytest.mark.parametrize(
    ("oklahoma", "upcard", "points"), [(True, "7S", 32), (True, "7D", 16), (False, "7S", 16)]
)
def test_a_spade_doubles_the_hand_only_in_oklahoma(oklahoma, upcard, points):
    deal = gin("5D", oklahoma=oklahoma, spades_double=True, upcard=upcard)
    assert points_of(play(deal, KNOCK)) == (points, 0)


def test_a_spade_doubles_the_hands_bonus_but_not_the_matchs():
    deal = gin("4S", oklahoma=True, spades_double=True, upcard="7S", totals=[10, 1])
    assert match_after(deal, KNOCK).totals == (10 + 2 * (21 + 25) + 100 + 25, 1)


def test_the_bonuses():
    assert points_of(play(gin("4S", gin_bonus=20), KNOCK)) == (41, 0)
    assert points_of(play(gin("5D", HOLDS_2, undercut_bonus=10), KNOCK)) == (0, 13)
    assert points_of(play(gin("4S", stock="TC QH JH", gin_bonus=20), "draw; biggin")) == (52, 0)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"oklahoma": True}, "upcard is missing"),
        ({"oklahoma": True, "pile": "3D"}, "upcard is missing"),
        ({"first_turn": True, "pile": "3D", "upcard": "4D"}, "only be the top of the pile"),
        ({"upcard": "*"}, "one card of the pack"),
        ({"upcard": "3D 4D"}, "one card of the pack"),
        ({"upcard": "3X"}, "is no card"),
    ],
)
def test_a_bad_upcard_is_named(keys, cause):
    with pytest.raises(BadRecord, match=cause):
        gin("5D", **keys)


def test_only_gin_has_an_upcard():
    with pytest.raises(BadRecord, match="upcard doesn't apply to romme"):
        at("KS", "KH", upcard="3D")
