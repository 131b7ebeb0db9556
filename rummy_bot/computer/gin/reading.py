"""Reading the opponent's hand from what they took, discarded and passed over.

Changing the inputs here means fitting the networks again.
"""

from math import exp
from typing import NamedTuple

from rummy_bot.computer.gin.hands import (
    PACK,
    neighbours,
    numbers,
    points,
    run_fits,
    same_rank,
    set_fits,
)
from rummy_bot.computer.gin.memory import Memory
from rummy_bot.computer.gin.stakes import worth
from rummy_bot.computer.network import Network, evaluate
from rummy_bot.engine.deadwood import in_runs


class Reading(NamedTuple):
    """Chances by card number, and the judge's inputs that no discard changes."""

    unseen: int
    holds: list[float]  # the opponent has the card
    wants: list[float]  # it is in a meld of theirs, or would be
    next_draw: list[float]  # it is the top of the stock
    situation: list[float]


def unseen_cards(memory: Memory) -> int:
    return PACK & ~(memory.hand | memory.pile | memory.held)


def _tens(cards: int) -> float:
    """The points of these cards, in tens."""
    total = 0
    for card in numbers(cards):
        total += points(card)
    return total / 10


def opponent_inputs(memory: Memory) -> list[float]:
    held = memory.held.bit_count()
    return [
        memory.stock / 15 - 1,
        held / 2,
        (10 - held) / max(1, unseen_cards(memory).bit_count()),
        _tens(memory.last),
        _tens(memory.before_last),
        _tens(memory.thrown) / max(1, memory.thrown.bit_count()),
    ]


def card_inputs(memory: Memory, card: int, opponent: list[float]) -> list[float]:
    rank, near, far = same_rank(card), neighbours(card, 1), neighbours(card, 2)
    possible = PACK & ~(memory.hand | memory.pile)
    held, thrown, passed = memory.held, memory.thrown, memory.passed
    recent = memory.last | memory.before_last
    runs = in_runs(possible & (near | far) | 1 << card)
    # A card that they took is in a set or in a run, and what is gone may tell which.
    for_set, for_run = held & ~in_runs(possible), held & rank & in_runs(possible)
    inputs = [
        points(card) / 5 - 1,
        (card & 15) / 6 - 1,
        memory.hand >> card & 1,
        (thrown | passed) >> card & 1,
        set_fits(possible & rank) >> card & 1,
        run_fits(held) >> card & 1,
        set_fits(held) >> card & 1,
        (for_set & rank).bit_count(),
        for_run.bit_count(),
        (possible & rank).bit_count() - 1,
        (thrown & rank).bit_count(),
        (passed & rank).bit_count(),
        (recent & rank).bit_count(),
        (runs & near).bit_count(),
        (runs & far).bit_count(),
        (runs & held & near).bit_count(),
        (runs & held & far).bit_count(),
        (runs & held & (near | far) & _no_set(held, possible)).bit_count(),
        (thrown & near).bit_count(),
        (thrown & far).bit_count(),
        (passed & near).bit_count(),
        (passed & far).bit_count(),
        (recent & (near | far)).bit_count(),
    ]
    return inputs + opponent


def _no_set(held: int, possible: int) -> int:
    """The held cards whose rank has too few cards left for a set."""
    cards = 0
    for card in numbers(held):
        if (possible & same_rank(card)).bit_count() < 2:
            cards |= 1 << card
    return cards


def read(memory: Memory, reader: Network) -> Reading:
    unseen, opponent = unseen_cards(memory), opponent_inputs(memory)
    holds, wants, next_draw = [0.0] * 64, [0.0] * 64, [0.0] * 64
    in_stock = melded = deadwood = 0.0
    for card in numbers(unseen | memory.hand):
        odds = evaluate(reader, card_inputs(memory, card, opponent))
        wants[card] = 1 / (1 + exp(-odds[0]))
        if unseen >> card & 1:
            holds[card] = 1 / (1 + exp(-odds[1]))
            holds_loose = holds[card] / (1 + exp(odds[2]))
            in_stock += 1 - holds[card]
            melded += holds[card] - holds_loose
            deadwood += holds_loose * points(card)
    their_outs = 0.0
    for card in numbers(unseen):
        next_draw[card] = (1 - holds[card]) / in_stock
        their_outs += next_draw[card] * wants[card]
    situation = [
        melded / 3 - 1,
        deadwood / 20 - 1,
        their_outs * 5,
        _tens(memory.held) / 2,
        1 / max(1, memory.stock - 1),
        memory.stock % 2 / max(1, memory.stock // 2),  # who will draw last
        min(memory.thrown.bit_count(), 4) / 4,
    ]
    needs = memory.my_need, memory.their_need
    stakes = [
        worth(net, needs[0], needs[1]) - net / 25 for net in (3, 12, 30, 45, -3, -12, -30, -45)
    ]
    return Reading(unseen, holds, wants, next_draw, situation + stakes + opponent)
