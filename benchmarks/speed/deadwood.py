"""Gin's least deadwood against OpenSpiel's, called from Python on the same ten-card hands.

    uv run --group rivals python -m benchmarks.speed.deadwood

Inputs are made before the clock starts. OpenSpiel gets a list of its card numbers, which is all
that it takes. Ours is timed twice: on a bit mask, which is how the computers hold a hand, and on
a list of cards, where making the mask is part of the time.
"""

import random
import time
from collections.abc import Callable, Sequence
from typing import Any

import pyspiel

from benchmarks.strength.gin_openspiel import their_number
from rummy_bot.engine.cards import DECK, Card
from rummy_bot.engine.deadwood import deadwood, mask_of

HANDS = 20_000
ROUNDS = 7


def random_hand(rng: random.Random) -> list[Card]:
    return rng.sample(DECK, 10)


def dense_hand(rng: random.Random) -> list[Card]:
    """Ten of the twenty cards of five neighbouring ranks, so that sets and runs compete."""
    low = rng.randint(1, 9)
    return rng.sample([card for card in DECK if low <= card.rank < low + 5], 10)


def microseconds(function: Callable[[Any], int], hands: Sequence[Any]) -> float:
    began = time.process_time()
    for hand in hands:
        function(hand)
    return (time.process_time() - began) / len(hands) * 1e6


def main() -> None:
    theirs = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    for name, make in (("random", random_hand), ("meld-dense", dense_hand)):
        rng = random.Random(1)
        hands = [make(rng) for _ in range(HANDS)]
        masks = [mask_of(hand) for hand in hands]
        numbers = [[their_number(card) for card in hand] for hand in hands]
        if list(map(deadwood, masks)) != list(map(theirs, numbers)):
            raise SystemExit(f"The two disagree on a {name} hand.")
        rounds = [
            (
                microseconds(theirs, numbers),
                microseconds(deadwood, masks),
                microseconds(lambda hand: deadwood(mask_of(hand)), hands),
            )
            for _ in range(ROUNDS)
        ]
        rival, from_mask, from_cards = map(min, zip(*rounds, strict=True))
        print(f"{HANDS:,} {name} hands, all agreeing; CPU a hand, best of {ROUNDS} rounds")
        print(f"  OpenSpiel, from a list  {rival:6.2f} µs")
        print(f"  ours, from a mask       {from_mask:6.2f} µs  {rival / from_mask:.1f}× as fast")
        print(f"  ours, from a list       {from_cards:6.2f} µs  {rival / from_cards:.1f}× as fast")


if __name__ == "__main__":
    main()
