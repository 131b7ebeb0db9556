"""Hard's two small neural networks. `benchmarks.training.gin` fits them and writes their file."""

import json
from functools import cache
from math import dist, hypot
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.json")

Unit = tuple[tuple[float, ...], float]  # its weights with the bias last, and their sum of squares
Network = list[list[Unit]]


class Networks(NamedTuple):
    reader: Network  # for one card, the log odds that it is wanted, held, and melded if held
    judge: Network  # for ten cards, the worth of playing on and of knocking


def network_of(layers: list[list[list[float]]]) -> Network:
    return [[(tuple(unit), hypot(*unit) ** 2) for unit in layer] for layer in layers]


@cache
def fitted() -> Networks:
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return Networks(network_of(stored["reader"]), network_of(stored["judge"]))


def evaluate(network: Network, inputs: list[float]) -> list[float]:
    for layer in network[:-1]:
        inputs = [total if total > 0 else 0.0 for total in _totals(layer, inputs)]
    return _totals(network[-1], inputs)


def _totals(layer: list[Unit], inputs: list[float]) -> list[float]:
    # Dot products by the law of cosines: `dist` loops in C, and `math.sumprod` needs Python 3.12.
    point = (*inputs, 1.0)
    own = hypot(*point) ** 2
    return [(own + squares - dist(weights, point) ** 2) / 2 for weights, squares in layer]
