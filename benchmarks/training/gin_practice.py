"""Practice hands for Hard, on bit masks so that Numba can play thousands a second.

They only make lessons for the networks. Strength is measured in the engine's own game.
"""

from typing import NamedTuple

import numpy as np

from rummy_bot.computer.gin.hands import (
    PACK,
    least_deadwood,
    loose,
    numbers,
    plain_throw,
    run_fits,
    set_fits,
)
from rummy_bot.computer.gin.hard import Option, best_of, may_help, options
from rummy_bot.computer.gin.knowledge import Knowledge, after_taking
from rummy_bot.computer.gin.normal import discard, takes
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import card_inputs, opponent_inputs, read, unseen_cards
from rummy_bot.computer.gin.stakes import worth
from rummy_bot.computer.network import evaluate
from rummy_bot.engine.deadwood import deadwood, in_runs
from rummy_bot.engine.deal import IDLE_TURNS
from rummy_bot.engine.modes.gin import DEAD_STOCK, GIN_BONUS
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.showdown import KNOCK_LIMIT

HARD, NORMAL, GREEDY = range(3)  # The greedy player always discards its highest loose card.
GIN, BIG_GIN, UNDERCUT = (GIN_BONUS[e] for e in (Ending.GIN, Ending.BIG_GIN, Ending.UNDERCUT))
HAND, SHOWN, HELD, THROWN, LAST, BEFORE_LAST, PASSED, NEED = range(8)
LAMBDA = (
    0.6  # A lesson trusts what happened later this much, and the judge's next opinion the rest.
)
MOST_STEPS = 400


class Lessons(NamedTuple):
    """Rows of a network's inputs and the answers wanted; NaN where an output has none."""

    inputs: np.ndarray
    answers: np.ndarray
    count: np.ndarray


def _add(lessons, inputs):
    row = lessons.count[0]
    lessons.count[0] += 1
    for place in range(len(inputs)):
        lessons.inputs[row, place] = inputs[place]
    lessons.answers[row] = np.nan
    return row


def _knowledge(seats, seat, pile, stock):
    me, they = seats[seat], seats[1 - seat]
    return Knowledge(
        me[HAND],
        pile,
        stock,
        me[SHOWN],
        they[HELD],
        they[THROWN],
        they[LAST],
        they[BEFORE_LAST],
        they[PASSED],
        me[NEED],
        they[NEED],
        KNOCK_LIMIT,
    )


def _knock_points(hand, other):
    """The knocker's net points."""
    mine, theirs = deadwood(hand), deadwood(other)
    if mine == 0:
        return GIN + theirs
    melded = hand ^ loose(hand)
    runs = in_runs(melded)
    on_sets = set_fits(melded ^ runs) & other
    reach = runs
    while run_fits(reach) & other & ~reach:
        reach |= run_fits(reach) & other
    fitting = subset = reach & other | on_sets
    while subset:
        if not subset & ~on_sets & ~in_runs(runs | subset):
            theirs = min(theirs, deadwood(other ^ subset))
        subset = (subset - 1) & fitting
    return theirs - mine if theirs > mine else theirs - mine - UNDERCUT


def _teach_reader(lessons, known, other):
    cards = numbers(unseen_cards(known) | known.hand)
    opponent = opponent_inputs(known)
    for _ in range(2):
        card = cards[np.random.randint(len(cards))]
        row = _add(lessons, card_inputs(known, card, opponent))
        wanted = not loose(other | 1 << card) >> card & 1
        lessons.answers[row, 0] = wanted
        if not known.hand >> card & 1:
            lessons.answers[row, 1] = other >> card & 1
        if other >> card & 1:
            lessons.answers[row, 2] = wanted


def _blurred(choices, noise):
    """Pick the best option after adding noise to each, so that practice explores."""
    scale = noise * (4 if np.random.random() < 0.1 else 1)
    best, most = choices[0], -1e9
    for option in choices:
        value = option.worth + scale * np.random.randn()
        if value > most:
            best, most = option, value
    return best


def _hard_takes(known, top, networks, noise, lessons, trail):
    taken = after_taking(known, top)
    if least_deadwood(taken.hand, 1 << top) == 0:
        return True
    reading = read(taken, networks[0])
    inputs = hand_inputs(known, reading, NO_CARD)
    drawing = evaluate(networks[1], inputs)[0]
    taking = best_of(options(taken, 1 << top, reading, networks[1])).worth
    take = _blurred([Option(drawing, NO_CARD, False), Option(taking, top, False)], 2 * noise).card
    if take:
        trail.append((-1, taking, max(taking, drawing)))
    else:
        trail.append((_add(lessons, inputs), drawing, max(taking, drawing)))
    return take != NO_CARD


def _hard_discards(known, just_taken, other, networks, noise, lessons, trail):
    reading = read(known, networks[0])
    choices = options(known, just_taken, reading, networks[1])
    chosen = _blurred(choices, noise)
    # What a knock would have scored is known whether or not it is made.
    knocks = [option for option in choices if option.knock]
    if knocks:
        card = _blurred(knocks, 0.2).card
        row = _add(lessons, hand_inputs(known, reading, card))
        net_points = _knock_points(known.hand ^ 1 << card, other)
        lessons.answers[row, 1] = worth(net_points, known.my_need, known.their_need)
    if deadwood(known.hand ^ 1 << chosen.card):
        goes_on = not chosen.knock and known.stock > DEAD_STOCK
        row = _add(lessons, hand_inputs(known, reading, chosen.card)) if goes_on else -1
        trail.append((row, chosen.worth, best_of(choices).worth))
    return chosen.card, chosen.knock


def _teach_judge(lessons, trail, result):
    """TD(λ), backwards. An explored step is credited as if the best one had been made."""
    for row, chosen, best in trail[::-1]:
        if row >= 0:
            lessons.answers[row, 0] = result
            result = best + LAMBDA * (result - chosen)
        else:
            result = best + result - chosen


def _play(players, seats, networks, noise, for_reader, for_judge, trails):
    """One hand. Returns the net points of seat 0."""
    pack = np.random.permutation(numbers(PACK))
    for place in range(20):
        seats[place % 2, HAND] |= 1 << pack[-1 - place]
    stock, top = 31, pack[31]
    pile, seat, passes, idle = 1 << top, np.random.randint(2), 0, 0
    offer = True
    while idle < IDLE_TURNS and stock > DEAD_STOCK:
        me, other, player = seats[seat], seats[1 - seat, HAND], players[seat]
        if offer and passes == 2:
            offer = take = False
        elif player == HARD:
            known = _knowledge(seats, seat, pile, stock)
            take = may_help(me[HAND], top) and _hard_takes(
                known, top, networks, noise, for_judge, trails[seat]
            )
        else:
            take = takes(me[HAND], top, KNOCK_LIMIT)
        just_taken = 1 << top if take else 0
        if take:
            offer = False
            idle += 1
            pile ^= just_taken
            for field in (HAND, SHOWN, HELD):
                me[field] |= just_taken
        else:
            me[PASSED] |= 1 << top
            if offer:
                passes += 1
                seat = 1 - seat
                continue
            stock, idle = stock - 1, 0
            me[HAND] |= 1 << pack[stock]
        sign = 1 - 2 * seat
        if deadwood(me[HAND]) == 0:
            return sign * (BIG_GIN + deadwood(other))
        if player == HARD:
            known = _knowledge(seats, seat, pile, stock)
            _teach_reader(for_reader, known, other)
            top, knock = _hard_discards(
                known, just_taken, other, networks, noise, for_judge, trails[seat]
            )
        else:
            if player == NORMAL:
                top = discard(me[HAND], just_taken, pile, KNOCK_LIMIT)
            else:
                top = plain_throw(me[HAND], just_taken)
            knock = deadwood(me[HAND] ^ 1 << top) <= KNOCK_LIMIT
        me[HAND] ^= 1 << top
        if knock:
            return sign * _knock_points(me[HAND], other)
        pile |= 1 << top
        me[HELD] &= ~(1 << top)
        me[THROWN] |= 1 << top
        me[LAST], me[BEFORE_LAST] = 1 << top, me[LAST]
        seat = 1 - seat
    return 0


def practise(seed, shares, networks, noise, for_reader, for_judge):
    """Fill the lessons. Returns Hard's net points and the hands played, by kind of opponent."""
    np.random.seed(seed)
    tally = np.zeros((3, 2))
    for_reader.count[0] = for_judge.count[0] = 0
    while max(for_reader.count[0], for_judge.count[0]) < len(for_judge.inputs) - MOST_STEPS * 3:
        opponent = np.searchsorted(np.cumsum(shares), np.random.random())
        seats = np.zeros((2, 8), np.int64)
        dice = np.random.random()
        for seat in range(2):
            most = 250 if dice < 0.1 else 1 if dice < 0.13 else 140
            need = np.random.randint(most) + 1
            seats[seat, NEED] = need if dice < 0.1 else min(need, 100)
        trails = ([(-1, 0.0, 0.0)], [(-1, 0.0, 0.0)])
        points = _play((HARD, opponent), seats, networks, noise, for_reader, for_judge, trails)
        for seat in range(2):
            result = worth(points * (1 - 2 * seat), seats[seat, NEED], seats[1 - seat, NEED])
            _teach_judge(for_judge, trails[seat], result)
        tally[opponent, 0] += points
        tally[opponent, 1] += 1
    return tally
