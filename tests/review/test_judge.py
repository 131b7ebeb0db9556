from dataclasses import replace
from itertools import islice, takewhile
from random import Random

import pytest

from rummy_bot.engine.cards import without
from rummy_bot.engine.modes import step
from rummy_bot.engine.notation import read_move, write_move
from rummy_bot.engine.rules import Mode
from rummy_bot.review import playouts
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.coaching.reasons import ReasonKind
from rummy_bot.review.decisions import decisions
from rummy_bot.review.judge import glance, review_hand
from rummy_bot.review.judgement import Grade, Judgement, as_json, from_json
from rummy_bot.review.replay import frame_of
from rummy_bot.review.turns import turns_of
from rummy_bot.review.unseen import Unseen
from tests.positions import at, hand, play
from tests.random_play import random_play

STOCK = "KC 2D 9D 5S JC 6D 8C QH"
GIN = "7H 8H 9H KS KH KD 2C 3C 4C QD", "6S 5H QS QC 3D 9S TS JD AD 2S"
LITTLE = 2_000
UNJUDGED = Judgement((None,), (), None)


def moves_of(text):
    return tuple(read_move(move) for move in text.split(";"))


def judged(deal, moves, seat=0, **options):
    return review_hand(deal, moves_of(moves), seat, work=options.pop("work", LITTLE), **options)


def reviewed(deal, moves, **options):
    return judged(deal, moves, **options).mistakes


def written(moves):
    return "; ".join(map(write_move, moves))


def test_not_going_out_is_a_certain_mistake():
    deal = at("7H 8H 9H", "3S 9S KD", stock=STOCK, opened=[1])
    [mistake] = reviewed(deal, "draw; discard 9H")
    assert (mistake.certain, mistake.reason.why, mistake.at) == (True, ReasonKind.GOES_OUT, 1)
    assert written(mistake.played) == "draw; discard 9H"
    assert written(mistake.better) == "draw; meld 7H 8H 9H; discard KC"
    assert from_json(as_json(mistake)) == mistake


def test_passing_over_the_card_that_goes_out_is_a_mistake_even_if_the_draw_was_lucky():
    deal = at("7H 8H", "3S 9S KD", stock=f"6H {STOCK}", pile="9H", opened=[1, 2])
    [mistake] = reviewed(deal, "draw; meld 6H 7H 8H")
    assert (mistake.certain, mistake.at) == (True, 0)
    assert written(mistake.better) == "take; meld 7H 8H 9H"


def test_going_out_is_no_mistake_and_neither_is_a_step_that_was_undone():
    deal = at("7H 8H 9H", "3S 9S KD", stock=STOCK, pile="2C", opened=[1])
    assert judged(deal, "take; undo; draw; meld 7H 8H 9H; discard KC") == Judgement(
        (Grade.BEST,), (), 100
    )


def test_going_out_is_not_asked_for_where_it_would_lose_the_match():
    hands = "7H 8H 9H", "3S 9S KD", "2S 4D"
    deal = at(*hands, stock=STOCK, opened=[1], totals=[400, 499, 0])
    assert not any(mistake.certain for mistake in reviewed(deal, "draw; discard KC"))


@pytest.mark.parametrize(
    ("drawn", "move", "why", "certain"),
    [
        ("5C", "discard KD", ReasonKind.GIN, True),
        # Ten melded cards may still become Big Gin.
        ("5C", "discard QD", ReasonKind.GIN, False),
        ("AC", "knock AC", ReasonKind.GIN, True),
    ],
)
def test_missing_gin(drawn, move, why, certain):
    mine = GIN[0] if move != "knock AC" else GIN[0].replace("QD", "8D")
    deal = at(mine, GIN[1], mode="gin", stock=f"{drawn} {STOCK}")
    [mistake] = reviewed(deal, f"draw; {move}", work=20_000)
    assert (mistake.reason.why, mistake.certain) == (why, certain)


def test_gin_in_place_of_big_gin_costs_the_difference_of_the_bonuses():
    deal = at(GIN[0].replace("QD", "5C"), GIN[1], mode="gin", stock=STOCK)
    [mistake] = reviewed(deal, "draw; knock KC")
    assert (written(mistake.better), mistake.loss, mistake.certain) == ("draw; biggin", 6, True)


def test_robbing_the_table_to_go_out_is_found():
    table = ["4H 5H 6H 7H"]
    deal = at("7S 7C", "KS 2C", mode="robber", table=table, stock="", opened=[1, 2])
    [mistake] = reviewed(deal, "done")
    assert mistake.certain
    assert play(deal, written(mistake.better)).result.score.winners == (0,)


def test_a_discarded_joker_is_an_estimated_mistake():
    deal = at("7H 8H 2S * 4D", "3S 9S KD 5D", stock=STOCK, opened=[1, 2], table=["QS QD QC"])
    [mistake] = reviewed(deal, "draw; discard *", work=3_000)
    assert (mistake.certain, mistake.reason.why) == (False, ReasonKind.JOKER_THROWN)


def test_a_turn_that_the_computer_played_is_not_reviewed():
    deal = at("7H 8H 9H", "3S 9S KD", stock=STOCK, opened=[1])
    assert judged(deal, "draw; discard 9H", not_theirs={1}) == UNJUDGED


def test_a_seat_that_made_no_move_has_no_accuracy():
    deal = at("7H 8H 9H", "3S 9S KD", stock=STOCK, opened=[1])
    assert judged(deal, "draw; meld 7H 8H 9H; discard KC", seat=1) == Judgement((), (), None)


def test_a_suspect_earns_no_grade_without_playouts():
    deal = at("7H 8H 2S * 4D", "3S 9S KD 5D", stock=STOCK, opened=[1, 2], table=["QS QD QC"])
    assert glance(deal, moves_of("draw; discard *"), 0) == UNJUDGED
    assert judged(deal, "draw; discard *", work=0) == UNJUDGED


def test_a_broken_meld_is_named_with_its_cards():
    deal = at(
        GIN[0].replace("4C QD", "8D QD"),
        GIN[1],
        mode="gin",
        stock=f"AH 4D 7C {STOCK}",
    )
    judgement = judged(deal, "draw; discard KH", work=6_000)
    [mistake] = judgement.mistakes
    assert mistake.reason.facts == {"card": hand("KH"), "meld": hand("KS KH KD")}
    assert from_json(as_json(mistake)) == mistake
    assert judgement.accuracy < 70


def test_a_draft_is_not_judged():
    deal = at("7H 8H 9H TH", "3S 9S KD", stock=STOCK, opened=[1])
    assert judged(deal, "draw; meld 7H 8H 9H") == UNJUDGED


def exchanged(steps, chance):
    """The first deal with the cards mixed up that seat 0 hasn't seen by the last."""
    first, last = steps[0].before, steps[-1].after
    undrawn = len(last.stock)
    kept = [
        without(first.hands[seat], without(first.hands[seat], last.hands[seat]))
        for seat in range(len(first.hands))
    ]
    # A card in a step that was undone must stay too, or the moves would no longer be legal.
    shown = [card for step in steps for event in step.after.draft.events for card in event.cards]
    shown += [card for event in last.history for card in event.cards]
    hidden = [() if seat == 0 else without(cards, shown) for seat, cards in enumerate(kept)]
    pool = [*(card for cards in hidden for card in cards), *last.stock]
    chance.shuffle(pool)
    hands = tuple(
        tuple(sorted((*without(cards, gone), *(pool.pop() for _ in gone))))
        for cards, gone in zip(first.hands, hidden, strict=True)
    )
    return replace(
        first,
        hands=hands,
        stock=(*first.stock[: len(first.stock) - undrawn], *pool),
        draft=replace(first.draft, hand=hands[first.draft.seat]),
        seed=chance.randbytes(32),
    )


@pytest.mark.parametrize("mode", Mode)
def test_exchanging_unseen_cards_changes_no_playout(mode, monkeypatch):
    outcomes, outcome = [], playouts.outcome

    def noted(deal, seat):
        outcomes.append(outcome(deal, seat))
        return outcomes[-1]

    monkeypatch.setattr(playouts, "outcome", noted)
    for seed in range(20):
        steps = list(takewhile(lambda step: step.before.turn_number < 14, random_play(seed, mode)))
        first, last, moves = steps[0].before, steps[-1].after, tuple(step.move for step in steps)
        if last.result or last.reshuffles_left != first.reshuffles_left:
            continue
        found = review_hand(first, moves, 0, work=2_000), [*outcomes]
        if outcomes:
            break
    other = exchanged(steps, Random(1))
    assert other.hands != first.hands
    outcomes.clear()
    assert (review_hand(other, moves, 0, work=2_000), outcomes) == found
    assert outcomes


def test_exchanging_unseen_cards_changes_no_mistake():
    def with_hidden(theirs, stock):
        deal = at("7H 8H 2S * 4D", theirs, stock=f"KC {stock}", opened=[1, 2], table=["QS QD QC"])
        return reviewed(deal, "draw; discard *", work=3_000)

    mistakes = with_hidden("3S 9S KD 5D", "2D 9H 6H 8C 7C JS")
    assert mistakes
    assert mistakes == with_hidden("QH 9H 6H 2D", "3S AS * 8C 5D KD")


@pytest.mark.parametrize("mode", Mode)
def test_samples_agree_with_all_that_the_seat_has_seen(mode):
    for seed in range(2):
        steps = list(islice(random_play(seed, mode), 160))
        turns = [
            turn for turn in turns_of(steps[0].before, [s.move for s in steps]) if not turn.seat
        ]
        for decision in [each for turn in turns for each in decisions(turn)][::3]:
            deal, unseen = decision.deal, Unseen(decision.deal)
            sample = unseen.sample(Random(seed))
            assert sample.view(0) == deal.view(0)
            assert sorted(sum(sample.hands, sample.stock)) == sorted(sum(deal.hands, deal.stock))
            for seat, clues in unseen.clues.items():
                assert not without(clues.known, deal.hands[seat])
                assert not without(clues.known, sample.hands[seat])


def test_after_a_reshuffle_the_stock_is_sampled_from_the_old_pile():
    deal = at("7H 2S", "3S 9S", stock="KC", pile="4D 5D 6D")
    deal = play(deal, "draw; discard KC")
    assert hand("4D 5D 6D") == tuple(sorted(Unseen(deal).sample(Random(1)).stock))


@pytest.mark.parametrize("mode", Mode)
def test_every_better_line_is_legal_under_any_house_rules(mode):
    steps = list(islice(random_play(5, mode), 150))
    moves = tuple(step.move for step in steps)
    judgement = review_hand(steps[0].before, moves, 1, work=2_500)
    for each in turns_of(steps[0].before, moves):
        named = judgement.mistake_in(each.number) if each.seat == 1 else None
        frame = frame_of(each, 1, named)
        assert frame.view.hand == frame.hands[1]
    for mistake in judgement.mistakes:
        turn = steps[mistake.at].before.turn_number
        start = next(step.before for step in steps if step.before.turn_number == turn)
        assert play(start, written(mistake.played)).turn_number == turn + 1
        assert play(start, written(mistake.better)).view(1) != start.view(1)


def test_a_card_of_the_contract_is_worth_more_the_larger_the_contract_is():
    def cost(hands_scored, card):
        deal = at("4H 5H 6H 9S 9D 9C *", "3S 8S KD", stock=STOCK, mode="contract")
        deal = play(replace(deal, match=replace(deal.match, hands_scored=hands_scored)), "draw")
        deal = replace(deal, draft=replace(deal.draft, hands_scored=hands_scored))
        turns = [step(deal.draft, read_move(f"discard {each}")) for each in ("KC", card)]
        kept, thrown = coach_of(Mode.CONTRACT).worths(deal.view(0), turns)
        return kept - thrown

    set_and_run, three_runs = 1, 6
    assert 0 < cost(set_and_run, "5H") < cost(three_runs, "5H") < cost(three_runs, "*")


def test_a_cost_is_lowered_where_the_guessed_hands_overstate_it(monkeypatch):
    deal, coach = at("7H 8H 9H", "3S 9S KD", stock=STOCK, opened=[1]), coach_of(Mode.ROMME)
    [whole] = reviewed(deal, "draw; discard 9H")
    monkeypatch.setattr(coach, "CALIBRATION", coach.CALIBRATION._replace(true_share=0.5))
    [half] = reviewed(deal, "draw; discard 9H")
    assert half.loss == pytest.approx(whole.loss / 2, abs=1)
    assert half.loss < whole.loss
