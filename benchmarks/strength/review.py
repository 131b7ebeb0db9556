"""Whether the review is right: what it names of planted errors, and of each level's turns.

uv run python -m benchmarks.strength.review romme gin --hands 20

Normal plays with errors planted at random (`planting.py`). Each error is priced against Normal's
own move, and each named turn against the review's better one, by fresh playouts on hidden cards
that are sampled from the seat's view. The "true" loss keeps the hands that the others really held,
so its mean also checks how the review guesses at them.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field, replace
from random import Random
from statistics import median
from time import process_time

from benchmarks.strength.planting import dealt, planted, played_by
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import write_cards, write_move
from rummy_bot.engine.rules import Mode
from rummy_bot.review.decisions import Decision, decisions
from rummy_bot.review.judge import glance, review_hand
from rummy_bot.review.playouts import Gain, Playout
from rummy_bot.review.turns import turns_of
from rummy_bot.review.unseen import Unseen

_ERRING = 0.4  # Normal errs in this share of its chances.
_BATCH, _TRUE_SAMPLES = 20, 6
_SMALL, _LARGE = 3, 10


@dataclass
class Tally:
    large: list[bool] = field(default_factory=list)  # Each says whether an error was named.
    small: list[bool] = field(default_factory=list)
    real: list[bool] = field(default_factory=list)  # Each says whether a named turn loses points.
    shown: list[float] = field(default_factory=list)
    true: list[float] = field(default_factory=list)
    first_page: list[float] = field(default_factory=list)
    whole: list[float] = field(default_factory=list)
    judged: list[bool] = field(default_factory=list)
    accuracies: dict[Level, list[float]] = field(default_factory=lambda: defaultdict(list))
    named: dict[Level, list[bool]] = field(default_factory=lambda: defaultdict(list))


def price(decision: Decision, better: Moves, most: int, borders: tuple[int, ...]) -> float:
    """The loss by fresh playouts, which go on until it is clear of these borders."""
    unseen, chance, gains = Unseen(decision.deal), Random(decision.at), []
    while True:
        for _ in range(_BATCH):
            playout = Playout(unseen.sample(chance), chance)
            gains.append(playout.after(better).lead - playout.after(decision.played).lead)
        gain = Gain.of(gains)
        is_clear = all(abs(gain.mean - border) > 2 * gain.error for border in borders)
        if len(gains) >= most or is_clear:
            return gain.mean


def true_loss(decision: Decision, better: Moves) -> float:
    chance, total = Random(decision.at), 0.0
    for _ in range(_TRUE_SAMPLES):
        playout = Playout(replace(decision.deal, seed=chance.randbytes(32)), chance)
        total += playout.after(better).lead - playout.after(decision.played).lead
    return total / _TRUE_SAMPLES


def told(decision: Decision, better: Moves) -> str:
    lines = (", ".join(write_move(m)[:24] for m in line) for line in (decision.played, better))
    return " | ".join((write_cards(decision.deal.draft.hand), *lines))


def try_errors(tally: Tally, mode: Mode, number: int, args: argparse.Namespace) -> None:
    """Review one hand with planted errors, and add it to the tally."""
    deal = dealt(mode, args.seed, number)
    moves, errors = planted(deal, Random(f"{args.seed} {number}"), _ERRING)
    began = process_time()
    glance(deal, moves, 0)
    tally.first_page.append(process_time() - began)
    judgement = review_hand(deal, moves, 0)
    tally.whole.append(process_time() - began)
    tally.judged += [grade is not None for grade in judgement.grades]
    for turn in (turn for turn in turns_of(deal, moves) if turn.seat == 0):
        mistake = judgement.mistake_in(turn.number)
        for decision in decisions(turn):
            right = errors.get(decision.at)
            loss = price(decision, right, args.samples, (_SMALL, _LARGE)) if right else 0
            if right and loss >= _SMALL:
                (tally.large if loss >= _LARGE else tally.small).append(bool(mistake))
                if args.each and not mistake:
                    print(f"  missed {loss:.1f}: {told(decision, right)}")
            if mistake and mistake.at == decision.at:
                better = mistake.better[len(decision.earlier) :]
                fresh = price(decision, better, args.samples, (0,))
                tally.real.append(fresh > 0)
                tally.shown.append(mistake.loss)
                tally.true.append(true_loss(decision, better))
                if args.each:
                    figures = f"{mistake.loss}, fresh {fresh:.1f}"
                    print(f"  {mistake.reason.why} {figures}: {told(decision, better)}")


def try_levels(tally: Tally, mode: Mode, number: int, args: argparse.Namespace) -> None:
    """Review the same deal as each level plays it, and add those to the tally."""
    deal = dealt(mode, args.seed, number)
    for level in Level:
        judgement = review_hand(deal, played_by(deal, level), 0)
        turns = range(1, len(judgement.grades) + 1)
        tally.named[level] += [bool(judgement.mistake_in(turn)) for turn in turns]
        if judgement.accuracy is not None:
            tally.accuracies[level].append(judgement.accuracy)


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / max(1, len(hits)):.0%})"


def mean(values: list[float]) -> str:
    """The mean with its 95% interval."""
    gain = Gain.of(values or [0])
    return f"{gain.mean:.1f} ±{2 * gain.error:.1f}"


def report(tally: Tally) -> None:
    too_high = [shown - true for shown, true in zip(tally.shown, tally.true, strict=True)]
    print(f"  Errors of {_LARGE} points or more that are named: {share(tally.large)}")
    print(f"  Errors of {_SMALL} to {_LARGE} points that are named: {share(tally.small)}")
    print(f"  Named turns that lose points: {share(tally.real)}")
    print(f"  Cost: {mean(tally.shown)}, true {mean(tally.true)}, too high by {mean(too_high)}")
    print(f"  Turns that are judged: {share(tally.judged)}")
    for name, seconds in (("first page", tally.first_page), ("all", tally.whole)):
        print(f"  CPU, {name}: {median(seconds):.1f} s (median), {max(seconds):.1f} s at worst")
    for level in Level:
        accuracy, named = mean(tally.accuracies[level]), share(tally.named[level])
        print(f"  {level}: accuracy {accuracy}, turns that are named {named}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the review on fresh playouts.")
    parser.add_argument("modes", type=Mode, choices=list(Mode), nargs="+")
    parser.add_argument("--hands", type=int, default=20, help="deals of each game")
    parser.add_argument("--level-hands", type=int, help="deals for the levels; default --hands")
    parser.add_argument("--samples", type=int, default=120, help="most playouts of each line")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", action="store_true", help="print named and missed errors")
    args = parser.parse_args()
    for mode in args.modes:
        print(mode, flush=True)
        tally = Tally()
        for number in range(args.hands):
            try_errors(tally, mode, number, args)
        for number in range(args.level_hands or args.hands):
            try_levels(tally, mode, number, args)
        report(tally)


if __name__ == "__main__":
    main()
