"""The vectors here are those of docs/records.md. Stored games depend on them."""

from collections import Counter

from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.notation import read_cards, write_cards
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.shuffle import cut, draw_for_seats, seat_order, seed_hash, shuffled

SEED = bytes(range(32))
PACK = Rules.of(Mode.ROMME).pack


def test_the_hash_is_of_the_seeds_bytes():
    assert seed_hash(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_one_deck_is_always_shuffled_the_same_way():
    assert write_cards(shuffled(DECK, SEED, "deal")) == (
        "8C QD 7H 3S 9D 7D TH 6S AH 2S KC 2H KH 3H 2D JH TD 5C JD 4H TC 5S 8S 4S AD 8D "
        "7S JC 5D 8H AS 6H KS 9H 4C 9S 3C TS 3D 6C JS KD QS QC 7C 4D 2C AC 6D 5H 9C QH"
    )


def test_the_romme_pack_is_always_shuffled_and_cut_the_same_way():
    pack = shuffled(PACK, SEED, "deal")
    assert write_cards(pack[:13]) == "8C 5S QD 7H 2C AS 2D QD 3S * TH 9D 7D"
    assert (cut(len(pack), SEED), repr(pack[29])) == (29, "JH")


def test_each_reshuffle_has_its_own_order():
    assert write_cards(shuffled(DECK[:6], SEED, "reshuffle 1")) == "AS 5S 2S 6S 3S 4S"
    assert write_cards(shuffled(DECK[:6], SEED, "reshuffle 2")) == "4S 2S 3S AS 6S 5S"


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled(DECK[:3], n.to_bytes(32), "deal") for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_ties_and_jokers_draw_again_for_seats():
    # The pack begins TC 6C 7C QC 3D TS, 6C JH, * 8H QH, 4S JS, TH KH.
    assert write_cards(draw_for_seats(PACK, 4, SEED)) == "TC 6C 7C QC"
    assert write_cards(draw_for_seats(PACK, 6, SEED)) == "8H 4S 7C TH 3D KH"
    for n in range(50):
        drawn = draw_for_seats(PACK, 6, n.to_bytes(32))
        assert JOKER not in drawn
        assert len({card.rank for card in drawn}) == 6


def test_the_highest_card_sits_first_with_aces_high():
    assert seat_order(read_cards("2S KH AD 9C")) == [2, 1, 3, 0]
