"""Train Hard's network for Rommé or Basic Rummy by temporal-difference learning.

    python -m benchmarks.training.romme romme rummy_bot/computer/weights/romme.npz

Each generation plays hands with the network so far against a mixed population, and then fits the
network to what followed each of its choices. It needs `rustc`.
"""

from collections import deque
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import numpy as np

from benchmarks.training.learner import Learner, untrained
from benchmarks.training.romme_check import check, input_count
from benchmarks.training.romme_practice import Choices, Practice, some_sitting
from rummy_bot.computer.network import load, save
from rummy_bot.computer.romme.hard.stakes import OUTCOMES, stakes
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules

UNITS = 64
SITTINGS = 200  # Each generation plays this many.
# The latest generations are kept, and a few of them are fitted again with each new one.
REMEMBERED, REVISED = 12, 2
TRACE = 0.5  # This is λ, which says how far a position's target looks past the next position.
BATCH, RATE = 512, 0.0015
CROWDS = {3: 25, 4: 57, 5: 9, 6: 9}  # This says how often each number of seats is played.
SCALE = 60  # In the loss, an error of this many points counts as much as one of a whole share.


def targets(learner: Learner, choices: Choices) -> np.ndarray:
    """What the network should have said of each position (its λ-return), from the hand's end
    backwards. What followed a random choice says nothing about the position before it."""
    guesses = learner.outputs(choices.inputs)
    wanted, rows = np.empty_like(guesses), np.flatnonzero(choices.to_come == 0)
    # A hand's real lead is split between the two outcomes on either side of it.
    shares = [np.interp(choices.leads[rows], OUTCOMES, one) for one in np.eye(len(OUTCOMES))]
    wanted[rows] = np.stack(shares, 1)
    while len(rows := rows[choices.to_come[rows - 1] > 0] - 1):
        mixed = TRACE * wanted[rows + 1] + (1 - TRACE) * guesses[rows + 1]
        wanted[rows] = np.where(choices.at_random[rows + 1, None], guesses[rows], mixed)
    return wanted


def fit(
    learner: Learner, choices: Choices, worth: np.ndarray, rate: float, rng: np.random.Generator
) -> None:
    """Make one pass over the choices. The loss is the squared error of the outcomes' shares, plus
    that of what they are worth together."""

    def errors(wanted: np.ndarray, outputs: np.ndarray) -> np.ndarray:
        error = outputs - wanted
        return error + np.outer(error @ worth, worth) / SCALE**2

    wanted = targets(learner, choices)
    for rows in np.array_split(rng.permutation(len(wanted)), len(wanted) // BATCH):
        learner.step(choices.inputs[rows], partial(errors, wanted[rows]), rate)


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
        check(practice, Mode(mode))
        rng, worth = np.random.default_rng(0), opening_stakes(Mode(mode), 4 if crowds else 2)
        sizes = input_count(), UNITS, len(OUTCOMES)
        learner = Learner(load(start) if start else untrained(sizes, rng))
        recent, leads = deque[Choices](maxlen=REMEMBERED), []
        for done in range(generations):
            counts = dice.choices(list(seats), list(seats.values()), k=SITTINGS)
            sittings = [some_sitting(Mode(mode), count, dice) for count in counts]
            played = practice.play(learner.network, worth, sittings)
            recent.append(played)
            leads.append(played.leads[played.to_come == 0].mean())
            rate = RATE * min(1, (done + 1) / 5) * (1 - done / generations)
            for choices in (played, *dice.choices(recent, k=REVISED)):
                fit(learner, choices, worth, rate, rng)
            if len(leads) == 50 or done + 1 == generations:
                save(learner.network, output)
                print(f"generation {done + 1}: {np.mean(leads):+.1f} points a hand", flush=True)
                leads.clear()


if __name__ == "__main__":
    main()
