"""Robber Rummy's table search on positions from played games, beside `rummikub-solver`.

uv run --group rivals python -m benchmarks.speed.robber_search [--positions N]

The rival knows neither a high ace nor more than four jokers, and lets a meld hold one natural
card. So it is timed on the positions that it accepts, and its other verdicts are counted.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

import click
from rummikub_solver import RuleSet

from rummy_bot.arena import Contender, play_turn
from rummy_bot.computer.regrouping.rearranging import Rearrangement, rearrange
from rummy_bot.computer.robber import choose_like, normal
from rummy_bot.computer.robber.plays import after
from rummy_bot.engine.cards import JOKER, Cards, without
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Melds, cards_in
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

SEED = 1_618_033  # never used for tuning
RULES = Rules.of(Mode.ROBBER, {"jokers": 6})
AIM_MS = 300
RIVAL_JOKERS = 4


def stay_in(view: SeatView, turn: Turn) -> Moves:
    """Draws every turn and lays as Normal does, but keeps its last card."""
    moves = () if allows(turn, Draw()) else normal.play(view, turn)
    return moves if after(turn, moves).hand else ()


# Players who only draw have the largest hands, and those who never go out the fullest tables.
DRAWER = Contender("drawer", partial(choose_like, lambda view, turn: ()))
STAYER = Contender("stayer", partial(choose_like, stay_in))
LEVELS = tuple(map(Contender.at, Level))
CROWDS = (LEVELS, LEVELS, LEVELS, (*LEVELS, DRAWER), (STAYER,))


class Position(NamedTuple):
    table: Melds
    cards: Cards


class Answer(NamedTuple):
    position: Position
    found: Rearrangement
    ms: float


def positions(rng: Random) -> Iterator[Position]:
    """Selections of what the player went on to play, of a few cards, and of the whole hand."""
    while True:
        seated = rng.choices(rng.choice(CROWDS), k=rng.choice(RULES.seats))
        deal = deal_from(Match.begin(RULES, len(seated)), rng.randbytes(32))
        while deal.result is None:
            table, hand = deal.table, deal.draft.hand
            deal = play_turn(deal, seated)
            if table and rng.random() < 0.3:
                if played := without(cards_in(deal.table), cards_in(table)):
                    yield Position(table, played)
                size = len(hand) if rng.random() < 0.2 else min(len(hand), rng.randint(1, 4))
                yield Position(table, tuple(rng.sample(hand, size)))


def answered(position: Position) -> Answer:
    began = process_time()
    found = rearrange(*position, RULES)
    return Answer(position, found, (process_time() - began) * 1000)


def spread(times: Sequence[float]) -> str:
    ordered = sorted(times)
    median, high = (ordered[int(len(ordered) * share)] for share in (0.5, 0.95))
    return f"median {median:.1f} ms, 95th percentile {high:.1f} ms, worst {ordered[-1]:.0f} ms"


def settled(answer: Answer) -> bool:
    return answer.found.melds is not None or answer.found.impossible


def report(name: str, answers: Sequence[Answer]) -> None:
    if answers:
        in_time = mean(settled(each) and each.ms <= AIM_MS for each in answers)
        print(
            f"{name}: {len(answers)} positions, {in_time:.1%} settled in {AIM_MS} ms,"
            f" {sum(not settled(each) for each in answers)} none found;"
            f" {spread([each.ms for each in answers])}",
            flush=True,
        )


def compare(answers: Sequence[Answer]) -> None:
    rival = RuleSet(jokers=RIVAL_JOKERS)
    ours, times, differing = [], [], 0
    for answer in answers:
        cards = cards_in(answer.position.table) + answer.position.cards
        if cards.count(JOKER) <= RIVAL_JOKERS:
            game = rival.new_game()
            game.add_table(*(53 if card == JOKER else 13 * card.suit + card.rank for card in cards))
            began = process_time()
            fits = rival.arrange_table(game) is not None
            times.append((process_time() - began) * 1000)
            ours.append(answer)
            differing += settled(answer) and fits == answer.found.impossible
    report(f"ours, at most {RIVAL_JOKERS} jokers", ours)
    print(
        f"rummikub-solver ({rival.backend.value}) on the same: {spread(times)};"
        f" {differing} verdicts differ; {len(answers) - len(ours)} more positions are beyond it"
    )


GROUPS: dict[str, Callable[[Answer], bool]] = {
    "all": lambda answer: True,
    "fit": lambda answer: answer.found.melds is not None,
    "don't fit": lambda answer: answer.found.impossible,
    "20 melds or more": lambda answer: len(answer.position.table) >= 20,
    "20 cards or more selected": lambda answer: len(answer.position.cards) >= 20,
}


@click.command()
@click.option("--positions", "wanted", default=3000, type=click.IntRange(50), show_default=True)
@click.option("--seed", default=SEED, show_default=True)
def main(wanted: int, seed: int) -> None:
    answers = [answered(position) for position in islice(positions(Random(seed)), wanted)]
    print(
        f"up to {max(len(each.position.table) for each in answers)} melds"
        f" and {max(len(each.position.cards) for each in answers)} selected cards"
    )
    for name, belongs in GROUPS.items():
        report(name, [answer for answer in answers if belongs(answer)])
    compare(answers)


if __name__ == "__main__":
    main()
