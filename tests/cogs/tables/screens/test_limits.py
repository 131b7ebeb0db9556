"""Messages over random play: inside Discord's limits, and blind to what a seat may not see."""

from dataclasses import replace
from random import Random

import pytest

from cogs.tables.panel.screen import Viewer, panel_screen
from cogs.tables.panel.state import Page, PanelState
from cogs.tables.screens.board import board
from cogs.tables.screens.summary import summary
from rummy_bot.engine.moves import Claim, Draw
from rummy_bot.engine.rules import Mode, Rules, game_of
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options, Player, Table
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.people import walk
from tests.positions import at, play
from tests.random_play import random_play, with_hidden_cards_exchanged

LONGEST_NAME = "_" * 32


def table_at(deal):
    seats = range(len(deal.hands))
    players = tuple(Player(s + 1, s + 1, LONGEST_NAME, "en", seat=s, began=True) for s in seats)
    options = Options(deal.rules, len(seats), trophy="*" * 60)
    table = Table(2**62, 1, 2, None, "BCDFGH", 1, "en", options, players, 0, 0, 0)
    scores = (deal.result.score,) if deal.result else ()
    cards = deal.rules.pack[: len(seats)]
    return replace(
        table, status=Status.PLAYING, hand_number=1, deal=deal, scores=scores, seat_cards=cards
    )


def seen_by(seat, deal, language="en", spelt=False, **state):
    """The seat's panel, or for None the public table."""
    words = words_in(language)
    seen = table_view(table_at(deal), None if seat is None else seat + 1)
    if seat is None:
        return board(words, replace(seen, seed_hash="0" * 64))
    viewer = Viewer(words, Settings(cards_as_words=spelt), expired=spelt)
    return panel_screen(viewer, seen, PanelState(**state))


def some_steps(seed, mode, chance):
    """Steps from all through a deal, its last among them."""
    *steps, last = random_play(seed, mode)
    return [*chance.sample(steps, min(40, len(steps))), last]


def assert_within_limits(screen):
    parts = list(walk(screen.parts))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for part in parts:
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 5
        values = [option["value"] for option in part.get("options", [])]
        assert len(values) == len(set(values)) <= 25
        assert all(len(value) <= 100 for value in values)
        assert all(len(item["description"]) <= 1024 for item in part.get("items", []))


@pytest.mark.parametrize("mode", Mode)
def test_no_hidden_card_draft_or_claim_changes_another_seats_pictures_or_buttons(mode):
    chance = Random(mode)
    for seed in range(3):
        for before, move, after in some_steps(seed, mode, chance):
            if after.result:
                continue
            mover = move.seat if isinstance(move, Claim) else before.seat_to_move
            seat = chance.choice([None, *(s for s in range(len(after.hands)) if s != mover)])
            shown = seen_by(seat, after)
            assert shown == seen_by(seat, with_hidden_cards_exchanged(after, seat, chance))
            if move != Draw() and after.turn_number == before.turn_number:
                assert shown == seen_by(seat, before)


@pytest.mark.parametrize("mode", Mode)
def test_every_message_of_random_play_is_within_discords_limits(mode):
    chance = Random(mode)
    for seed in range(3):
        for _, _, deal in some_steps(seed, mode, chance):
            language, page = chance.choice(LANGUAGES), chance.choice(list(Page))
            assert_within_limits(seen_by(deal.draft.seat, deal, language, page=page))
        seen = table_view(table_at(deal))
        assert_within_limits(summary(words_in(language), seen, seen.ended))


RUNS = [" ".join(r + s for r in ranks) for s in "SHDC" for ranks in ("A23", "456", "789", "TJQ")]
DECK = " ".join(rank + suit for suit in "SHDC" for rank in "A23456789TJQK")
LARGEST = {
    "a hand of the whole pack": at(f"{DECK} {DECK} * * * * *", "*", mode="robber", stock=""),
    "32 melds": at(
        "* KS", *["KS", "KH", "KH", "KD", "KD"], mode="robber", stock="", table=RUNS * 2
    ),
    "two runs of 13": at("*", "*", mode="robber", stock="", table=[DECK[:38], DECK[-38:]]),
    "a pile of 104": at(*"******", stock="", pile=f"{DECK} {DECK}"),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("position", LARGEST)
async def test_the_largest_positions_are_within_discords_limits(position, language):
    for seat, page in [(None, Page.HAND), *((0, page) for page in Page)]:
        screen = seen_by(seat, LARGEST[position], language, page=page)
        assert_within_limits(screen)
        assert_within_limits(seen_by(seat, LARGEST[position], language, spelt=True, page=page))
        if page is Page.HAND:
            assert all(data.startswith(b"\x89PNG") for _, data in screen.uploads())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_round_and_summary_are_within_discords_limits(language):
    hands = [" ".join(RUNS[n : n + 4]) + " *" for n in (0, 4, 8, 12, 0, 4)]
    deal = at(*hands, stock="KS KS KH KH KD KD KC", opened=[1, 2, 3, 4, 5, 6], length="hand")
    for seat in range(5):
        melds = "; ".join(f"meld {run}" for run in (RUNS * 2)[4 * seat : 4 * seat + 4])
        deal = play(deal, f"draw; {melds}; discard *")
    for seat in (None, 5):
        assert_within_limits(seen_by(seat, deal, language))
    melds = "; ".join(f"meld {run}" for run in RUNS[4:8])
    seen = table_view(table_at(play(deal, f"draw; {melds}; layoff * 1; discard KD")))
    assert_within_limits(summary(words_in(language), seen, seen.ended))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", [Mode.ROMME, Mode.BASIC])
def test_the_rules_with_every_house_rule_are_within_discords_limits(mode, language):
    switches = {
        name: True for name, rule in game_of(mode).house_rules.items() if rule.default is False
    }
    rules = Rules.of(mode, switches | {"jokers": 2, "opening": 30, "must_use_pile": True})
    deal = at("KS", "KH", mode=mode.value, rules=rules.spelt_out())
    assert_within_limits(seen_by(0, deal, language, page=Page.RULES))
