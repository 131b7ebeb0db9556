"""What holds for every mode and level."""

from dataclasses import replace
from functools import cache
from itertools import islice, product
from random import Random

import pytest

from rummy_bot.arena import Contender, play_turn
from rummy_bot.computer import players, romme
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Discard, Draw
from rummy_bot.engine.rules import Mode
from tests.positions import at, hand, play
from tests.random_play import random_match, random_play, with_hidden_cards_exchanged

EVERY_COMPUTER = pytest.mark.parametrize(("mode", "level"), list(product(Mode, Level)))


def turns(mode, level, seed):
    """The deal before each turn of a hand between computers, and at its end."""
    rng = Random(f"{mode} {level} {seed}")
    deal = deal_from(random_match(rng, mode), rng.randbytes(32))
    yield deal
    while not deal.result:
        deal = play_turn(deal, [Contender.at(level)] * deal.match.seats)
        yield deal


@cache
def drafts(mode):
    """Turns that somebody left at any point, sensible or not."""
    games = (islice(random_play(seed, mode), 0, 100, 5) for seed in range(3))
    return [step.before for game in games for step in game]


def finishes(deal, choose):
    """Whether asking again and again ends the turn. An illegal move raises."""
    number = deal.turn_number
    for _ in range(60):
        for move in choose(deal.view(deal.seat_to_move)):
            deal = deal.play(move)
        if deal.turn_number > number:
            return True
    return False


@EVERY_COMPUTER
def test_computers_play_hands_to_the_end_under_random_house_rules(mode, level):
    for seed in range(2):
        *_, last = islice(turns(mode, level, seed), 2_000)
        assert last.result


@EVERY_COMPUTER
def test_exchanging_unseen_cards_changes_no_decision(mode, level):
    rng = Random(0)
    for deal in islice(turns(mode, level, "hidden"), 16):
        if deal.result:
            break
        for seat in deal.claimants:
            other = with_hidden_cards_exchanged(deal, seat, rng)
            claims = [players.wants_claim(each.view(seat), level) for each in (deal, other)]
            assert claims[0] == claims[1]
        seat, number = deal.seat_to_move, deal.turn_number
        while deal.turn_number == number:
            other = deal
            for _ in range(10):
                other = with_hidden_cards_exchanged(other, seat, rng)
            moves = players.choose(deal.view(seat), level)
            assert players.choose(other.view(seat), level) == moves
            for move in moves:
                deal = deal.play(move)


@EVERY_COMPUTER
def test_a_computer_finishes_a_turn_that_somebody_else_began(mode, level):
    for deal in islice(drafts(mode), 0, None, 3):
        assert finishes(deal, lambda view: players.choose(view, level))


@pytest.mark.parametrize("mode", Mode)
def test_following_suggest_finishes_any_turn(mode):
    for deal in drafts(mode):
        assert finishes(deal, lambda view: players.advise(view).moves)


@pytest.mark.parametrize("mode", Mode)
def test_plain_moves_finish_any_turn(mode):
    for deal in drafts(mode):
        assert finishes(deal, players.plain_moves)


def test_a_computer_that_fails_is_logged_without_its_cards(monkeypatch, caplog, errors_logged):
    def fail(view, level):
        raise ValueError(f"holding {view.hand}")

    monkeypatch.setattr(romme, "choose", fail)
    deal = at("7H 4S KD", "3S 9H", pile="2C")
    _, moves = play_out(deal, lambda view: players.choose_safely(view, Level.HARD))
    assert moves == (Draw(), Discard(*hand("KD")))
    assert "ValueError" in caplog.text
    assert "7H" not in caplog.text
    errors_logged.clear()


@pytest.mark.parametrize("moves", [(), (Discard(*hand("AC")),), (Draw(),)])
def test_a_plain_move_stands_in_for_an_illegal_one(monkeypatch, caplog, errors_logged, moves):
    monkeypatch.setattr(romme, "choose", lambda view, level: moves)
    view = play(at("7H 4S KD", "3S 9H", pile="2C"), "draw").view(0)
    assert players.choose_safely(view, Level.EASY) == (Discard(*hand("KD")),)
    assert "illegal" in caplog.text
    errors_logged.clear()


@pytest.mark.parametrize("level", Level)
def test_nobody_claims_what_is_not_on_offer(level):
    view = at("7H 4S", "3S 9H", "2D 2H", pile="*", tapping=True).view(1)
    assert players.wants_claim(view, level)
    assert not players.wants_claim(replace(view, may_claim=False), level)
