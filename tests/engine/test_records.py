import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_bot.engine.records import BadRecord, EndedDeal, first_deal, read_record, write_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.rules import Mode, Rules, game_of
from rummy_bot.engine.shuffle import seed_hash
from tests.positions import hand, record_text

CLEAN = """\
format = 1  # Rommé
mode = "romme"
seats = 2
rules = { opening = 30 }
totals = [0, 80]
hands_won = [0, 2]

[[deal]]
revision = 1
dealer = 2
hands = ["TS TC * 4D", "3C 9H KD"]
stock = "5C 6C"
pile = "9C 4D"
table = ["4H 5H 6H"]
opened = [2]
turn = 1
reshuffled = false
first_turn = false
moves = ["draw", "meld TS TC *", "discard 5C"]
"""
TEN = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS", "AH 2H 3H 4H 5H 6H 7H 8H 9H TH"


def test_a_position_is_read_with_seats_from_zero_and_no_move_played():
    record = read_record(CLEAN)
    deal = first_deal(record)
    assert (deal.hands[0], deal.seat_to_move, deal.opened) == (hand("TS TC * 4D"), 0, {1})
    assert (deal.rules.opening, deal.match.totals, deal.match.hands_scored) == (30, (0, 80), 2)
    assert record.deals[0].moves == ("draw", "meld TS TC *", "discard 5C")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("format = 1", "format = 2\nnovelty = 1", "format 2 is newer"),
        ("format = 1", "format = 0", "no format 0"),
        ("revision = 1", "revision = 9\nnovelty = 1", "deal 1: revision 9 is newer"),
        ('mode = "romme"', "", "mode is missing"),
        ('"romme"', '"Rommé"', "did you mean romme?"),
        ('"romme"', '"poker"', "romme, basic, gin, robber"),
        ('"romme"', "romme", "line 2"),
        ("totals", "total", "no key 'total'; did you mean totals?"),
        ("stock", "stok", "deal 1: there is no key 'stok'; did you mean stock?"),
        ('stock = "5C 6C"', "", "stock is missing"),
        ("hands =", "# hands =", "hands is missing"),
        ("[[deal]]", "", "belongs below a [[deal]] line"),
        ("[[deal]]", "[deal]", "deal must be a list of tables"),
        ("turn = 1", "rules = {}", "rules belongs above"),
        ("opening", "openning", "did you mean opening?"),
        ("opening = 30", "opening = 31", "opening can't be 31"),
        ("opening = 30", 'opening = "30"', "opening can't be '30'"),
        ("opening = 30", "always_draw = true", "always_draw doesn't apply to romme"),
        ("seats = 2", "seats = 7", "2 to 6 seats"),
        ("[0, 80]", "[0, 80, 0]", "totals needs a number for each of 2 seats"),
        ("[0, 80]", "[0, -80]", "totals can't be -80"),
        ("[0, 80]", "[0, 500]", "the match is over"),
        ("[0, 80]", "[0, 8.5]", "totals must be a list of whole numbers"),
        ("turn = 1", "turn = true", "turn must be a whole number"),
        ("turn = 1", "turn = 3", "turn names seat 3"),
        ("dealer = 2", "dealer = 0", "dealer names seat 0"),
        ("opened = [2]", "opened = 2", "opened must be a list"),
        ("reshuffled = false", 'reshuffled = "no"', "reshuffled must be true or false"),
        ('"draw"', "1", "moves must be a list of texts"),
        (', "3C 9H KD"', "", "a hand for each of 2 seats"),
        ("9H", "1H", "'1H' in hands is no card"),
        ("9C 4D", "4D 4D", "too many copies of 4D"),
        ("9C 4D", "* * * * * *", "too many copies of the joker"),
        ("4H 5H 6H", "4H 5H 7H", "'4H 5H 7H' on the table is no meld"),
        ('"romme"', '"robber"', "robber has no pile"),
        ("turn = 1", 'seed = "abc"', "seed must be 64 hex digits"),
        ("turn = 1", f'seed = "{"1" * 64}"\nhash = "{"2" * 64}"', "the hash doesn't match"),
    ],
)
def test_a_fault_is_named(right, wrong, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        read_record(CLEAN.replace(right, wrong, 1))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("\x89PNG\0\0", "line 1 is not valid TOML"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 5000 + " = 1", "nested too deeply"),
        ("seats = " + "9" * 5000, "too long"),
        ("format = 0x" + "f" * 5000, "a number that large"),
        ('mode = "gin"\nrules = { target = 0x' + "f" * 5000 + " }", "a number that large"),
        ('mode = "gin"', "no [[deal]]"),
        ('mode = "gin"\n[[deal]]', "either hands or a seed"),
        (f'mode = "basic"\n[[deal]]\nseed = "{"0" * 64}"', "must give seats"),
        (record_text(hands=["AS"], stock=""), "the number of hands is 1"),
        (record_text("gin", hands=[TEN[0], "KD"], stock=""), "seat 2 has 1"),
        (record_text("gin", hands=TEN, stock="", table=["AD 2D 3D"]), "no melds on the table"),
        (record_text("gin", hands=TEN, stock="AS"), "too many copies of AS"),
        (record_text("basic", hands=["*", "AS"], stock=""), "too many copies of the joker"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_record_says_why(text, cause):
    with pytest.raises(BadRecord, match=re.escape(cause)):
        read_record(text)


@pytest.mark.parametrize("mode", Mode)
def test_an_export_with_no_deals_is_a_record_with_every_house_rule(mode):
    text = write_record(Rules.of(mode), 2, [])
    assert tomllib.loads(text)["rules"].keys() == game_of(mode).house_rules.keys()
    assert read_record(text).match.rules == Rules.of(mode)


def test_an_export_gives_each_deal_by_its_seed():
    seed = bytes(range(32))
    text = write_record(Rules.of(Mode.GIN), 2, [EndedDeal(1, 1, seed, ("pass",), (0, 27))])
    assert tomllib.loads(text) == {
        "format": 1,
        "mode": "gin",
        "seats": 2,
        "rules": {"target": 100, "length": "target", "most_hands": 0}
        | {"gin_bonus": 25, "undercut_bonus": 25, "oklahoma": False, "spades_double": False},
        "deal": [
            {"revision": 1, "dealer": 2, "seed": seed.hex(), "hash": seed_hash(seed)}
            | {"moves": ["pass"], "scores": [0, 27]}
        ],
    }


LINES = CLEAN.splitlines()
VALUES = [line.partition(" = ")[2] for line in LINES if " = " in line] + [
    *('""', "[]", "{}", "[[]]", "[{}]", '["", ""]', "0", "true", "nan", "1979-05-27", "07:32:00"),
    *('"gin"', '"basic"', '"robber"', "{ tapping = true }", "{ dealer_starts = true }"),
]
edits = st.tuples(st.sampled_from(range(len(LINES))), st.none() | st.sampled_from(VALUES))


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(st.lists(edits, min_size=1, max_size=3), st.just("") | st.text(max_size=4))
def test_a_mangled_record_is_replayed_or_refused_in_one_line(changes, junk):
    lines = list(LINES)
    for number, value in changes:
        lines[number] = f"{LINES[number].partition(' = ')[0]} = {value}" if value else ""
    try:
        outcome = str(replay(read_record(junk + "\n".join(lines))).match.totals)
    except BadRecord as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1
