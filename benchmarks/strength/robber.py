"""How the Robber Rummy computers fare against each other, a greedy player, a holder and Suggest.

python -m benchmarks.strength.robber [--matches N] [PAIRING ...]
"""

import os
from functools import partial
from statistics import median

import click

from rummy_bot.arena import Contender, lead_per_hand, play_rounds, share_won
from rummy_bot.computer.robber import advise, choose_like, normal
from rummy_bot.computer.robber.easy import melds_and_layoffs
from rummy_bot.computer.robber.plays import after, going_out
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

SEED = 1_414_213  # never used for tuning


def greedy(view: SeatView, turn: Turn) -> Moves:
    """Melds and lays off all that it can, but parts with its jokers last."""
    moves = melds_and_layoffs(turn, overlooked={JOKER})
    if turn.stock and set(after(turn, moves).hand) != {JOKER}:
        return moves
    return melds_and_layoffs(turn, overlooked=set())


def holder(view: SeatView, turn: Turn) -> Moves:
    """Draws until its whole hand goes down at once, or the hand is about to end."""
    if turn.stock and min(view.counts) > 1:
        return going_out(turn, 8_000) if turn.drew else ()
    return normal.play(view, turn)


def follow_advice(view: SeatView) -> Moves:
    return advise(view).moves


GREEDY = Contender("greedy", partial(choose_like, greedy))
HOLDER = Contender("holder", partial(choose_like, holder))
SUGGEST = Contender("suggest", follow_advice)
EASY, NORMAL, HARD = map(Contender.at, Level)

PAIRINGS = {
    "hard": (HARD, NORMAL),
    "hard-of-four": (HARD, NORMAL, NORMAL, NORMAL),
    "hard-holder": (HARD, HOLDER),
    "hard-suggest": (HARD, SUGGEST),
    "easy": (NORMAL, EASY),
    "greedy": (NORMAL, GREEDY),
    "greedy-easy": (GREEDY, EASY),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(PAIRINGS)))
@click.option("--matches", default=1000, type=click.IntRange(8), show_default=True)
@click.option("--seed", default=SEED, show_default=True)
@click.option("--jobs", default=os.cpu_count(), type=click.IntRange(1))
def main(names: tuple[str, ...], matches: int, seed: int, jobs: int) -> None:
    for name in names or PAIRINGS:
        contenders = PAIRINGS[name]
        rounds = list(play_rounds(Rules.of(Mode.ROBBER), contenders, matches, seed, jobs))
        won, lead = share_won(rounds, 0), lead_per_hand(rounds, 0)
        turns = [seconds * 1000 for each in rounds for seconds in each.seconds[0]]
        print(
            f"{name}: {contenders[0].name} wins {won.mean:.1%} ({won.low:.1%} to {won.high:.1%})"
            f" of {sum(each.matches for each in rounds)} matches,"
            f" {lead.mean:+.1f} ({lead.low:+.1f} to {lead.high:+.1f}) points a hand"
            f" over {sum(each.hands for each in rounds)} hands;"
            f" {len(turns)} turns took {median(turns):.2f} ms (median),"
            f" {max(turns):.0f} ms (worst)",
            flush=True,
        )


if __name__ == "__main__":
    main()
