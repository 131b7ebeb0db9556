import pickle
from collections import Counter
from functools import cache
from itertools import chain, combinations
from random import Random

import pytest

from rummy_bot.computer.regrouping import rearranging
from rummy_bot.computer.regrouping.rearranging import Rearrangement, rearrange
from rummy_bot.computer.regrouping.search import Search
from rummy_bot.engine.cards import JOKER, card_of, minus, without
from rummy_bot.engine.melds import cards_in, possible_melds, read_meld, readings
from rummy_bot.engine.notation import read_cards, write_cards
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules

PLAIN = Rules.of(Mode.ROBBER)
LIMITED = Rules.of(Mode.ROBBER, {"two_joker_limit": True})


def melds(text, rules=PLAIN):
    return tuple(read_meld(read_cards(meld), rules) for meld in text.split("/") if meld)


def rearranged(table, cards, rules=PLAIN):
    found = rearrange(melds(table, rules), read_cards(cards), rules)
    if found.melds is None:
        return "impossible" if found.impossible else "none found"
    return " / ".join(write_cards(meld.cards) for meld in found.melds)


@cache
def is_meld(cards, rules):
    try:
        return bool(readings(cards, rules))
    except Refusal:
        return False


@cache
def splits(cards, rules):
    """Brute force, with the engine as its only knowledge of melds."""
    if not cards:
        return True
    first, *rest = cards
    kin = [c for c in rest if c == JOKER or c.rank == first.rank or c.suit == first.suit]
    return any(
        is_meld((first, *others), rules) and splits(minus(tuple(rest), others), rules)
        for size in range(2, len(kin) + 1)
        for others in set(combinations(kin, size))
    )


def fewest_changed(table, cards, rules):
    for size in range(len(table) + 1):
        for robbed in combinations(table, size):
            if splits(tuple(sorted(cards_in(robbed) + cards)), rules):
                return size
    return None


def small_position(rng, rules, most_cards=5):
    """A few melds and loose cards from neighbouring ranks, so that they bear on each other."""
    low, suits = rng.choice((1, 5, 10, 11)), range(rng.choice((2, 3, 4)))
    ranks = range(low, low + rng.choice((3, 4, 6)))
    pack = [card_of(rank, suit) for rank in ranks for suit in suits] * 2
    pack, table = (*pack, *[JOKER] * rng.choice((0, 1, 2, 4, 6))), []
    for _ in range(rng.randint(0, 3)):
        if options := [meld for meld in possible_melds(pack, rules) if len(meld.cards) < 5]:
            table.append(rng.choice(options))
            pack = minus(pack, table[-1].cards)
    return tuple(table), tuple(rng.sample(pack, min(len(pack), rng.randint(1, most_cards))))


@pytest.mark.parametrize("rules", [PLAIN, LIMITED])
def test_rearranging_agrees_with_brute_force_and_changes_fewest_melds(rules):
    rng, outcomes = Random(1), Counter()
    for _ in range(500):
        table, cards = small_position(rng, rules)
        found, fewest = rearrange(table, cards, rules), fewest_changed(table, cards, rules)
        outcomes[fewest] += 1
        if fewest is None:
            assert found == Rearrangement(None, impossible=True), (table, cards)
        else:
            assert sorted(cards_in(found.melds)) == sorted(cards_in(table) + cards)
            assert all(read_meld(meld.cards, rules) == meld for meld in found.melds)
            assert len(without(table, found.melds)) == fewest, (table, cards)
    assert outcomes.keys() == {None, 0, 1, 2, 3}


@pytest.mark.parametrize("rules", [PLAIN, LIMITED])
def test_the_unlimited_search_with_spare_cards_agrees_with_brute_force(rules):
    rng = Random(2)
    for _ in range(400):
        table, (card, *spare) = small_position(rng, rules)
        due = (*cards_in(table), card)
        helpers = chain(*(combinations(spare, size) for size in range(len(spare) + 1)))
        possible = any(splits(tuple(sorted(due + each)), rules) for each in helpers)
        found = Search(rules, 10**6).find(rearranging.bare(table), (card,), tuple(spare))
        assert (found is not None) == possible, (table, card, spare)
        if found:
            assert all(is_meld(meld, rules) for meld in found)
            assert not without(due, chain(*found))
            assert not without(chain(*found), (*due, *spare))


@pytest.mark.parametrize(
    ("table", "cards", "expected"),
    [
        ("", "", ""),
        ("", "KS KH KD", "KS KH KD"),
        ("3H 4H 5H 6H 7H 8H / 9S 9H 9D", "9H", "3H 4H 5H 6H 7H 8H 9H / 9S 9H 9D"),
        ("4D 5D 6D 7D 8D / 9S 9H 9D", "6D", "4D 5D 6D / 9S 9H 9D / 6D 7D 8D"),
        ("2S 3S 4S / JH QH KH AH", "AS AD", "2S 3S 4S / JH QH KH / AS AH AD"),
        ("5S * 7S / 2H 2D 2C", "6S KH KD", "5S 6S 7S / 2H 2D 2C / KH KD *"),
        ("* 5S 6S", "7S", "* 5S 6S 7S"),
        ("QS KS AS", "2S", "impossible"),
        ("9S 9H 9D 9C", "*", "impossible"),
        ("9S 9H 9D 9C", "* *", "9D 9C * / 9S 9H *"),
        ("", "9D * *", "impossible"),
    ],
)
def test_known_positions(table, cards, expected):
    assert rearranged(table, cards) == expected


def test_the_two_joker_limit_is_kept():
    assert rearranged("5D * * 8D", "*") == "5D * * 8D *"
    assert rearranged("5D * * 8D", "*", LIMITED) == "impossible"


def test_a_fourteenth_card_splits_the_run():
    found = rearrange(melds("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"), read_cards("AS"), PLAIN)
    assert len(found.melds) == 2
    assert len(cards_in(found.melds)) == 14


def test_untouched_melds_keep_their_numbers_among_thirty():
    runs = [f"{a}{s} {b}{s} {c}{s}" for a, b, c in ("234", "567", "89T", "JQK") for s in "SHDC"]
    sets = [f"{rank}S {rank}H {rank}D" for rank in "A23456789TJQK"]
    table = melds("/".join([*runs, *sets, "2C 3C *"]))
    found = rearrange(table, read_cards("AS AH"), PLAIN).melds
    assert sorted(cards_in(found)) == sorted(cards_in(table) + read_cards("AS AH"))
    assert sum(old != new for old, new in zip(table, found, strict=False)) <= 2


def test_running_out_of_steps_is_not_called_impossible(monkeypatch):
    position = ("4D 5D 6D 7D 8D", "6D")
    monkeypatch.setattr(rearranging, "_FEWEST_STEPS", 0)
    assert rearranged(*position) == "4D 5D 6D / 6D 7D 8D"
    monkeypatch.setattr(rearranging, "_SEARCH_STEPS", 1)
    assert rearranged(*position) == "none found"


def test_sparing_puts_back_melds_that_were_changed_for_nothing():
    old = rearranging.bare(melds("2S 3S 4S / 2H 3H 4H / 2D 3D 4D / 9S 9H 9D"))
    found = rearranging.bare(melds("2S 2H 2D / 3S 3H 3D / 4S 4H 4D / 9S 9H 9D 9C"))
    better = rearranging.sparing(old, read_cards("9C"), found, PLAIN, 100)
    assert set(better) == {*old[:3], found[3]}


def test_an_answer_can_come_back_from_another_process():
    found = rearrange(melds("4D 5D 6D"), read_cards("*"), PLAIN)
    assert pickle.loads(pickle.dumps(found)) == found
