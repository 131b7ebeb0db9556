import pytest

from cogs.tables.screens import lengths
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules, game_of
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.tables.changes.lengths import length_of, lengths_of, minutes, with_length


@pytest.mark.parametrize("mode", Mode)
def test_every_game_that_can_be_chosen_has_been_measured(mode):
    scoring = game_of(mode).house_rules.get("scoring")
    for chosen in [{"scoring": each} for each in scoring.values] if scoring else [{}]:
        rules = Rules.of(mode, chosen)
        for seats in rules.seats:
            times = [minutes(with_length(rules, each), seats) for each in lengths_of(rules)]
            assert min(times) == times[0] < times[-1]
            assert minutes(rules, seats, seats - 1) < minutes(rules, seats)


@pytest.mark.parametrize("mode", Mode)
def test_each_length_lasts_its_hands_and_is_read_back_from_its_label(mode):
    offered = {each: with_length(Rules.of(mode), each) for each in lengths_of(Rules.of(mode))}
    hands = {length: Match.begin(rules, 2).hands_left for length, rules in offered.items()}
    assert all(hands[length] == int(length) for length in filter(str.isdigit, offered))
    assert hands.get("round", 2) == 2
    for length, rules in offered.items():
        assert length_of(rules) == length
        for words in map(words_in, LANGUAGES):
            label = f"{lengths.name(words, rules)} · {lengths.about(words, rules, 2)}"
            assert with_length(rules, lengths.read(label)) == rules


@pytest.mark.parametrize(
    ("typed", "length"),
    [
        (" 7 Hands ", "7"),
        ("3Runden", "3"),
        ("TARGET", "target"),
        ("bis zum Ziel", "target"),
        ("Bis 1.000 Punkte", "to1000"),
        ("to250", "to250"),
        ("reihum", "round"),
        *((typed, None) for typed in ("0", "100", "-3", "²", "20 minutes", "", "long")),
    ],
)
def test_a_typed_length(typed, length):
    assert lengths.read(typed) == length
