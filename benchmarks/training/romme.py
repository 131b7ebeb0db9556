"""Train Hard's network for Rommé or Basic Rummy by temporal-difference learning. Needs numpy.

    python -m benchmarks.training.romme romme rummy_bot/computer/romme/hard/romme.json

Each generation plays hands with the network so far, against Normal and against itself, and then
fits the network to what followed each of its choices.
"""

import json
from collections import deque
from functools import partial
from pathlib import Path
from random import Random

import click
import numpy as np

from rummy_bot.arena import Contender, play_turn
from rummy_bot.computer.romme import choose_like, normal
from rummy_bot.computer.romme.hard import Choice, Hard
from rummy_bot.computer.romme.hard.features import Features, Outlook
from rummy_bot.computer.romme.hard.network import OUTCOMES
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules, spec_of

UNITS = 40
HANDS = 1_000  # in a generation
REMEMBERED = 40  # generations at most
CROWD_BATCH = 5  # generations between fits, when going on from trained weights
TRACE = 0.6  # λ: how far a position's target looks past the next one
NOISE = 0.5  # points added at random to each choice's worth
WHIMS = 0.02  # the share of choices that ignore it
POINTS = np.array(OUTCOMES, np.float32)
MOSTLY_TWO, CROWDS = (75, 9, 12, 2, 2), (0, 20, 62, 9, 9)  # how often two to six seats
SCALE = 30  # points that count as much in the loss as a whole share


class Model:
    """The network as matrices. Its inputs are the setting, the position and a constant 1."""

    def __init__(self, setting: int, position: int, rng: np.random.Generator) -> None:
        self.setting, self.rng, self.steps = setting, rng, 0
        self.first = rng.normal(0, 0.12, (setting + position + 1, UNITS)).astype(np.float32)
        self.second = np.zeros((UNITS, len(OUTCOMES)), np.float32)
        self.base = np.zeros(len(OUTCOMES), np.float32)
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights()]

    def weights(self) -> tuple[np.ndarray, ...]:
        return self.first, self.second, self.base

    def shares(self, inputs: np.ndarray) -> np.ndarray:
        return np.maximum(inputs @ self.first, 0) @ self.second + self.base

    def fit(self, inputs: np.ndarray, targets: np.ndarray, batches: int, rate: float) -> None:
        """Adam on the squared error of the shares, and of the points that they add up to."""
        for done, rows in enumerate(self.rng.integers(len(inputs), size=(batches, 512))):
            batch = inputs[rows]
            hidden = np.maximum(batch @ self.first, 0)
            error = hidden @ self.second + self.base - targets[rows]
            error = (error + np.outer(error @ POINTS, POINTS) / SCALE**2) / len(rows)
            back = error @ self.second.T * (hidden > 0)
            self._step(
                (batch.T @ back, hidden.T @ error, error.sum(0)), rate * (1 - done / batches)
            )

    def _step(self, slopes: tuple[np.ndarray, ...], rate: float) -> None:
        self.steps += 1
        for each, slope, (mean, square) in zip(self.weights(), slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            spread = np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8
            each -= rate * (mean / spread + 0.02 * each)

    @staticmethod
    def load(path: Path, rng: np.random.Generator) -> "Model":
        """`base` isn't saved, as it changes no choice. The first fit finds it again."""
        parts = {
            name: np.array(part, np.float32) for name, part in json.loads(path.read_text()).items()
        }
        model = Model(parts["setting"].shape[1], parts["position"].shape[1], rng)
        model.first[:] = np.vstack([parts["setting"].T, parts["position"].T, parts["bias"]])
        model.second[:] = parts["outcomes"]
        return model

    def save(self, path: Path) -> None:
        parts = {
            "bias": self.first[-1],
            "setting": self.first[: self.setting].T,
            "position": self.first[self.setting : -1].T,
            "outcomes": self.second,
        }
        rounded = {name: part.astype(float).round(5).tolist() for name, part in parts.items()}
        path.write_text(json.dumps(rounded).replace("], ", "],\n") + "\n")


class Learner(Hard):
    """Hard in one seat for one hand. It plays for points, explores, and notes its choices."""

    def __init__(self, model: Model | None, rng: np.random.Generator) -> None:
        self.model, self.rng = model, rng
        self.trail: list[Features] = []
        self.whims: list[bool] = []
        self.setting = 0

    def pick(self, outlook: Outlook, choices: list[Choice]) -> Choice:
        setting = outlook.setting()
        inputs = [(*setting, *choice.position, 1) for choice in choices]
        if self.model:
            worth = self.model.shares(np.array(inputs, np.float32)) @ POINTS
        else:
            worth = np.array([-len(c.play.after.hand) if c.play else 0 for c in choices], float)
            worth[0] -= 99 * any(c.play and c.play.moves for c in choices)
        whim = self.rng.random() < WHIMS
        best = int(np.argmax(worth + self.rng.normal(0, 20 if whim else NOISE, len(choices))))
        self.setting = len(setting)
        self.trail.append(inputs[best])
        self.whims.append(whim)
        return choices[best]


class Generation:
    """Every choice of some hands, each hand's in order."""

    def __init__(self, played: list[tuple[Learner, float]]) -> None:
        self.inputs = np.array([row for each, _ in played for row in each.trail], np.float32)
        self.whims = np.array([whim for each, _ in played for whim in each.whims])
        self.lengths = np.array([len(each.trail) for each, _ in played])
        leads = [lead for _, lead in played]
        self.endings = np.stack([np.interp(leads, POINTS, row) for row in np.eye(len(POINTS))], 1)

    def targets(self, model: Model) -> np.ndarray:
        """λ-returns. What followed a whim says nothing about the position before it."""
        guesses, last = model.shares(self.inputs), np.cumsum(self.lengths) - 1
        targets = np.empty_like(guesses)
        targets[last] = self.endings
        for back in range(1, self.lengths.max()):
            rows = last[self.lengths > back] - back
            mixed = TRACE * targets[rows + 1] + (1 - TRACE) * guesses[rows + 1]
            targets[rows] = np.where(self.whims[rows + 1, None], guesses[rows], mixed)
        return targets


def some_match(mode: Mode, dice: Random, seats: tuple[int, ...]) -> Match:
    """Mostly the default rules, which is what people mostly play."""
    rules = Rules.of(mode)
    if dice.random() < 0.3:
        for name in spec_of(mode).house_rules:
            if dice.random() < 0.4:
                rules = rules.changed({name: dice.choice(rules.house_rule(name).values)})
    return Match.begin(rules, dice.choices(rules.seats, seats)[0])


def play_hand(
    match: Match, model: Model | None, dice: Random, rng: np.random.Generator
) -> list[tuple[Learner, float]]:
    first = dice.randrange(match.seats)
    seats = [seat for seat in range(match.seats) if seat == first or dice.random() < 0.2]
    learners = {seat: Learner(model, rng) for seat in seats}
    seated = [Contender.at(Level.NORMAL)] * match.seats
    for seat, learner in learners.items():
        seated[seat] = Contender("learner", partial(choose_like, learner), normal.claims)
    deal = deal_from(match, dice.randbytes(32))
    while deal.result is None:
        deal = play_turn(deal, seated)
    points = deal.result.score.points
    sign = -1 if match.rules.scoring == "penalty" else 1
    return [
        (learner, sign * (points[seat] - (sum(points) - points[seat]) / (match.seats - 1)))
        for seat, learner in learners.items()
        if learner.trail
    ]


@click.command()
@click.argument("mode", type=click.Choice(["romme", "basic"]))
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--generations", default=25, show_default=True)
@click.option(
    "--crowds-from",
    type=click.Path(exists=True, path_type=Path),
    help="Go on from these weights, with three seats or more.",
)
def main(mode: str, output: Path, generations: int, crowds_from: Path | None) -> None:
    dice, rng = Random(f"training {mode}"), np.random.default_rng(0)
    model, seats = (Model.load(crowds_from, rng), CROWDS) if crowds_from else (None, MOSTLY_TWO)
    memory = deque[Generation](maxlen=REMEMBERED)
    for number in range(1, generations + 1):
        matches = [some_match(Mode(mode), dice, seats) for _ in range(HANDS)]
        played = [each for match in matches for each in play_hand(match, model, dice, rng)]
        memory.append(Generation(played))
        # The first generations play badly, so they are forgotten sooner.
        if number % 3 == 0 and len(memory) < REMEMBERED and not crowds_from:
            memory.popleft()
        # A trained network would only be spoilt by fitting it to a few hands.
        if crowds_from and number % CROWD_BATCH:
            continue
        inputs = np.concatenate([each.inputs for each in memory])
        setting = played[0][0].setting
        model = model or Model(setting, inputs.shape[1] - setting - 1, rng)
        for _ in range(3):
            targets = np.concatenate([each.targets(model) for each in memory])
            model.fit(inputs, targets, min(1_500, 200 + len(inputs) // 200), 0.002)
        model.save(output)
        lead = np.mean([lead for _, lead in played])
        print(
            f"generation {number}: {lead:+.1f} points a hand, {len(inputs)} positions", flush=True
        )


if __name__ == "__main__":
    main()
