from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.profiles import Person, Server
from rummy_bot.model.table import Options
from rummy_bot.tables.services.choices import usual_options, usual_rules, with_options, with_rules

STANDARD = Rules.of(Mode.ROMME)


def server(number=1, **rules):
    return Server(number, rules={"romme": rules} if rules else {})


def rules_for(choices, where):
    return usual_rules(Person(1, 1, choices=choices), where, Mode.ROMME).differences()


def test_starting_a_table_chooses_neither_its_rules_nor_its_trophy():
    choices = with_options({}, Options(PRESETS["traditional"], 2, trophy="cake"), solo=False)
    options = usual_options(Person(1, 1, choices=choices), server(opening=30), None, solo=False)
    assert (options.rules.differences(), options.trophy) == ({"opening": 30}, "")


def test_only_the_rule_that_was_changed_is_kept_and_only_on_that_server():
    before = STANDARD.changed({"opening": 30})
    choices = with_rules({}, server(opening=30), before, before.changed({"jokers": 4}))
    assert rules_for(choices, server(opening=50)) == {"opening": 50, "jokers": 4}
    assert rules_for(choices, server(2)) == {}


def test_the_standard_rules_can_be_chosen_over_the_servers_and_the_servers_again():
    here = server(opening=30)
    choices = with_rules({}, here, None, STANDARD)
    assert rules_for(choices, here) == {}
    choices = with_rules(choices, here, None, STANDARD.changed({"opening": 30}))
    assert rules_for(choices, server(opening=50)) == {"opening": 50}


def test_a_target_that_the_servers_new_scoring_lacks_is_dropped():
    choices = with_rules({}, server(), STANDARD, STANDARD.changed({"target": 1000}))
    assert rules_for(choices, server(scoring="collect")) == {"scoring": "collect"}


def test_a_target_chosen_with_another_scoring_is_kept_though_the_server_has_the_same_number():
    chosen = STANDARD.changed({"scoring": "collect", "target": 500})
    assert rules_for(with_rules({}, server(), None, chosen), server()) == chosen.differences()
