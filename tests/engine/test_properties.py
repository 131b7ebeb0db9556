"""What must hold at every step of random play, in every mode, under random house rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from typing import get_args

import pytest

from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import BigGin, Claim, Discard, Done, Draw, Move, Pass, Undo
from rummy_bot.engine.notation import read_move, write_move
from rummy_bot.engine.records import EndedDeal, read_record, write_record
from rummy_bot.engine.replay import replay
from rummy_bot.engine.rules import REVISION, Mode
from rummy_bot.engine.scoring import Ending
from rummy_bot.tables.changes.lengths import with_hands
from tests.engine import oracles
from tests.random_play import played_out, random_match, random_play, with_hidden_cards_exchanged

DEALS = {Mode.ROMME: 8, Mode.BASIC: 8, Mode.GIN: 10, Mode.ROBBER: 5, Mode.RUM500: 3}
DEALS[Mode.CONTRACT] = 4
every_mode = pytest.mark.parametrize("mode", Mode)


@cache
def games(mode):
    return [list(random_play(seed, mode)) for seed in range(DEALS[mode])]


def steps(mode):
    return [step for game in games(mode) for step in game]


def watchers(deal, but=-1):
    return [seat for seat in (None, *range(len(deal.hands))) if seat != but]


def test_random_play_makes_every_kind_of_move():
    made = {type(step.move) for mode in Mode for step in steps(mode)}
    assert made | {BigGin} == set(get_args(Move))


@every_mode
def test_every_card_is_always_in_exactly_one_place(mode):
    for _, _, deal in steps(mode):
        pack = sorted(deal.match.pack)
        assert sorted(sum(deal.hands, deal.stock + deal.pile + cards_in(deal.table))) == pack
        view = deal.view(deal.seat_to_move)
        others = [hand for seat, hand in enumerate(deal.hands) if seat != deal.seat_to_move]
        assert (
            sorted(sum(others, view.hand + deal.stock + view.pile + cards_in(view.table))) == pack
        )


@every_mode
def test_the_table_holds_only_melds(mode):
    melds = {(meld.cards, deal.rules) for _, _, deal in steps(mode) for meld in deal.draft.table}
    assert all(oracles.is_meld(cards, rules) for cards, rules in melds)


@every_mode
def test_undo_always_leads_back_to_a_turn_that_can_end(mode):
    for deal, _, _ in steps(mode):
        turn = deal.draft
        while allows(turn, Undo()):
            turn = turn.before
        if allows(turn, Draw()):
            turn = replace(deal, draft=turn).play(Draw()).draft
        assert any(allows(turn, end) for end in (*map(Discard, turn.hand), Done(), Pass()))


@every_mode
def test_undo_restores_the_view_from_before_the_step(mode):
    for before, move, after in steps(mode):
        if after.seat_to_move == before.seat_to_move and not isinstance(move, Draw | Undo | Claim):
            undone = after.play(Undo()).view(before.seat_to_move)
            assert replace(undone, step_count=before.step_count) == before.view(before.seat_to_move)


@every_mode
def test_a_replayed_log_gives_the_same_state(mode):
    for game in games(mode):
        deal = deal_from(game[0].before.match, game[0].before.seed)
        for _, move, after in game:
            deal = deal.play(read_move(write_move(move)))
            assert deal == after


@every_mode
def test_exchanging_two_hidden_cards_changes_no_view(mode):
    rng = Random(4)
    for deal, _, _ in steps(mode):
        seat = rng.choice(watchers(deal))
        assert with_hidden_cards_exchanged(deal, seat, rng).view(seat) == deal.view(seat)


@every_mode
def test_a_draft_and_its_undoing_change_no_other_view(mode):
    for before, move, after in steps(mode):
        if after.seat_to_move == before.seat_to_move and not isinstance(move, Draw | Claim):
            assert all(
                after.view(s) == before.view(s) for s in watchers(before, but=before.seat_to_move)
            )


@pytest.mark.parametrize("mode", [Mode.ROMME, Mode.BASIC, Mode.CONTRACT])
def test_a_claim_changes_no_other_view(mode):
    claims = [step for step in steps(mode) if isinstance(step.move, Claim)]
    assert claims
    for before, move, after in claims:
        assert all(after.view(s) == before.view(s) for s in watchers(before, but=move.seat))


@pytest.mark.parametrize("mode", [Mode.ROMME, Mode.BASIC])
def test_a_finished_turn_has_done_its_duties(mode):
    for before, _, after in steps(mode):
        if after.turn_number == before.turn_number:
            continue
        seat, rules = before.seat_to_move, before.rules
        gained = Counter(cards_in(after.table))
        gained.subtract(cards_in(before.table))
        assert gained[JOKER] >= 0
        assert all(gained[card] >= 0 for card in DECK)
        assert (seat in after.opened) == (seat in before.opened or gained.total() > 0)
        waived = not after.hands[seat] and not before.opened
        if seat in after.opened - before.opened and not waived:
            new = after.table[len(before.table) :]
            assert sum(oracles.opening_value(meld.cards, rules) for meld in new) >= rules.opening
            runs = [meld.cards for meld in new if not oracles.is_set(meld.cards)]
            threes = (cards[n : n + 3] for cards in runs for n in range(len(cards) - 2))
            assert not rules.clean_run or any(JOKER not in three for three in threes)
        if rules.must_use_pile and (taken := before.draft.taken) and taken != JOKER:
            assert gained[taken] > 0


@pytest.mark.parametrize("mode", [Mode.ROMME, Mode.BASIC, Mode.ROBBER])
def test_going_out_scores_what_the_others_hold(mode):
    endings = [game[-1] for game in games(mode) if not all(game[-1].after.hands)]
    assert endings
    for before, _, after in endings:
        rules, seat = before.rules, before.seat_to_move
        at_once = seat not in before.opened and not (rules.hand_romme_first and before.opened)
        values = [oracles.hand_value(h, rules.scoring, rules.joker_penalty) for h in after.hands]
        points = [value * (1 + at_once) for value in values]
        if rules.scoring == "collect":
            points = [sum(points) * (each == seat) for each in range(len(points))]
        assert list(after.result.score.points) == points
        assert after.result.score.ending is (Ending.HAND_ROMME if at_once else Ending.OUT)


@every_mode
def test_an_exported_match_replays_to_the_same_result(mode):
    rng = Random(5)
    match = random_match(rng, mode)
    rules = with_hands(match.rules, 2)
    match = replace(match.begin(rules, 2), dealer=1)
    ended = []
    while not match.winners:
        game = list(played_out(deal_from(match, rng.randbytes(32)), rng))
        deal, moves = game[-1].after, tuple(write_move(step.move) for step in game)
        ended.append(EndedDeal(REVISION, match.dealer, deal.seed, moves, deal.result.score.points))
        match = match.after(deal.result.score)
    played = replay(read_record(write_record(match.rules, match.seats, ended)))
    assert (played.illegal, played.match, played.deals[-1]) == (None, match, deal)
