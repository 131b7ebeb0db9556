"""Fit Hard's two networks from nothing, by practice under our rules, and write their files.

    uv run --with numba python -m benchmarks.training.gin

Each round plays hands with the current networks and learns from the latest rounds. The reader
learns from the opponent's real cards; the judge learns from how the hands ended.
"""

import argparse
import time
from collections import deque
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.training.gin_compiled import compiled
from benchmarks.training.gin_practice import Lessons, practise
from benchmarks.training.learner import Learner, untrained
from rummy_bot.computer.gin.hands import PACK
from rummy_bot.computer.gin.knowledge import Knowledge
from rummy_bot.computer.gin.prospects import NO_CARD, hand_inputs
from rummy_bot.computer.gin.reading import card_inputs, opponent_inputs, read
from rummy_bot.computer.network import WEIGHTS, save

READER, JUDGE = (16, 3), (64, 32, 2)  # These are the units in each layer.
OPPONENTS = np.array([0.2, 0.5, 0.3])  # These are the shares of Hard, Normal and the greedy player.
LESSONS, ROUNDS_KEPT, STEPS, BATCH = 50_000, 12, 300, 600


class Pupil:
    """A network in training, and the lessons of its latest rounds."""

    def __init__(self, sizes: tuple[int, ...], rng: np.random.Generator, *, chances: bool) -> None:
        """With `chances`, the outputs are log odds, and the answers are 0 or 1."""
        self.learner = Learner(untrained(sizes, rng))
        self.chances = chances
        self.recent: deque[tuple[np.ndarray, np.ndarray]] = deque(maxlen=ROUNDS_KEPT)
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
            self.learner.step(inputs[rows], partial(self._errors, answers[rows]), rate)

    def _errors(self, answers: np.ndarray, outputs: np.ndarray) -> np.ndarray:
        if self.chances:
            outputs = 1 / (1 + np.exp(-outputs))
        return np.where(np.isnan(answers), 0, outputs - answers)


def pupils(rng: np.random.Generator) -> tuple[Pupil, Pupil]:
    """The reader and the judge. An arbitrary position shows how many inputs each needs."""
    known = Knowledge(PACK & 0x7FF, 0, 31, 0, 0, 0, 0, 0, 0, 100, 100, 10)
    card_size = len(card_inputs(known, 1, opponent_inputs(known)))
    reader = Pupil((card_size, *READER), rng, chances=True)
    hand_size = len(hand_inputs(known, read(known, reader.learner.network), NO_CARD))
    return reader, Pupil((hand_size, *JUDGE), rng, chances=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the networks of the Hard Gin computer.")
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    args = parser.parse_args()
    rng = np.random.default_rng(0)
    reader, judge = pupils(rng)
    tally = np.zeros((3, 2))
    for number in range(1, args.rounds + 1):
        left = 1 - (number - 1) / args.rounds
        networks, noise = (reader.learner.network, judge.learner.network), 0.01 + 0.02 * left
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
            save(reader.learner.network, args.out / "gin-reader.npz")
            save(judge.learner.network, args.out / "gin-judge.npz")


if __name__ == "__main__":
    main()
