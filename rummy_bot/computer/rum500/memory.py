"""What Hard knows of the other hands, and how long it expects the hand to last."""

from math import exp, inf
from typing import NamedTuple

from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.rum500.plays import POINTS, fits_of
from rummy_bot.engine.cards import Card, without
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.view import SeatView

# By the number of cards in a hand, roughly the chance that it goes out in one turn.
_GOES_OUT = (0.5, 0.25, 0.17, 0.12, 0.07, 0.05, 0.03, 0.02, 0.01)
_SHED_A_TURN = 0.6  # cards
_DRAWS_A_TURN = 0.75
_FAR_AHEAD = 12  # turns


class Memory(NamedTuple):
    """Lists are by a card's number."""

    stock: int
    unseen: int
    draws: list[float]  # the chance that it is the next card drawn
    # The next player:
    picked_up: int  # taken from the pile, and not played or discarded since
    holds: list[float]  # the chance that they have it
    passed: int  # cards of the pile that they left lying in their last turn
    next_cards: int
    # The mean of the other players:
    their_cards: float
    their_points: float
    # This seat:
    again: float  # the chance of another turn
    twice: float  # of two more
    turns: float  # expected after this one
    time: float  # the same, from 0 for none to 1 for plenty
    # The match, if the hand ended now:
    my_total: int  # but for the cards in the hand
    best_other_total: float
    match_ends_at: float


def picked_up(view: SeatView) -> list[list[Card]]:
    """By seat, the cards that everyone saw go into that hand and not leave it."""
    known: list[list[Card]] = [[] for _ in range(view.seats)]
    for seat, kind, cards, _ in view.history:
        if kind is EventKind.TAKE:
            known[seat] += cards
        elif known[seat] and kind is not EventKind.TURN_UP:
            known[seat] = list(without(known[seat], cards))
    return known


def recall(view: SeatView) -> Memory:
    assert view.seat is not None
    others = [(view.seat + ahead) % view.seats for ahead in range(1, view.seats)]
    known, following = picked_up(view), others[0]
    seen = (*view.hand, *view.pile, *cards_in(view.table), *(c for s in others for c in known[s]))
    unseen = Held.of(without(view.match.pack, seen))
    draws = [0.0] * 64
    for card in (*each_card(unseen.once), *each_card(unseen.twice)):
        draws[card] += 1 / unseen.size
    mean = sum(draws[card] * POINTS[card] for card in each_card(unseen.once))
    held = {
        seat: sum(POINTS[c] for c in known[seat]) + (view.counts[seat] - len(known[seat])) * mean
        for seat in others
    }
    totals = [total + laid for total, laid in zip(view.match.totals, view.laid, strict=True)]
    target = view.rules.target if view.rules.length == "target" else inf
    passed, would_have_laid = _last_turn(view, following)
    holds = _holds(draws, would_have_laid, view.counts[following] - len(known[following]))
    chances = _chances_of_turns(view.stock, [view.counts[seat] for seat in others])
    return Memory(
        stock=view.stock,
        unseen=unseen.once,
        draws=draws,
        picked_up=Held.of(known[following]).once,
        holds=holds,
        passed=passed,
        next_cards=view.counts[following],
        their_cards=sum(view.counts[seat] for seat in others) / len(others),
        their_points=sum(held.values()) / len(others),
        again=chances[0],
        twice=chances[1],
        turns=sum(chances),
        time=1 - exp(-sum(chances) / 4),
        my_total=totals[view.seat],
        best_other_total=max(totals[seat] - held[seat] for seat in others),
        match_ends_at=-inf if view.match.hands_left == 1 else target,
    )


def _last_turn(view: SeatView, seat: int) -> tuple[int, int]:
    """The cards that the seat left in the pile, and those that it could have laid off."""
    since = Held.of(view.draft.played if view.draft else ()).once
    for event in reversed(view.history):
        since |= Held.of(event.cards).once
        if event.seat == seat and event.kind is EventKind.DISCARD:
            unchanged = tuple(m for m in view.table if not Held.of(m.cards).once & since)
            return Held.of(view.pile).once & ~since, fits_of(unchanged).cards
    return 0, 0


def _holds(draws: list[float], unlikely: int, hidden: int) -> list[float]:
    weights = list(draws)
    for card in each_card(unlikely):
        weights[card] /= 10
    scale = hidden / (sum(weights) or 1)
    return [min(1.0, weight * scale) for weight in weights]


def _chances_of_turns(stock: int, counts: list[int]) -> list[float]:
    """The chance of getting at least one more turn, at least two, and so on."""
    chances, goes_on = [], 1.0
    for turn in range(_FAR_AHEAD):
        for count in counts:
            left = max(1, round(count - turn * _SHED_A_TURN))
            goes_on *= 1 - _GOES_OUT[min(left, len(_GOES_OUT) - 1)]
        drawn = (turn * (len(counts) + 1) + len(counts)) * _DRAWS_A_TURN
        chances.append(goes_on * min(1.0, max(0.0, stock - drawn)))
    return chances
