"""A small neural network that says how a hand is likely to end."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import dist, hypot
from operator import mul

from rummy_bot.computer.romme.hard.features import Features
from rummy_bot.engine.rules import Mode

OUTCOMES = (-320, -160, -100, -60, -20, -1, 1, 20, 60, 100, 160, 320)
"""A hand's points, as a lead over the mean of the other players. The network gives each a share."""

Rows = Sequence[Sequence[float]]


@dataclass(frozen=True, slots=True)
class Network:
    """One hidden layer. Each field has a row, or a number, for each of its units."""

    bias: Sequence[float]
    setting: Rows
    position: Rows
    outcomes: Rows

    def judge(self, setting: Features, stakes: Sequence[float]) -> Callable[[Features], float]:
        """What a position is worth, but for a constant, given the worth of each outcome."""
        # Python 3.11 has no dot product, and `dist` gives one several times faster than `sum`:
        # 2 w·x = |w|² + |x|² − |w − x|².
        units = [
            (
                2 * (bias + sum(map(mul, fixed, setting))) + hypot(*weights) ** 2,
                tuple(weights),
                sum(map(mul, shares, stakes)) / 2,
            )
            for bias, fixed, weights, shares in zip(
                self.bias, self.setting, self.position, self.outcomes, strict=True
            )
        ]

        def worth(position: Features) -> float:
            inputs = tuple(map(float, position))
            total, square = 0.0, hypot(*inputs) ** 2
            for start, weights, stake in units:
                apart = dist(weights, inputs)
                level = start + square - apart * apart
                if level > 0:
                    total += level * stake
            return total

        return worth


def trained(mode: Mode, seats: int) -> Network:
    """The weights that `benchmarks.training.romme` wrote."""
    return _read(f"{mode}-crowds" if seats > 2 else mode)


@cache
def _read(name: str) -> Network:
    return Network(**json.loads((files(__package__) / f"{name}.json").read_text("utf-8")))
