"""Contract Rummy's computers against each other, and against players with one fixed habit.

    python -m benchmarks.strength.contract [PAIRING...] [--matches N] [--seed N] [--void HANDS]

Hard was tuned only against Normal. Each habit is Normal with one decision changed.
"""

from dataclasses import replace
from functools import partial
from statistics import median

import click

from rummy_bot.arena import Contender, deal_seed, lead_per_hand, play_rounds, play_turn, share_won
from rummy_bot.computer.contract import moves_of, normal
from rummy_bot.computer.contract.plans import plans
from rummy_bot.computer.contract.plays import Play, fits
from rummy_bot.engine.cards import Card
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView


class Collector:
    """Takes and buys every useful card: one that goes with a meld in the making, finished or not,
    or that fits the table."""

    swaps = True

    def takes(self, view: SeatView, card: Card) -> bool:
        parts = (p for plan in plans(view.hand, normal.contract_of(view))[:1] for p in plan.parts)
        goes_with = any(part.wanted >> card & 1 for part in parts)
        return goes_with or normal.takes(view, card) or fits(card, view.table, view.rules)

    def buys(self, view: SeatView, card: Card) -> bool:
        return view.seat not in view.opened and self.takes(view, card)

    def finish(self, view: SeatView, turn: Turn, play: Play) -> Moves:
        return normal.finish(view, turn, play)


def _collector_buys(view: SeatView) -> bool:
    return view.may_claim and Collector().buys(view, view.pile[0])


EASY, NORMAL, HARD = map(Contender.at, Level)
COLLECTOR = Contender("collector", partial(moves_of, Collector()), _collector_buys)
NEVER_BUYS = Contender("never buys", NORMAL.choose)
PAIRINGS = {
    "normal-easy": (NORMAL, EASY),
    "hard-normal": (HARD, NORMAL),
    "hard-collector": (HARD, COLLECTOR),
    "normal-three-easy": (NORMAL, *[EASY] * 3),
    "hard-three-normal": (HARD, *[NORMAL] * 3),
    "hard-three-collectors": (HARD, *[COLLECTOR] * 3),
    "hard-three-never-buying": (HARD, *[NEVER_BUYS] * 3),
}


def void_hands(seats: int, hands: int, seed: int) -> int:
    """How many of these hands between Normal computers are void, the contracts taking turns."""
    match, void = Match.begin(Rules.of(Mode.CONTRACT), seats), 0
    for number in range(hands):
        stage = replace(match, hands_scored=number % len(CONTRACTS))
        deal = deal_from(stage, deal_seed(seed, "void", number))
        while deal.result is None:
            deal = play_turn(deal, [NORMAL] * seats)
        void += deal.result.score.ending is Ending.VOID
    return void


@click.command()
@click.argument("pairings", nargs=-1, type=click.Choice(list(PAIRINGS)))
@click.option("--matches", default=200, type=click.IntRange(12), show_default=True)
@click.option("--seed", default=700, show_default=True)
@click.option("--jobs", default=1, type=click.IntRange(1))
@click.option("--void", "hands", default=0, help="Only count the void hands among so many.")
def main(pairings: tuple[str, ...], matches: int, seed: int, jobs: int, hands: int) -> None:
    if hands:
        for seats in Rules.of(Mode.CONTRACT).seats:
            print(f"{seats} seats: {void_hands(seats, hands, seed)} of {hands} hands void")
        return
    for name in pairings or PAIRINGS:
        rounds = list(play_rounds(Rules.of(Mode.CONTRACT), PAIRINGS[name], matches, seed, jobs))
        won, lead = share_won(rounds, 0), lead_per_hand(rounds, 0)
        turns = [seconds * 1000 for each in rounds for seconds in each.seconds[0]]
        print(
            f"{name}: wins {won.mean:.1%} ({won.low:.1%} to {won.high:.1%}) of"
            f" {sum(each.matches for each in rounds)} matches,"
            f" {lead.mean:+.1f} points a hand ({lead.low:+.1f} to {lead.high:+.1f});"
            f" {sum(each.void for each in rounds)} of {sum(each.hands for each in rounds)} hands"
            f" void; a turn takes {median(turns):.1f} ms, {max(turns):.0f} at worst",
            flush=True,
        )


if __name__ == "__main__":
    main()
