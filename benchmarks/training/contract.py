"""Fits the weights with which Contract Rummy's Hard guesses what the next player would take.

    python -m benchmarks.training.contract [--hands N]

Two Normal computers play. Before each discard, the rival is asked about every card that the
discarder holds. The weights that are printed belong in rummy_bot/computer/contract/rivals.py.
"""

from collections.abc import Iterator
from dataclasses import replace

import click
import numpy as np

from rummy_bot.arena import Contender, deal_seed, play_turn
from rummy_bot.computer.contract import normal, rivals
from rummy_bot.computer.contract.hard import unseen_cards
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes.contract import CONTRACTS
from rummy_bot.engine.rules import Mode, Rules

_SETS, _RUNS = len(rivals.SET_WEIGHTS), len(rivals.RUN_WEIGHTS)
_STEPS, _RATE = 4000, 2.0


def examples(hands: int) -> Iterator[tuple[float, ...]]:
    """Each row has the clues for a set, those for a run, and whether the rival wanted the card."""
    match, seated = Match.begin(Rules.of(Mode.CONTRACT), 2), [Contender.at(Level.NORMAL)] * 2
    for number in range(hands):
        stage = replace(match, hands_scored=number % len(CONTRACTS))
        deal = deal_from(stage, deal_seed("rivals", number))
        while deal.result is None:
            mine, theirs = deal.view(deal.draft.seat), deal.view(other := 1 - deal.draft.seat)
            rival = rivals.Rival(mine, other, unseen_cards(mine))
            for card in set(mine.hand) - {JOKER} if other not in deal.opened else ():
                sets, runs = rival.clues(card)
                yield *(sets or (0,) * _SETS), *(runs or (0,) * _RUNS), normal.takes(theirs, card)
            deal = play_turn(deal, seated)


@click.command(help=__doc__)
@click.option("--hands", default=280, show_default=True, type=click.IntRange(7))
def main(hands: int) -> None:
    rows = np.array(list(examples(hands)), dtype=np.float32)
    wanted, kinds = rows[:, -1], (rows[:, :_SETS].copy(), rows[:, _SETS:-1].copy())
    weights = [np.zeros(clues.shape[1], dtype=np.float32) for clues in kinds]
    for _ in range(_STEPS):
        # A row's first clue is 1 if its contract has that kind of meld, and otherwise 0.
        chances = [x[:, 0] / (1 + np.exp(-x @ w)) for x, w in zip(kinds, weights, strict=True)]
        either = 1 - (1 - chances[0]) * (1 - chances[1])
        for clues, each, chance in zip(kinds, weights, chances, strict=True):
            each += _RATE * clues.T @ (chance * (wanted / either - 1)) / len(rows)
    for name, each in zip(("SET", "RUN"), weights, strict=True):
        print(f"{name}_WEIGHTS = {tuple(round(float(weight), 2) for weight in each)}")
    print(f"{len(rows)} cards, {wanted.mean():.0%} wanted; the guesses' quartiles:", end=" ")
    print(np.quantile(either, [0.25, 0.5, 0.75]).round(2))


if __name__ == "__main__":
    main()
