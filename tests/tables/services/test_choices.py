from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.profiles import Person, Server
from rummy_bot.model.table import Options
from rummy_bot.tables.services.choices import (
    Wishes,
    new_options,
    usual_rules,
    with_options,
    with_rules,
)

STANDARD = Rules.of(Mode.ROMME)


def server(number=1, **rules):
    return Server(number, rules={"romme": rules} if rules else {})


def rules_for(choices, where):
    return (
        usual_rules(Person(1, 1, choices=choices), where, Mode.ROMME)
        .changed({"most_hands": 0})
        .differences()
    )


def test_starting_a_table_chooses_neither_its_rules_nor_its_trophy():
    choices = with_options(
        {}, server(), Options(PRESETS["traditional"], 2, trophy="cake"), solo=False
    )
    options = new_options(Person(1, 1, choices=choices), server(opening=30), Wishes(), solo=False)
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


def test_each_choice_comes_from_the_command_the_host_the_server_or_the_default():
    def hands(choices, where, **wishes):
        person = Person(1, 1, choices=choices)
        both = [new_options(person, where, Wishes(**wishes), solo=each) for each in (True, False)]
        assert both[0].rules == both[1].rules
        return both[0].rules.most_hands

    here = server(most_hands=3)
    chosen = with_rules({}, here, STANDARD, STANDARD.changed({"most_hands": 1}))
    assert [hands(chosen, here, length="10"), hands(chosen, here), hands({}, here)] == [10, 1, 3]
    assert [hands(chosen, here, mode=Mode.GIN), hands(chosen, server(2))] == [1, 5]


def test_the_game_the_level_and_the_timer_are_remembered_only_on_their_server():
    options = Options(Rules.of(Mode.GIN), 2, Level.HARD, timer=600)
    person = Person(1, 1, choices=with_options({}, server(), options, solo=False))
    here, there = (new_options(person, server(n), Wishes(), solo=False) for n in (1, 2))
    assert (here.rules.mode, here.level, here.timer) == (Mode.GIN, Level.HARD, 600)
    assert (there.rules.mode, there.level, there.timer) == (Mode.ROMME, Level.NORMAL, 120)
