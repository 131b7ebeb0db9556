"""Fit Hard's two networks from nothing, by practice under our rules, and write their file.

    uv run --with numba python -m benchmarks.training.gin

Each round plays hands with the current networks and learns from the latest rounds. The reader
learns from the opponent's real cards; the judge learns from how the hands ended.
"""

import argparse
import json
import time
from collections import deque
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.training.gin_compiled import compiled
from benchmarks.training.gin_practice import Lessons, practise
from rummy_bot.computer.gin.hands import PACK
from rummy_bot.computer.gin.memory import Memory
from rummy_bot.computer.gin.network import WEIGHTS, network_of
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import card_inputs, opponent_inputs, read

READER, JUDGE = (16, 3), (64, 32, 2)  # units in each layer
OPPONENTS = np.array([0.2, 0.5, 0.3])  # the shares of Hard itself, Normal and the greedy player
LESSONS, ROUNDS_KEPT, STEPS, BATCH = 50_000, 12, 300, 600


class Learner:
    """A network of rectified layers, and Adam's state for it."""

    def __init__(self, sizes: tuple[int, ...], rng: np.random.Generator, *, chances: bool) -> None:
        self.layers = tuple(
            rng.normal(0, inputs**-0.5, (inputs + 1, units)).astype(np.float32)
            for inputs, units in pairwise(sizes)
        )
        self.layers[-1][:] *= 0.1
        self.chances = chances
        self.recent: deque[tuple[np.ndarray, np.ndarray]] = deque(maxlen=ROUNDS_KEPT)
        self.moments = [(np.zeros_like(layer), np.ones_like(layer) * 1e-4) for layer in self.layers]
        self.lessons = Lessons(
            np.zeros((LESSONS, sizes[0]), np.float32),
            np.zeros((LESSONS, sizes[-1]), np.float32),
            np.zeros(1, np.int64),
        )

    def learn(self, rate: float, rng: np.random.Generator) -> None:
        count = self.lessons.count[0]
        self.recent.append(
            (self.lessons.inputs[:count].copy(), self.lessons.answers[:count].copy())
        )
        inputs, answers = map(np.concatenate, zip(*self.recent, strict=True))
        for rows in rng.integers(len(inputs), size=(STEPS, BATCH)):
            self._step(inputs[rows], answers[rows], rate)

    def _step(self, inputs: np.ndarray, answers: np.ndarray, rate: float) -> None:
        values = [inputs]
        for layer in self.layers[:-1]:
            values.append(np.maximum(values[-1] @ layer[:-1] + layer[-1], 0))
        outputs = values[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        if self.chances:
            outputs = 1 / (1 + np.exp(-outputs))
        error = np.where(np.isnan(answers), 0, outputs - answers) / BATCH
        for depth in reversed(range(len(self.layers))):
            layer, (mean, square) = self.layers[depth], self.moments[depth]
            slope = np.vstack((values[depth].T @ error, error.sum(0)))
            if depth:
                error = error @ layer[:-1].T * (values[depth] > 0)
            slope += 1e-6 * layer  # decay, which also keeps dead units' moments from underflowing
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-8)

    def as_lists(self) -> list[list[list[float]]]:
        return [layer.T.astype(float).round(4).tolist() for layer in self.layers]


def learners(rng: np.random.Generator) -> tuple[Learner, Learner]:
    """Sized by describing any position."""
    memory = Memory(PACK & 0x7FF, 0, 31, 0, 0, 0, 0, 0, 0, 100, 100, 10)
    card_size = len(card_inputs(memory, 1, opponent_inputs(memory)))
    reader = Learner((card_size, *READER), rng, chances=True)
    hand_size = len(hand_inputs(memory, read(memory, network_of(reader.as_lists())), NO_CARD))
    return reader, Learner((hand_size, *JUDGE), rng, chances=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the networks of the Hard Gin computer.")
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    rng = np.random.default_rng(0)
    reader, judge = learners(rng)
    tally = np.zeros((3, 2))
    for number in range(1, args.rounds + 1):
        left = 1 - (number - 1) / args.rounds
        networks, noise = (reader.layers, judge.layers), 0.01 + 0.02 * left
        tally += compiled(practise)(
            number, OPPONENTS, networks, noise, reader.lessons, judge.lessons
        )
        reader.learn(0.003 * left, rng)
        judge.learn(0.0012 * left, rng)
        if number % 10 == 0 or number == args.rounds:
            _, normal, greedy = tally[:, 0] / tally[:, 1]
            print(
                f"round {number}, {time.process_time():.0f} s, {tally[:, 1].sum():,.0f} hands: "
                f"{normal:+.2f} a hand against Normal, {greedy:+.2f} against the greedy player",
                flush=True,
            )
            tally[:] = 0
            weights = {"reader": reader.as_lists(), "judge": judge.as_lists()}
            args.out.write_text(json.dumps(weights, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
