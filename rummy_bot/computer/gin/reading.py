"""Reading the opponent's hand from what they took, discarded and passed over.

After any change to the inputs here, train the networks again.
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
from rummy_bot.computer.gin.knowledge import Knowledge
from rummy_bot.computer.gin.stakes import worth
from rummy_bot.computer.network import Network, evaluate
from rummy_bot.engine.deadwood import in_runs


class OpponentReading(NamedTuple):
    """What Hard concludes about the other hand. The chances are listed by card number."""

    unseen: int
    holds: list[float]  # This is the chance that the opponent has the card.
    wants: list[float]  # This is the chance that they have melded it, or could.
    next_draw: list[float]  # This is the chance that it is on top of the stock.
    situation: list[float]  # These inputs of the judge are the same for every discard.


def unseen_cards(known: Knowledge) -> int:
    return PACK & ~(known.hand | known.pile | known.their_takes)


def _points_in_tens(cards: int) -> float:
    total = 0
    for card in numbers(cards):
        total += points(card)
    return total / 10


def opponent_inputs(known: Knowledge) -> list[float]:
    held = known.their_takes.bit_count()
    return [
        known.stock / 15 - 1,
        held / 2,
        (10 - held) / max(1, unseen_cards(known).bit_count()),
        _points_in_tens(known.last_discard),
        _points_in_tens(known.previous_discard),
        _points_in_tens(known.their_discards) / max(1, known.their_discards.bit_count()),
    ]


def card_inputs(known: Knowledge, card: int, opponent: list[float]) -> list[float]:
    rank, near, far = same_rank(card), neighbours(card, 1), neighbours(card, 2)
    possible = PACK & ~(known.hand | known.pile)
    held, thrown, passed = known.their_takes, known.their_discards, known.their_passes
    recent = known.last_discard | known.previous_discard
    runs = in_runs(possible & (near | far) | 1 << card)
    # The opponent took each card for a set or for a run. The cards that are gone may tell which.
    for_set, for_run = held & ~in_runs(possible), held & rank & in_runs(possible)
    inputs = [
        points(card) / 5 - 1,
        (card & 15) / 6 - 1,
        known.hand >> card & 1,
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
        (runs & held & (near | far) & _cannot_be_in_set(held, possible)).bit_count(),
        (thrown & near).bit_count(),
        (thrown & far).bit_count(),
        (passed & near).bit_count(),
        (passed & far).bit_count(),
        (recent & (near | far)).bit_count(),
    ]
    return inputs + opponent


def _cannot_be_in_set(held: int, possible: int) -> int:
    """Those of the opponent's cards whose rank has too few cards left for a set."""
    cards = 0
    for card in numbers(held):
        if (possible & same_rank(card)).bit_count() < 2:
            cards |= 1 << card
    return cards


def read(known: Knowledge, reader: Network) -> OpponentReading:
    unseen, opponent = unseen_cards(known), opponent_inputs(known)
    holds, wants, next_draw = [0.0] * 64, [0.0] * 64, [0.0] * 64
    in_stock = melded = deadwood = 0.0
    for card in numbers(unseen | known.hand):
        odds = evaluate(reader, card_inputs(known, card, opponent))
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
        _points_in_tens(known.their_takes) / 2,
        1 / max(1, known.stock - 1),
        known.stock % 2 / max(1, known.stock // 2),  # This tells who will draw last.
        min(known.their_discards.bit_count(), 4) / 4,
    ]
    needs = known.my_need, known.their_need
    stakes = [
        worth(net, needs[0], needs[1]) - net / 25 for net in (3, 12, 30, 45, -3, -12, -30, -45)
    ]
    return OpponentReading(unseen, holds, wants, next_draw, situation + stakes + opponent)
