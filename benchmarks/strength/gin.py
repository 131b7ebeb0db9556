"""Two Gin computers over mirrored matches, with the CPU that their turns take.

uv run python -m benchmarks.strength.gin hard normal 1000
"""

import argparse
from statistics import median

from rummy_bot.arena import Contender, lead_per_hand, play_rounds, share_won
from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.rules import Mode, Rules


def main() -> None:
    parser = argparse.ArgumentParser(description="One Gin computer against another.")
    parser.add_argument("levels", type=Level, choices=list(Level), nargs=2)
    parser.add_argument("matches", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--oklahoma", action="store_true", help="Play the preset Oklahoma Gin.")
    args = parser.parse_args()
    if args.matches < 4:
        parser.error("an interval needs at least 4 matches")
    contenders = [Contender.at(level) for level in args.levels]
    rules = PRESETS["oklahoma"] if args.oklahoma else Rules.of(Mode.GIN)
    rounds = list(play_rounds(rules, contenders, args.matches, args.seed))
    won, lead = share_won(rounds, 0), lead_per_hand(rounds, 0)
    hands, void = sum(each.hands for each in rounds), sum(each.void for each in rounds)
    print(f"{args.levels[0]} wins {won.mean:.1%} of matches (95%: {won.low:.1%} to {won.high:.1%})")
    print(f"and nets {lead.mean:+.2f} points a hand ({lead.low:+.2f} to {lead.high:+.2f})")
    print(f"{hands:,} hands, {void / hands:.1%} of them drawn")
    for who, level in enumerate(args.levels):
        turns = [seconds * 1000 for each in rounds for seconds in each.seconds[who]]
        print(f"{level}: a turn takes {median(turns):.1f} ms (median), {max(turns):.1f} at worst")


if __name__ == "__main__":
    main()
