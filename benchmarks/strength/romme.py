"""How the Rommé and Basic Rummy computers fare against each other and other styles of play.

python -m benchmarks.strength.romme [--matches N] [PAIRING ...]
"""

import os
from statistics import median

import click

from benchmarks.strength.strangers import COUNTER, MISER
from benchmarks.strength.styles import GREEDY, GREEDY_HUNTER, HUNTER
from rummy_bot.arena import Contender, lead_per_hand, play_rounds, share_won
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules

SEED = 1_618_033  # never used for tuning or training

EASY, NORMAL, HARD = map(Contender.at, Level)
LINEUPS = {
    "hard": (HARD, NORMAL),
    "hard-of-four": (HARD, NORMAL, NORMAL, NORMAL),
    "hunter": (HARD, HUNTER),
    "hunters": (HARD, HUNTER, HUNTER, HUNTER),
    "greedy-hunter": (HARD, GREEDY_HUNTER),
    "greedy-hunters": (HARD, GREEDY_HUNTER, GREEDY_HUNTER, GREEDY_HUNTER),
    "miser": (HARD, MISER),
    "counter": (HARD, COUNTER),
    "hunter-normal": (HUNTER, NORMAL),
    "easy": (NORMAL, EASY),
    "greedy": (NORMAL, GREEDY),
}
PAIRINGS = {
    f"{mode}-{name}": (Rules.of(mode), contenders)
    for mode in (Mode.ROMME, Mode.BASIC)
    for name, contenders in LINEUPS.items()
} | {
    "traditional-hard": (PRESETS["traditional"], (HARD, NORMAL)),
    "rami51-hard": (PRESETS["rami51"], (HARD, NORMAL)),
    "rami51-easy": (PRESETS["rami51"], (NORMAL, EASY)),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(PAIRINGS)))
@click.option("--matches", default=1000, type=click.IntRange(8), show_default=True)
@click.option("--seed", default=SEED, show_default=True)
@click.option("--jobs", default=os.cpu_count(), type=click.IntRange(1))
def main(names: tuple[str, ...], matches: int, seed: int, jobs: int) -> None:
    for name in names or PAIRINGS:
        rules, contenders = PAIRINGS[name]
        rounds = list(play_rounds(rules, contenders, matches, seed, jobs))
        won, lead = share_won(rounds, 0), lead_per_hand(rounds, 0)
        turns = [seconds * 1000 for each in rounds for seconds in each.seconds[0]]
        print(
            f"{name}: {contenders[0].name} wins {won.mean:.1%} ({won.low:.1%} to {won.high:.1%})"
            f" of {sum(each.matches for each in rounds)} matches,"
            f" {lead.mean:+.1f} ({lead.low:+.1f} to {lead.high:+.1f}) points a hand"
            f" over {sum(each.hands for each in rounds)} hands;"
            f" {len(turns)} turns, median {median(turns):.2f} ms, worst {max(turns):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
