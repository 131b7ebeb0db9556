"""Many hands over random modes, seats, levels and house rules: none may go wrong or hang.

    python -m benchmarks.soak.endurance [--hands N] [--mode MODE]...

The computers are called without their fallback, so any fault stops the run and names its hand.
"""

import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

import click

from rummy_bot.arena import Contender, play_turn
from rummy_bot.computer import players
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.view import SeatView
from tests.random_play import random_match

# Far beyond any real hand or turn, so reaching one is a hang.
MOST_TURNS, MOST_STEPS = 5_000, 200


class Played(NamedTuple):
    game: str
    seats: int
    void: bool
    turns: int
    claims: int


def watched(level: Level) -> Contender:
    def choose(view: SeatView) -> Moves:
        moves = players.choose(view, level)
        if not moves or view.step_count > MOST_STEPS or view.turn_number > MOST_TURNS:
            raise RuntimeError(f"the {level} computer hangs")
        return moves

    return Contender(level, choose, Contender.at(level).wants_claim)


def play_hand(modes: Sequence[Mode], number: int) -> Played:
    dice = Random(f"endurance {number}")
    match = random_match(dice, dice.choice(modes))
    if whole := match.rules.game.hands_in_match:
        match = replace(match, hands_scored=dice.randrange(whole))
    seated = [watched(dice.choice(list(Level))) for _ in range(match.seats)]
    deal, rules = deal_from(match, dice.randbytes(32)), match.rules
    try:
        while deal.result is None:
            deal = play_turn(deal, seated)
    except Exception as error:
        raise RuntimeError(f"hand {number} failed in turn {deal.turn_number}") from error
    # Basic Rummy's small hands can seldom meet a minimum, which would hide its usual rate.
    game = "basic with a minimum" if rules.mode is Mode.BASIC and rules.opening else rules.mode
    claims = sum(event.kind in (EventKind.CLAIM, EventKind.BUY) for event in deal.history)
    void = deal.result.score.ending is Ending.VOID
    return Played(game, match.seats, void, deal.turn_number, claims)


@click.command()
@click.option("--hands", default=10_000, type=click.IntRange(1), show_default=True)
@click.option("--jobs", default=os.cpu_count(), type=click.IntRange(1))
@click.option("--mode", "modes", multiple=True, type=click.Choice(Mode, case_sensitive=False))
def main(hands: int, jobs: int, modes: tuple[Mode, ...]) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        played = list(pool.map(partial(play_hand, modes or list(Mode)), range(hands), chunksize=20))
    print(
        f"{hands} hands, {sum(hand.turns for hand in played)} turns and"
        f" {sum(hand.claims for hand in played)} claims with no illegal move and no hang;"
        f" the longest hand took {max(hand.turns for hand in played)} turns"
    )
    dealt = Counter((hand.game, hand.seats) for hand in played)
    void = Counter((hand.game, hand.seats) for hand in played if hand.void)
    for (game, seats), count in sorted(dealt.items()):
        print(f"{game}, {seats} seats: {void[game, seats] / count:.1%} of {count} hands void")


if __name__ == "__main__":
    main()
