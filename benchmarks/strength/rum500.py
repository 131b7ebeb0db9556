"""500 Rum's computers against each other, and against players with one fixed habit.

    python -m benchmarks.strength.rum500 [PAIRING...] [--matches N] [--seed N]

A habit decides only how deep to take. The rest of the turn is Normal's, or with `-hard` Hard's.
"""

from dataclasses import dataclass
from functools import partial
from statistics import median

import click

from rummy_bot.arena import Contender, lead_per_hand, play_rounds, share_won
from rummy_bot.computer.rum500 import STYLES, moves_of
from rummy_bot.computer.rum500.turns import Finish, takes
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


@dataclass(frozen=True)
class Habit:
    """Always takes the deepest card that it can play, down to a limit."""

    deepest: int
    level: Level

    def depth(self, view: SeatView, turn: Turn) -> int:
        return max((count for count, _ in takes(turn) if count <= self.deepest), default=0)

    def finish(self, view: SeatView, turn: Turn) -> Finish:
        return STYLES[self.level].finish(view, turn)


def habit(name: str, deepest: int, level: Level) -> Contender:
    return Contender(name, partial(moves_of, Habit(deepest, level)))


EASY, NORMAL, HARD = map(Contender.at, Level)
PAIRINGS = {
    "normal-easy": (NORMAL, EASY),
    "hard-normal": (HARD, NORMAL),
    "hard-deepest": (HARD, habit("deepest", 104, Level.NORMAL)),
    "hard-top": (HARD, habit("top", 1, Level.NORMAL)),
    "hard-deepest-hard": (HARD, habit("deepest-hard", 104, Level.HARD)),
    "hard-top-hard": (HARD, habit("top-hard", 1, Level.HARD)),
    "hard-three-normal": (HARD, *[NORMAL] * 3),
    "hard-five-normal": (HARD, *[NORMAL] * 5),
}


@click.command()
@click.argument("pairings", nargs=-1, type=click.Choice(list(PAIRINGS)))
@click.option("--matches", default=400, type=click.IntRange(12), show_default=True)
@click.option("--seed", default=500, show_default=True)
@click.option("--jobs", default=1, type=click.IntRange(1))
def main(pairings: tuple[str, ...], matches: int, seed: int, jobs: int) -> None:
    for name in pairings or PAIRINGS:
        rounds = list(play_rounds(Rules.of(Mode.RUM500), PAIRINGS[name], matches, seed, jobs))
        won, lead = share_won(rounds, 0), lead_per_hand(rounds, 0)
        turns = [seconds * 1000 for each in rounds for seconds in each.seconds[0]]
        print(
            f"{name}: wins {won.mean:.1%} ({won.low:.1%} to {won.high:.1%}) of"
            f" {sum(each.matches for each in rounds)} matches,"
            f" {lead.mean:+.1f} points a hand ({lead.low:+.1f} to {lead.high:+.1f});"
            f" a turn takes {median(turns):.1f} ms, {max(turns):.0f} at worst",
            flush=True,
        )


if __name__ == "__main__":
    main()
