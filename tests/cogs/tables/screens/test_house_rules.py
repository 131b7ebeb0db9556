import pytest

from cogs.tables.screens.house_rules import preset_and_differences
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import LANGUAGES, words_in

ENGLISH = words_in("en")


def test_the_defaults_and_a_preset_are_one_line():
    assert preset_and_differences(ENGLISH, PRESETS["beginner"]) == ["Standard rules"]
    assert preset_and_differences(ENGLISH, PRESETS["traditional"]) == ["Traditional Rommé"]


def test_each_difference_from_the_nearest_preset_is_a_sentence_on_its_own_line():
    rules = PRESETS["traditional"].changed({"final_discard": False, "opening": 30})
    assert preset_and_differences(ENGLISH, rules) == [
        "Traditional Rommé, except:",
        "- You open with 30 points.",
        "- You may also go out by melding or laying off your last card.",
    ]


def test_a_rule_that_has_no_effect_is_left_out():
    rules = Rules.of(Mode.BASIC, {"cut_joker": True, "target": 250, "length": "hand"})
    assert preset_and_differences(ENGLISH, rules)[1:] == ["- One hand decides."]
    assert preset_and_differences(ENGLISH, rules, but=("length",)) == ["Standard rules"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_difference_from_every_preset_has_its_sentence(language):
    for base in (*map(Rules.of, Mode), *PRESETS.values()):
        for name, rule in base.offered(base.seats[-1]).items():
            for value in set(rule.values) - {getattr(base, name)}:
                _, *said = preset_and_differences(words_in(language), base.changed({name: value}))
                assert said
                assert all(line.endswith(".") for line in said)
