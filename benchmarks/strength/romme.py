"""How the Rommé and Basic Rummy computers fare against each other and a greedy player.

python -m benchmarks.strength.romme [--matches N] [PAIRING ...]
"""

import os
from functools import partial
from statistics import median

import click

from rummy_bot.arena import Contender, lead_per_hand, play_rounds, share_won
from rummy_bot.computer.masks import Held, in_melds
from rummy_bot.computer.romme import choose_like
from rummy_bot.computer.romme.normal import first_play, makes_meld, might_use
from rummy_bot.computer.romme.plays import Play, options
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Take
from rummy_bot.engine.rules import PRESETS, Mode, Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

SEED = 2_718_281  # never used for tuning or training


class Greedy:
    """Lays all it can, takes any discard it can lay, and drops its highest loose card."""

    def play(self, view: SeatView, turn: Turn) -> Play | None:
        ways = sorted(options(turn), key=lambda way: way.left.size - way.left.jokers)
        return first_play(turn, ways, keep_jokers=False)

    def take(self, view: SeatView, turn: Turn) -> Play | None:
        if turn.top is None or not might_use(turn, turn.top):
            return None
        play = self.play(view, step(turn, Take()))
        return play if play and turn.top in play.after.played else None

    def discard(self, view: SeatView, play: Play) -> Card:
        rules = view.rules
        kept = in_melds(Held.of(play.after.hand).once, rules.ace_high) | 1 << JOKER
        return max(play.discards, key=lambda card: (not kept >> card & 1, card_value(card, rules)))

    def claims(self, view: SeatView) -> bool:
        return makes_meld(view, view.pile[0])


GREEDY = Contender("greedy", partial(choose_like, Greedy()), Greedy().claims)
EASY, NORMAL, HARD = map(Contender.at, Level)
ROMME, BASIC = Rules.of(Mode.ROMME), Rules.of(Mode.BASIC)

PAIRINGS = {
    "romme-hard": (ROMME, (HARD, NORMAL)),
    "basic-hard": (BASIC, (HARD, NORMAL)),
    "romme-hard-of-four": (ROMME, (HARD, NORMAL, NORMAL, NORMAL)),
    "basic-hard-of-four": (BASIC, (HARD, NORMAL, NORMAL, NORMAL)),
    "traditional-hard": (PRESETS["traditional"], (HARD, NORMAL)),
    "romme-easy": (ROMME, (NORMAL, EASY)),
    "basic-easy": (BASIC, (NORMAL, EASY)),
    "romme-greedy": (ROMME, (NORMAL, GREEDY)),
    "basic-greedy": (BASIC, (NORMAL, GREEDY)),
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
