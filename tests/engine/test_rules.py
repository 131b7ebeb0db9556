import pytest

from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import BadRule, Mode, Rules

WITH_JOKERS = {"jokers": 6, "opening": 40, "target": 500, "joker_penalty": 20}


@pytest.mark.parametrize(
    ("mode", "cards", "on"),
    [
        (Mode.ROMME, 110, WITH_JOKERS | {"must_use_pile": True, "hand_size": 13}),
        (Mode.BASIC, 52, {"target": 100, "joker_penalty": 20}),
        (Mode.GIN, 52, {"target": 100, "gin_bonus": 25, "undercut_bonus": 25}),
        (Mode.ROBBER, 110, WITH_JOKERS),
        (Mode.RUM500, 52, {"target": 500, "must_use_pile": True}),
    ],
)
def test_each_mode_has_its_defaults(mode, cards, on):
    rules = Rules.of(mode)
    assert {n: v for n, v in rules.spelt_out().items() if v and not isinstance(v, str)} == on
    assert (len(rules.pack), rules.length, rules.differences()) == (cards, "target", {})


def test_the_default_target_follows_the_scoring():
    assert Rules.of(Mode.ROMME, {"scoring": "collect"}).target == 100
    assert Rules.of(Mode.BASIC, {"scoring": "penalty"}).target == 500
    assert Rules.of(Mode.ROMME, {"target": 1000}).changed({"scoring": "collect"}).target == 100


@pytest.mark.parametrize(
    ("mode", "name", "value"),
    [
        (Mode.ROMME, "jokers", 0),
        (Mode.ROMME, "target", 100),
        (Mode.ROMME, "ace_high", False),
        (Mode.ROMME, "always_draw", True),
        (Mode.ROMME, "opening", False),
        (Mode.ROMME, "tapping", 1),
        (Mode.BASIC, "jokers", 6),
        (Mode.BASIC, "target", 1000),
        (Mode.GIN, "length", "round"),
        (Mode.GIN, "jokers", 0),
        (Mode.ROBBER, "scoring", "collect"),
        (Mode.ROBBER, "tapping", True),
        (Mode.GIN, "joker_penalty", 20),
        (Mode.GIN, "gin_bonus", 10),
        (Mode.RUM500, "opening", 30),
        (Mode.RUM500, "target", 1000),
    ],
)
def test_a_rule_or_value_that_the_mode_lacks_is_refused_by_name(mode, name, value):
    with pytest.raises(BadRule, match=name):
        Rules.of(mode, {name: value})


def test_only_rules_that_make_a_difference_are_offered():
    assert "tapping" in Rules.of(Mode.ROMME).offered(3).keys() - Rules.of(Mode.ROMME).offered(2)
    assert "cut_joker" not in Rules.of(Mode.BASIC).offered(4)
    assert "joker_penalty" not in Rules.of(Mode.BASIC, {"jokers": 2}).offered(4)
    assert "spades_double" in PRESETS["oklahoma"].offered(2).keys() - Rules.of(Mode.GIN).offered(2)
    assert "target" not in PRESETS["traditional"].offered(4)


def test_the_presets():
    on = [
        "dealer_starts",
        "final_discard",
        "two_joker_limit",
        "swap_into_new_meld",
        "hand_romme_first",
    ]
    expected = dict.fromkeys(on, True) | {"must_use_pile": False, "length": "round"}
    assert PRESETS["traditional"].differences() == expected
    assert PRESETS["beginner"] == Rules.of(Mode.BASIC)
    oklahoma = {"oklahoma": True, "spades_double": True, "target": 150}
    assert PRESETS["oklahoma"].differences() == oklahoma
