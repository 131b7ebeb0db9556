import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.notation import read_cards, read_move, write_cards, write_move
from rummy_bot.engine.refusal import Malformed, Refusal, RuleCode
from tests.positions import at, play

WORDS = "draw take pass meld layoff swap discard knock biggin claim table done undo low / , * 0 1 2"
typed = st.lists(
    st.sampled_from([*WORDS.split(), "7H", "8h", "9♥", "10", "-1", "²", "9" * 5000])
    | st.text(max_size=3),
    max_size=5,
).map(" ".join)


def test_every_card_is_read_as_it_is_written_and_survives_pickling():
    cards = (*DECK, JOKER)
    assert read_cards(write_cards(cards)) == cards
    assert write_cards(pickle.loads(pickle.dumps(cards))) == write_cards(cards)


@pytest.mark.parametrize("text", ["th", "10h", "10♥", "♥10", "T♥\ufe0f", "❤10", "１０Ｈ", " TH,"])
def test_a_card_is_read_as_people_type_it(text):
    assert write_cards(read_cards(text)) == "TH"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("  DRAW ", "draw"),
        ("Meld 5d,JOKER,\u00a07♦", "meld 5D * 7D"),
        ("layoff joker, 2 LOW", "layoff * 2 low"),
        ("swap\t5s 1", "swap 5S 1"),
        ("table 6d 7d 8d/8d, 9d, 10d", "table 6D 7D 8D / 8D 9D TD"),
        ("claim 03", "claim 3"),
    ],
)
def test_a_move_is_read_as_people_type_it(text, written):
    assert write_move(read_move(text)) == written


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", RuleCode.UNKNOWN_MOVE),
        ("drow", RuleCode.UNKNOWN_MOVE),
        ("discard 1H", RuleCode.UNKNOWN_CARD),
        ("meld 5D6D7D", RuleCode.UNKNOWN_CARD),
        ("draw 5C", RuleCode.MALFORMED_MOVE),
        ("discard", RuleCode.MALFORMED_MOVE),
        ("discard KD KS", RuleCode.MALFORMED_MOVE),
        ("layoff 9H", RuleCode.MALFORMED_MOVE),
        ("layoff 9H -1", RuleCode.MALFORMED_MOVE),
        ("layoff 9H 1 left", RuleCode.MALFORMED_MOVE),
    ],
)
def test_what_is_no_move_is_refused_with_its_reason(text, why):
    with pytest.raises(Malformed) as caught:
        read_move(text)
    assert caught.value.code is why


DRAWN = [
    play(at("7H 8H 9H *", "3S", mode=mode, table=["4H * 6H"], opened=[1]), "draw")
    for mode in ("romme", "robber")
]


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(st.sampled_from(WORDS.split()), typed, st.sampled_from(DRAWN))
def test_any_text_is_played_or_refused(verb, rest, deal):
    try:
        move = read_move(f"{verb} {rest}")
        assert read_move(write_move(move)) == move
        deal.play(move)
    except Refusal as refusal:
        code = refusal.code
        assert code in RuleCode
