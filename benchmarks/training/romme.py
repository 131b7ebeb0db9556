"""Train Hard's network for Rommé or Basic Rummy by temporal-difference learning.

    python -m benchmarks.training.romme romme rummy_bot/computer/romme/hard/romme.json

Each generation plays hands with the network so far against a mixed population, and then fits the
network to what followed each of its choices. It needs numpy and `rustc`.
"""

import json
from collections import deque
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import numpy as np

from benchmarks.training.romme_practice import Practice, some_sitting
from rummy_bot.computer.romme.hard.network import OUTCOMES
from rummy_bot.computer.romme.hard.stakes import stakes
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules

UNITS = 64
SITTINGS = 200  # in a generation
REMEMBERED, REVISED = 12, 2  # past generations that are kept, and fitted again with each new one
TRACE = 0.5  # λ: how far a position's target looks past the next one
BATCH, RATE, DECAY = 512, 0.0015, 0.005
POINTS = np.array(OUTCOMES, np.float32)
CROWDS = {3: 25, 4: 57, 5: 9, 6: 9}  # how often each number of seats
SCALE = 60  # points that count as much in the loss as a whole share


class Model:
    """The network as matrices. Its inputs are the setting, the position and a constant 1."""

    def __init__(self, setting: int, position: int, worth: np.ndarray) -> None:
        rng = np.random.default_rng(0)
        self.setting, self.worth, self.rng, self.steps = setting, worth, rng, 0
        self.first = rng.normal(0, 0.12, (setting + position + 1, UNITS)).astype(np.float32)
        self.second = np.zeros((UNITS, len(OUTCOMES)), np.float32)
        self.base = np.zeros(len(OUTCOMES), np.float32)
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights()]

    def weights(self) -> tuple[np.ndarray, ...]:
        return self.first, self.second, self.base

    def targets(self, choices: np.ndarray) -> np.ndarray:
        """λ-returns. What followed a whim says nothing about the position before it."""
        guesses = np.maximum(choices[:, :-3] @ self.first, 0) @ self.second + self.base
        whims, to_come, leads = choices[:, -3:].T
        targets, rows = np.empty_like(guesses), np.flatnonzero(to_come == 0)
        knots = np.eye(len(POINTS))
        targets[rows] = np.stack([np.interp(leads[rows], POINTS, knot) for knot in knots], 1)
        while len(rows := rows[to_come[rows - 1] > 0] - 1):
            mixed = TRACE * targets[rows + 1] + (1 - TRACE) * guesses[rows + 1]
            targets[rows] = np.where(whims[rows + 1, None], guesses[rows], mixed)
        return targets

    def fit(self, choices: np.ndarray, rate: float) -> None:
        """One pass of Adam on the squared error of the shares, and of what they are worth."""
        inputs, targets = choices[:, :-3], self.targets(choices)
        for rows in np.array_split(self.rng.permutation(len(inputs)), len(inputs) // BATCH):
            batch = inputs[rows]
            hidden = np.maximum(batch @ self.first, 0)
            error = hidden @ self.second + self.base - targets[rows]
            error = (error + np.outer(error @ self.worth, self.worth) / SCALE**2) / len(rows)
            back = error @ self.second.T * (hidden > 0)
            self._step((batch.T @ back, hidden.T @ error, error.sum(0)), rate)

    def _step(self, slopes: tuple[np.ndarray, ...], rate: float) -> None:
        self.steps += 1
        for each, slope, (mean, square) in zip(self.weights(), slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            spread = np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8
            each -= rate * (mean / spread + DECAY * each)

    def load(self, path: Path) -> None:
        """`base` isn't saved, as it changes no choice. The first fits find it again."""
        parts = {name: np.array(part) for name, part in json.loads(path.read_text()).items()}
        self.first[:] = np.vstack([parts["setting"].T, parts["position"].T, parts["bias"]])
        self.second[:] = parts["outcomes"]

    def save(self, path: Path) -> None:
        parts = {
            "bias": self.first[-1],
            "setting": self.first[: self.setting].T,
            "position": self.first[self.setting : -1].T,
            "outcomes": self.second,
        }
        rounded = {name: part.astype(float).round(5).tolist() for name, part in parts.items()}
        path.write_text(json.dumps(rounded).replace("], ", "],\n") + "\n")


def opening_stakes(mode: Mode, seats: int) -> np.ndarray:
    """What practice is played for: each outcome's worth in a match's first hand, as points."""
    worth = np.array(stakes(Match.begin(Rules.of(mode), seats), 0), np.float32)
    lost, won = worth[OUTCOMES.index(-60)], worth[OUTCOMES.index(60)]
    return (worth - worth[OUTCOMES.index(1)]) * 120 / (won - lost)


@click.command()
@click.argument("mode", type=click.Choice(["romme", "basic"]))
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--generations", default=400, type=click.IntRange(1), show_default=True)
@click.option("--crowds", is_flag=True, help="Play with three seats or more.")
@click.option(
    "--start",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Go on from these weights.",
)
def main(mode: str, output: Path, generations: int, crowds: bool, start: Path | None) -> None:
    dice = Random(f"training {mode} {crowds} {start is None}")
    seats = CROWDS if crowds else {2: 1}
    with TemporaryDirectory() as folder:
        practice = Practice(Path(folder))
        sizes = practice.check(some_sitting(Mode(mode), 2 + n % 5, dice) for n in range(40))
        model = Model(*sizes, opening_stakes(Mode(mode), 4 if crowds else 2))
        if start:
            model.load(start)
        memory, leads = deque[np.ndarray](maxlen=REMEMBERED), []
        for done in range(generations):
            counts = dice.choices(list(seats), list(seats.values()), k=SITTINGS)
            sittings = [some_sitting(Mode(mode), count, dice) for count in counts]
            played = practice.play(model.first, model.second @ model.worth, sittings)
            memory.append(played)
            leads.append(played[played[:, -2] == 0, -1].mean())
            for choices in (played, *dice.choices(memory, k=REVISED)):
                model.fit(choices, RATE * min(1, (done + 1) / 5) * (1 - done / generations))
            if len(leads) == 50 or done + 1 == generations:
                model.save(output)
                print(f"generation {done + 1}: {np.mean(leads):+.1f} points a hand", flush=True)
                leads.clear()


if __name__ == "__main__":
    main()
