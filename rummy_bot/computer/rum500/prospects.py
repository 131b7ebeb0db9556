"""What the end of a turn leaves, as the figures that Hard weighs.

Changing them means fitting the weights again, with `benchmarks.training.rum500`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_bot.computer.masks import EVERY_SUIT, Held, beside, each_card, folded, lifted, meld_outs
from rummy_bot.computer.rum500.forecast import Forecast
from rummy_bot.computer.rum500.plays import POINTS, Fits, points_of
from rummy_bot.engine.cards import ACE, DECK, JOKER, KING, Card
from rummy_bot.engine.rules import Aces

Figures = dict[str, float]

_STILL_WANTED = 0.3  # A player who passed a card by is this much as likely to want it.


def _partners(card: Card) -> list[tuple[int, Card, Card]]:
    """Each pair that makes a meld with this card, as its mask and its two cards."""
    line = lifted(1 << card, True)
    same = list(each_card(EVERY_SUIT << card.rank ^ 1 << card))
    pairs = [1 << one | 1 << other for one in same for other in same if one < other]
    runs = (0b111 << 16 * card.suit + low for low in range(ACE, KING))
    pairs += [folded(run, True) ^ 1 << card for run in runs if run & line]
    return [(pair, min(each_card(pair)), max(each_card(pair))) for pair in pairs]


_PARTNERS = {card: [] if card == JOKER else _partners(card) for card in (*DECK, JOKER)}
_BESIDE = {card: beside(1 << card, Aces.HIGH) for card in DECK} | {JOKER: 0}


class Dig(NamedTuple):
    """What a player is expected to get from the pile in their next turn."""

    chance: float
    laid: float  # These are the points that they lay.
    cards: float  # This many of the cards taken stay in their hand.
    points: float  # These are the points of the cards that stay.


def figures(forecast: Forecast, hand: Held, fits: Fits, pile: Sequence[Card]) -> Figures:
    """The figures by which Hard values the end of a turn. `pile` already has the discard on top."""
    time, again = (forecast.time_left, forecast.another_turn) if hand.size else (0.0, 0.0)
    found = {
        "constant": 1.0,
        "time": time,
        "again": again,
        "their points": forecast.their_points,
        "their points, with time": forecast.their_points * time,
        "their points, with a turn": forecast.their_points * again,
        "their points, with two turns": forecast.their_points
        * forecast.two_more_turns
        * bool(hand.size),
        "their cards, with time": forecast.their_cards * time,
    }
    if not hand.size:
        return found
    if not forecast.stock:
        return found | {"points at the end": points_of(hand)}
    theirs = _their_dig(forecast, fits, pile)
    mine, open_to_me = _my_dig(hand.once, fits, pile), again * (1 - theirs.chance)
    spare = fits.cards & ~hand.once
    return found | {
        **_hand_figures(forecast, hand, fits, pile),
        "my dig": mine.chance * open_to_me,
        "my dig lays": mine.laid * open_to_me,
        "my dig's cards": mine.cards * open_to_me * time,
        "my dig's points": mine.points * open_to_me * (1 - time),
        "their dig": theirs.chance,
        "their dig lays": theirs.laid,
        "their dig's cards": theirs.cards * time,
        "their dig's points": theirs.points * (1 - time),
        "their dig, nearly out": theirs.chance / forecast.next_hand_size
        if forecast.next_hand_size
        else 0.0,
        "their layoffs": sum(
            POINTS[c] * forecast.holds[c] for c in each_card(spare & forecast.unseen)
        )
        + sum(POINTS[card] for card in each_card(fits.playable(forecast.picked_up))),
        "pile": min(len(pile), 8) * time,
    }


def draw_figures(forecast: Forecast, hand: Held, fits: Fits, pile: Sequence[Card]) -> Figures:
    """The figures to add for a hand that is about to draw from the stock."""
    at_once = 0.0
    for card in each_card(forecast.unseen & (meld_outs(hand.once, Aces.HIGH) | fits.cards)):
        laid = fits.playable(hand.once | 1 << card)
        at_once += forecast.draws[card] * sum(POINTS[each] for each in each_card(laid))
    return {
        "a draw": 1.0,
        "a draw, with time": forecast.time_left,
        "a draw lays": at_once,
        "a draw lays, with time": at_once * forecast.time_left,
        "a draw and a discard on the pile": min(len(pile), 8) * forecast.time_left,
    }


def _hand_figures(forecast: Forecast, hand: Held, fits: Fits, pile: Sequence[Card]) -> Figures:
    draws, turns = forecast.draws, forecast.turns_left
    time, again = forecast.time_left, forecast.another_turn
    lying, open_places = Held.of(pile).once, fits.cards
    near = hand.once | lying
    points = sum(POINTS[card] for card in each_card(hand.twice))
    soon = soon_cards = with_pile = far = dearest = 0.0
    for card in each_card(hand.once):
        value = POINTS[card]
        points += value
        outs, by_pile, distant = _BESIDE[card] & open_places, 0.0, 0.0
        for pair, one, other in _PARTNERS[card]:
            if pair & hand.once:
                outs |= pair
            elif pair & near:
                by_pile += draws[one] + draws[other]
            else:
                distant += draws[one] * draws[other]
        a_turn = sum([draws[out] for out in each_card(outs & forecast.unseen)])
        chance = 1 - (1 - min(1.0, a_turn)) ** turns
        soon += value * chance
        soon_cards += chance
        with_pile += value * min(1.0, by_pile * turns) * (1 - chance)
        far += value * min(1.0, distant * turns * turns) * (1 - chance)
        dearest = max(dearest, value * (1 - chance))
    if hand.jokers:  # A joker can be played as soon as the table has a place.
        points += POINTS[JOKER] * hand.jokers
        soon += POINTS[JOKER] * hand.jokers * again
        soon_cards += hand.jokers * again
    nearly_out = again / hand.size**2
    return {
        "points": points,
        "points, with time": points * time,
        "points, with a turn": points * again,
        "points, with two turns": points * forecast.two_more_turns,
        "cards, with time": hand.size * time,
        "few cards, with time": min(hand.size, 4) * time,
        "points one card from a meld": soon,
        "cards one card from a meld": soon_cards,
        "points that pair with the pile": with_pile,
        "points two cards from a meld": far,
        "the next discard": dearest * again,
        "nearly out": nearly_out,
        "nearly out, their points": nearly_out * forecast.their_points,
    }


def _my_dig(hand: int, fits: Fits, pile: Sequence[Card]) -> Dig:
    """The deepest take that the hand could make as it is."""
    cards, deepest, depth = hand, 0, 0
    for count, card in enumerate(pile, 1):
        cards |= 1 << card
        if (playable := fits.playable(cards)) >> card & 1:
            deepest, depth = playable & ~fits.playable(hand), count
    if not depth:
        return Dig(0, 0, 0, 0)
    rest = [POINTS[card] for card in pile[:depth] if not deepest >> card & 1]
    return Dig(1, sum(POINTS[card] for card in each_card(deepest)), len(rest), sum(rest))


def _their_dig(forecast: Forecast, fits: Fits, pile: Sequence[Card]) -> Dig:
    """The next player's likely take, assuming that they take as many cards as they can."""
    holds, open_places = forecast.holds, fits.cards | 1 << JOKER
    sure, above = forecast.picked_up, 0
    old = forecast.passed | forecast.picked_up
    chance = laid = cards = points = 0.0
    for count, card in enumerate(pile):
        sure |= 1 << card
        value, fails = POINTS[card], 1.0
        if open_places >> card & 1:
            fails = 0.0
        for link in each_card(_BESIDE[card] & open_places):
            fails *= 0.0 if sure >> link & 1 else 1 - holds[link]
        layoff, passed = 1 - fails, forecast.passed >> card & 1
        for pair, one, other in _PARTNERS[card]:
            both = (sure >> one & 1 or holds[one]) * (sure >> other & 1 or holds[other])
            fails *= 1 - (both * _STILL_WANTED if passed and not pair & sure & ~old else both)
        here = 1 - fails
        chance = here + fails * chance
        laid = value * (3 * here - 2 * layoff) + fails * laid
        cards = here * count + fails * cards
        points = here * above + fails * points
        above += value
    return Dig(chance, laid, cards, points)
