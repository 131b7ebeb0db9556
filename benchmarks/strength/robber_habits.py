"""What company Robber Rummy's Hard is, and how often Suggest proves that it lays the most.

python -m benchmarks.strength.robber_habits [--hands N]

Hard plays Normal, and Suggest is asked at the start of each of Normal's turns.
"""

from math import sqrt
from statistics import median, quantiles, stdev
from time import process_time

import click

from benchmarks.strength.robber import HARD, NORMAL, SEED
from rummy_bot.arena import deal_seed, play_turn
from rummy_bot.computer.robber.plays import fullest_play
from rummy_bot.computer.robber.suggest import EFFORT
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.rules import Mode, Rules


@click.command()
@click.option("--hands", default=100, type=click.IntRange(2), show_default=True)
@click.option("--seed", default=SEED, show_default=True)
def main(hands: int, seed: int) -> None:
    plays: list[list[int]] = []  # for each hand, the cards that Hard laid in each turn
    proved, times = [], []
    for number in range(hands):
        seated = (HARD, NORMAL) if number % 2 else (NORMAL, HARD)
        deal = deal_from(Match.begin(Rules.of(Mode.ROBBER), 2), deal_seed(seed, "habits", number))
        plays.append([])
        while deal.result is None:
            before, deal = deal, play_turn(deal, seated)
            if seated[before.draft.seat] is HARD:
                plays[-1].append(len(cards_in(deal.table)) - len(cards_in(before.table)))
            else:
                began = process_time()
                proved.append(fullest_play(before.draft, EFFORT).proved)
                times.append(1000 * (process_time() - began))
    laying = [[cards for cards in each if cards] for each in plays]
    turns = sum(map(len, plays))
    share = sum(map(len, laying)) / turns
    spread = stdev(len(some) - share * len(each) for some, each in zip(laying, plays, strict=True))
    waits = [next((n for n, cards in enumerate(each) if cards), len(each)) for each in plays]
    print(
        f"Hard lays cards on {share:.1%} ±{1.96 * spread * sqrt(hands) / turns:.1%}"
        f" of {turns} turns. Medians of a hand: {median(map(len, plays))} turns,"
        f" {median(waits)} before its first play,"
        f" {median(max(each, default=0) for each in plays)} cards in its largest."
    )
    print(
        f"Suggest proves its play in {sum(proved) / len(proved):.1%} of {len(proved)} positions:"
        f" median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms,"
        f" worst {max(times):.0f} ms."
    )


if __name__ == "__main__":
    main()
