"""Every house rule can be chosen, and the fullest pages stay within Discord's limits."""

import pytest

from cogs.framework.forms import GROUP_OPTIONS
from cogs.tables.screens import house_rules
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.tables.changes.lengths import lengths_of, with_length
from tests.cogs.page_limits import catalogue
from tests.cogs.people import walk
from tests.cogs.tables.screens.pages import unusual
from tests.cogs.tables.screens.test_limits import assert_within_limits


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
async def test_every_value_of_every_house_rule_is_in_a_form_or_the_length_menu(language, mode):
    rules, offered = unusual(mode), set()
    seats = rules.seats[-1]
    for name in house_rules.FORMS:
        form = house_rules.rules_form(words_in(language), rules, seats, name, "id")
        for field in (each["component"] for each in form.to_components()):
            assert len(field["options"]) <= GROUP_OPTIONS
            for option in field["options"]:
                assert not option.get("description", "").endswith("…")
                picked = {field["custom_id"]: option["value"]}
                ticked = lambda _, value=option["value"]: [value]  # noqa: E731
                chosen = house_rules.with_form(rules, seats, name, picked, ticked)
                offered |= chosen.spelt_out().items()
    for length in lengths_of(rules):
        offered |= with_length(rules, length).spelt_out().items()
    names = rules.game.house_rules.keys() - {"length", "most_hands"}
    assert {(n, v) for n in names for v in rules.house_rule(n).values if v is not False} <= offered


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_within_discords_limits(language):
    for page in catalogue(language):
        assert_within_limits(page.screen)
        options = [each for part in walk(page.screen.parts) for each in part.get("options", ())]
        assert not [each for each in options if each.get("description", "").endswith("…")]
