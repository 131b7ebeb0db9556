"""Seeded nonsense for the reader. Work is counted in function calls, and not timed."""

import cProfile
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

import pytest

from cogs.tables.screens.vocabulary import vocabulary
from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.moves import Discard, Knock
from rummy_bot.engine.notation import write_cards
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.tables.limits import LONGEST_TYPED_MOVE
from rummy_bot.tables.player.finishing import best_melds
from rummy_bot.tables.player.offers import bench_offers, offers_for
from rummy_bot.tables.player.selection import Workbench
from rummy_bot.tables.player.typed.reading import completions, read_typed
from tests.positions import at, code_of, play
from tests.random_play import random_play

MOST_CALLS = 250_000
VERBS = ["meld", "lay off", "swap", "table", "lay", "put", "take", "undo", "anlegen", "legen", ""]
FINAL = ["discard", "knock", "gin", "x", "klopfen", "pile", "ab", "draw", "done", "sort"]
WORDS = [
    *"a23459jqkdshc♠*/-,(10²ﷺ\u200b\u0301",
    *("10", "as", "joker", "kings", "two", "fours", "A-Kh", "2-9", "5-7d", "Herz", "Dame", "7d"),
    *("kd", "to", "on", "the", "cards", "low", "from", "999999", "joker as the 5h", "by suit"),
]
EXPLOSIVE = "meld K Q 4 / " + " / ".join([" ".join(["A-Kh"] * 14)] * 8)


def huge_robber_hand():
    table = [f"{rank}S {rank}H {rank}D" for rank in "A23456789TJQK"]
    hand = [*DECK, *(card for card in DECK if card.suit == 3), JOKER, JOKER]
    return at(
        write_cards(hand[:-5] + hand[-2:]), "JC", mode="robber", table=table, opened=[1], stock="QC"
    ).view(0)


@cache
def views():
    found = [huge_robber_hand()]
    for mode in Mode:
        deals = [step.after for step in islice(random_play(1, mode), 48)]
        found += [deal.view(deal.seat_to_move or 0) for deal in deals[::11]]
        found.append(deals[-1].view(1))
    return found


def nonsense(chance, verbs):
    """A few words in any order, or a short phrase repeated up to the limit."""
    words = chance.choices(WORDS, k=chance.choice((0, 1, 1, 2, 2, 3, 5)))
    words += chance.choices([*verbs, ";"], k=chance.choice((0, 0, 0, 2)))
    phrase = "".join(word + chance.choice((" ", " ", " ", "")) for word in words)
    return f"{chance.choice(verbs)} {phrase * chance.choice((1, 1, 1, 3, 12, 600))}"[
        :LONGEST_TYPED_MOVE
    ]


def calls_of(function, *arguments):
    with cProfile.Profile() as profile, suppress(Refusal):
        function(*arguments)
    return sum(entry.callcount for entry in profile.getstats())


def test_a_text_with_countless_readings_is_refused_after_little_work():
    view, words = play(at("KS KH KD QS QH QD 4S 4H 4D", "2S"), "draw").view(0), vocabulary("en")
    assert code_of(read_typed, EXPLOSIVE, view, words) == "too_many_readings"
    assert calls_of(read_typed, EXPLOSIVE, view, words) < MOST_CALLS
    assert calls_of(completions, view, EXPLOSIVE, words, 25) < MOST_CALLS


@pytest.mark.parametrize("language", ["en", "de"])
def test_nonsense_raises_only_refusals_and_costs_little(language):
    chance, words = Random(language), vocabulary(language)
    for view in views():
        for text in (nonsense(chance, VERBS + FINAL) for _ in range(3)):
            assert calls_of(read_typed, text, view, words) < MOST_CALLS, text
            assert calls_of(completions, view, text, words, 25) < MOST_CALLS, text


def test_no_text_discards_or_knocks_without_a_word_that_asks_for_it():
    chance, played = Random(0), []
    for view in views():
        for _ in range(30):
            # After a semicolon, "k" would be the short form of "knock".
            text = nonsense(chance, VERBS[:-1])[:40].replace(";", ",")
            with suppress(Refusal):
                played += read_typed(text, view, vocabulary("en")).moves
    assert len(played) > 50
    assert not [move for move in played if isinstance(move, Discard | Knock)]


@pytest.mark.parametrize("count", [0, 1, 3, 15, 40])
def test_the_searches_behind_the_buttons_cost_little_with_a_huge_hand(count):
    turn = huge_robber_hand().draft
    selected = tuple(Random(count).sample(turn.hand, count))
    bench = Workbench(turn, turn.table).lifted({0, 4, 8})

    def panel():
        offers_for(turn, selected, tuple(meld.cards for meld in best_melds(turn)))

    assert calls_of(panel) < MOST_CALLS
    assert calls_of(bench_offers, bench, selected) < MOST_CALLS
