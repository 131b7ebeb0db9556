"""Whether the review is right: what it reports of each level's hands, checked on fresh playouts.

uv run python -m benchmarks.strength.review romme --hands 30

Each mistake is played out twice more. "Fresh" samples the hidden cards as the review does, with
other chance. "True" keeps the hands that the others really held, and shuffles only the stock, so
its mean also checks how the review guesses at those hands.
"""

import argparse
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean, median
from time import process_time

from rummy_bot.arena import deal_seed
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.notation import write_cards, write_move
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.review.decisions import Decision, decisions
from rummy_bot.review.judge import review_hand
from rummy_bot.review.mistakes import Mistake
from rummy_bot.review.playouts import Gain, Playout
from rummy_bot.review.unseen import Unseen


def played_hand(deal: Deal, level: Level) -> Moves:
    """The first seat plays at this level, against Normal."""
    moves: Moves = ()
    while deal.result is None:
        player = partial(choose, level=Level.NORMAL if deal.draft.seat else level)
        deal, made = play_out(deal, player)
        moves += made
    return moves


def replayed(decision: Decision, better: Moves, samples: int, level: Level, *, true: bool) -> Gain:
    unseen, chance, gains = Unseen(decision.deal), Random(decision.at), []
    for _ in range(samples):
        deal = replace(decision.deal, seed=chance.randbytes(32)) if true else unseen.sample(chance)
        playout = Playout(deal, chance, level)
        gains.append(playout.after(better).lead - playout.after(decision.played).lead)
    return Gain.of(gains)


def told(decision: Decision, mistake: Mistake) -> str:
    played, better = (", ".join(map(write_move, m)) for m in (mistake.played, mistake.better))
    hand, reason = write_cards(decision.deal.draft.hand), mistake.reason.why
    return f"  {hand} | {played} | {better} | {reason}{'!' * mistake.certain} {mistake.loss}"


def measure(rules: Rules, level: Level, args: argparse.Namespace) -> None:
    seconds, checked = [], []
    for number in range(args.hands):
        match = replace(Match.begin(rules, args.seats), dealer=number % args.seats)
        deal = deal_from(match, deal_seed("review", args.seed, number))
        moves, began = played_hand(deal, level), process_time()
        mistakes = review_hand(deal, moves, 0)
        seconds.append(process_time() - began)
        by_move = {decision.at: decision for decision in decisions(deal, moves, 0)}
        for mistake in mistakes:
            decision = by_move[mistake.at]
            again = partial(replayed, decision, mistake.better[len(decision.earlier) :])
            fresh = again(args.samples, args.players, true=False).mean
            true = again(args.samples // 4, args.players, true=True).mean
            checked.append((mistake, fresh, true))
            if args.each:
                print(f"{told(decision, mistake)}, fresh {fresh:.1f}, true {true:.1f}", flush=True)
    certain = sum(mistake.certain for mistake, _, _ in checked)
    print(
        f"{rules.mode}, {level}: {len(checked)} mistakes in {args.hands} hands, {certain} certain; "
        f"CPU a hand {median(seconds):.1f} s (median), {max(seconds):.1f} s at worst"
    )
    if checked:
        real = sum(fresh > 0 for _, fresh, _ in checked)
        on_true = Gain.of([true for _, _, true in checked])
        print(
            f"  {real} lose points on fresh playouts ({real / len(checked):.0%}). Mean loss: "
            f"reported {fmean(mistake.loss for mistake, _, _ in checked):.1f}, "
            f"fresh {fmean(fresh for _, fresh, _ in checked):.1f}, "
            f"true {on_true.mean:.1f} ±{2 * on_true.error:.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the review on fresh playouts.")
    parser.add_argument("modes", type=Mode, choices=list(Mode), nargs="+")
    parser.add_argument("--levels", type=Level, nargs="+", default=[Level.EASY, Level.HARD])
    parser.add_argument("--hands", type=int, default=30)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--samples", type=int, default=200, help="fresh playouts of each line")
    parser.add_argument("--players", type=Level, default=Level.NORMAL, help="who plays those out")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", action="store_true", help="print every mistake")
    args = parser.parse_args()
    for mode in args.modes:
        for level in args.levels:
            measure(Rules.of(mode), level, args)


if __name__ == "__main__":
    main()
