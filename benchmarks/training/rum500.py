"""Fit the weights of 500 Rum's Hard computer, by least squares on its own play.

    uv run --with numpy python -m benchmarks.training.rum500 two
    uv run --with numpy python -m benchmarks.training.rum500 more --hands 300

Each round plays hands with the last round's weights, and fits what the end of a turn went on to
bring. The first round starts from rules of thumb, so the result depends on the seed alone.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

import click
import numpy as np

from rummy_bot.computer.rum500 import moves_of, normal
from rummy_bot.computer.rum500.forecast import forecast_of
from rummy_bot.computer.rum500.hard import WEIGHTS, Hard
from rummy_bot.computer.rum500.prospects import Figures
from rummy_bot.computer.rum500.turns import Finish
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

SEATS = {"two": (2,), "more": (3, 3, 4, 4, 5, 6)}
RULES_OF_THUMB = {
    "their points": 1,
    "their points, with time": -1,
    "points": -1,
    "points, with time": 0.6,
    "cards, with time": 3,
    "points one card from a meld": 1.6,
    "my dig lays": 1,
    "their dig lays": -1,
    "their dig's cards": -4,
    "their layoffs": -1,
    "a draw": 6,
}
LAMBDA = 0.5  # how far a lesson trusts what happened later over the next turn's estimate
NOISE = 2  # points by which each choice is misjudged, so that others than the best are tried
NORMAL_SHARE = 0.25  # of the opponents, so that Hard doesn't learn to expect only itself
RIDGE = 1e-3

Lesson = tuple[Figures, float]


def lead(points: tuple[int, ...], seat: int) -> float:
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


@dataclass
class Pupil:
    """Plays one seat of one hand, and notes what it expected."""

    hard: Hard
    dice: Random
    # For each turn: its figures, the lead on the table, and what the best choice would have added.
    trail: list[tuple[Figures, float, float]] = field(default_factory=list)
    draws: list[Lesson] = field(default_factory=list)
    before_draw: tuple[int, Figures] | None = None

    def depth(self, view: SeatView, turn: Turn) -> int:
        worths = self.hard.depths(view, turn)
        count = max(worths, key=lambda each: worths[each] + self.dice.gauss(0, 3 * NOISE))
        self.before_draw = None if count else self.hard.drawing(view, turn)
        return count

    def finish(self, view: SeatView, turn: Turn) -> Finish:
        assert view.seat is not None
        options = list(self.hard.options(forecast_of(view), turn, view.pile))
        best = max(option.worth for option in options)
        chosen = max(options, key=lambda option: option.worth + self.dice.gauss(0, NOISE))
        on_table = lead(view.laid, view.seat) + chosen.finish.play.points
        self.trail.append((chosen.figures, on_table, best - chosen.worth))
        if self.before_draw:
            points, found = self.before_draw
            of_draw = {name: figure for name, figure in found.items() if name.startswith("a draw")}
            without = points + self.hard.worth(found) - self.hard.worth(of_draw)
            self.draws.append((of_draw, best - without))
        return chosen.finish

    def lessons(self, final_lead: float) -> Iterator[Lesson]:
        """TD(λ), backwards. An explored turn is credited as if the best choice had been made."""
        outlook = final_lead
        for found, on_table, given_up in reversed(self.trail):
            yield found, outlook - on_table
            estimate = on_table + self.hard.worth(found)
            outlook = LAMBDA * outlook + (1 - LAMBDA) * estimate + given_up


def practise(hard: Hard, seats: int, dice: Random) -> tuple[list[Lesson], list[Lesson]]:
    """One hand's lessons about the ends of turns, and about draws."""
    match = replace(Match.begin(Rules.of(Mode.RUM500), seats), dealer=dice.randrange(seats))
    pupils = {s: Pupil(hard, dice) for s in range(seats) if not s or dice.random() > NORMAL_SHARE}
    deal = deal_from(match, dice.randbytes(32))
    while not deal.result:
        deal, _ = play_out(deal, partial(moves_of, pupils.get(deal.draft.seat, normal)))
    points = deal.result.score.points
    ends = [each for seat, pupil in pupils.items() for each in pupil.lessons(lead(points, seat))]
    return ends, [each for pupil in pupils.values() for each in pupil.draws]


def fit(lessons: list[Lesson]) -> dict[str, float]:
    names = list(dict.fromkeys(name for found, _ in lessons for name in found))
    inputs = np.array([[found.get(name, 0) for name in names] for found, _ in lessons])
    answers = np.array([answer for _, answer in lessons])
    squares = inputs.T @ inputs
    pull = np.diag(RIDGE * inputs.var(axis=0) * len(inputs) + 1e-6)
    weights = np.linalg.solve(squares + pull, inputs.T @ answers)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


@click.command()
@click.argument("table", type=click.Choice(list(SEATS)))
@click.option("--rounds", default=4, type=click.IntRange(1), show_default=True)
@click.option("--hands", default=600, type=click.IntRange(50), show_default=True, help="A round.")
@click.option("--seed", default=0, show_default=True)
def main(table: str, rounds: int, hands: int, seed: int) -> None:
    dice, hard = Random(f"training {table} {seed}"), Hard(RULES_OF_THUMB)
    earlier: list[Lesson] = []
    for number in range(1, rounds + 1):
        played = [practise(hard, dice.choice(SEATS[table]), dice) for _ in range(hands)]
        ends = [lesson for lessons, _ in played for lesson in lessons]
        draws = [lesson for _, lessons in played for lesson in lessons]
        hard, earlier = Hard(fit(ends + earlier) | fit(draws)), ends
        print(f"round {number}: {len(ends)} turns", flush=True)
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8")) | {table: hard.weights}
    WEIGHTS.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
