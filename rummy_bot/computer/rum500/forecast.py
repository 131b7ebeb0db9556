"""What Hard knows of the other hands, and how long it expects the hand to last."""

from math import exp, inf
from typing import NamedTuple

from rummy_bot.computer.masks import Held, each_card
from rummy_bot.computer.rum500.plays import POINTS, fits_of
from rummy_bot.engine.cards import JOKER, without
from rummy_bot.engine.events import EventKind, known_cards
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.view import SeatView

# This is roughly the chance that a hand goes out in one turn, by its number of cards.
_GOES_OUT = (0.5, 0.25, 0.17, 0.12, 0.07, 0.05, 0.03, 0.02, 0.01)
_CARDS_SHED_A_TURN = 0.6
_DRAWS_A_TURN = 0.75
_TURNS_AHEAD = 12


class Forecast(NamedTuple):
    """Hard's estimate of the rest of the hand.

    Sets of cards are bit masks, and chances are listed by card number.
    """

    stock: int
    unseen: int
    draws: list[float]  # This is the chance that a card is drawn next.

    # These describe the next player.
    picked_up: int  # They took these cards from the pile, and still hold them.
    holds: list[float]  # This is the chance that they hold a card that nobody saw them get.
    passed: int  # They left these cards in the pile in their last turn.
    next_hand_size: int

    # These are means over the other players' hands.
    their_cards: float
    their_points: float

    # These say how much longer this seat can expect to play. The first two are chances.
    another_turn: float
    two_more_turns: float
    turns_left: float
    time_left: float  # This is `turns_left` on a scale from 0 for none to 1 for plenty.

    # These give the match score if the hand ended now.
    my_total: int  # The cards in this seat's hand are not yet subtracted.
    best_other_total: float
    match_ends_at: float


def forecast_of(view: SeatView) -> Forecast:
    assert view.seat is not None
    others = [(view.seat + ahead) % view.seats for ahead in range(1, view.seats)]
    known, following = {seat: known_cards(view.history, seat) for seat in others}, others[0]
    seen = (*view.hand, *view.pile, *cards_in(view.table), *(c for s in others for c in known[s]))
    unseen = Held.of(without(view.match.pack, seen))
    draws = [0.0] * 64
    for card in (*each_card(unseen.once), *each_card(unseen.twice)):
        draws[card] += 1 / unseen.size
    mean = sum(draws[card] * POINTS[card] for card in each_card(unseen.once))
    mean += POINTS[JOKER] * unseen.jokers / max(1, unseen.size)
    held = {
        seat: sum(POINTS[c] for c in known[seat]) + (view.counts[seat] - len(known[seat])) * mean
        for seat in others
    }
    totals = [total + laid for total, laid in zip(view.match.totals, view.laid, strict=True)]
    target = view.rules.target if view.rules.length == "target" else inf
    passed, would_have_laid = _last_turn(view, following)
    holds = _holds(draws, would_have_laid, view.counts[following] - len(known[following]))
    chances = _chances_of_turns(view.stock, [view.counts[seat] for seat in others])
    return Forecast(
        stock=view.stock,
        unseen=unseen.once,
        draws=draws,
        picked_up=Held.of(known[following]).once,
        holds=holds,
        passed=passed,
        next_hand_size=view.counts[following],
        their_cards=sum(view.counts[seat] for seat in others) / len(others),
        their_points=sum(held.values()) / len(others),
        another_turn=chances[0],
        two_more_turns=chances[1],
        turns_left=sum(chances),
        time_left=1 - exp(-sum(chances) / 4),
        my_total=totals[view.seat],
        best_other_total=max(totals[seat] - held[seat] for seat in others),
        match_ends_at=-inf if view.match.hands_left == 1 else target,
    )


def _last_turn(view: SeatView, seat: int) -> tuple[int, int]:
    """The cards that the seat left in the pile in its last turn, and the cards that it would have
    laid off then if it had held them."""
    since = Held.of(view.draft.played if view.draft else ()).once
    for event in reversed(view.history):
        since |= Held.of(event.cards).once
        if event.seat == seat and event.kind is EventKind.DISCARD:
            unchanged = tuple(m for m in view.table if not Held.of(m.cards).once & since)
            return Held.of(view.pile).once & ~since, fits_of(unchanged).cards
    return 0, 0


def _holds(draws: list[float], unlikely: int, hidden: int) -> list[float]:
    """The chance of each card being among a player's `hidden` unknown cards."""
    weights = list(draws)
    for card in each_card(unlikely):
        weights[card] /= 10
    scale = hidden / (sum(weights) or 1)
    return [min(1.0, weight * scale) for weight in weights]


def _chances_of_turns(stock: int, counts: list[int]) -> list[float]:
    """The chance of getting at least one more turn, at least two, and so on."""
    chances, goes_on = [], 1.0
    for turn in range(_TURNS_AHEAD):
        for count in counts:
            left = max(1, round(count - turn * _CARDS_SHED_A_TURN))
            goes_on *= 1 - _GOES_OUT[min(left, len(_GOES_OUT) - 1)]
        drawn = (turn * (len(counts) + 1) + len(counts)) * _DRAWS_A_TURN
        chances.append(goes_on * min(1.0, max(0.0, stock - drawn)))
    return chances
