"""How long matches last between Normal computers, which gives the minutes that menus quote.

python -m benchmarks.speed.durations [--hands N] [--write] [MODE ...]

Each mode, scoring and number of seats plays N hands. Matches to each target are then put together
from those hands' scores, drawn at random, because playing whole matches would take hours.
"""

import json
from dataclasses import replace
from math import ceil
from pathlib import Path
from random import Random
from statistics import mean, stdev

import click

from rummy_bot.arena import Contender, deal_seed, play_turn
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules, game_of
from rummy_bot.engine.scoring import Ending, Score
from rummy_bot.tables.changes import lengths

MATCHES = 1000
FILE = Path(lengths.__file__).with_name(lengths.FIGURES)


def scorings(mode: Mode) -> list[Rules]:
    rule = game_of(mode).house_rules.get("scoring")
    return [Rules.of(mode, {"scoring": each}) for each in rule.values] if rule else [Rules.of(mode)]


def played(match: Match, hands: int) -> tuple[list[int], list[Score]]:
    """The turns and the score of each scored hand. A void hand's turns go to the next."""
    seats = match.seats
    seated = [Contender.at(Level.NORMAL)] * seats
    turns, scores, count, number = [], [], 0, 0
    while len(scores) < hands:
        number += 1
        deal = deal_from(match, deal_seed("durations", seats, number))
        while deal.result is None:
            deal, count = play_turn(deal, seated), count + 1
        if deal.result.score.ending is not Ending.VOID:
            turns.append(count)
            scores.append(deal.result.score)
            count = 0
    return turns, scores


def hands_to_finish(rules: Rules, seats: int, scores: list[Score], chance: Random) -> int:
    match = Match.begin(rules, seats)
    while not match.winners:
        # Seat 0 dealt every one of these hands, so the points move round with the dealer.
        score, turn = chance.choice(scores), seats - match.dealer
        match = match.after(Score(score.ending, (), score.points[turn:] + score.points[:turn]))
    return match.hands_scored


def measure_each_hand(rules: Rules, seats: int, hands: int) -> dict[str, object]:
    """A match of so many hands has no target, and each of its hands has its own length."""
    whole = rules.game.hands_in_match
    stages = (replace(Match.begin(rules, seats), hands_scored=n) for n in range(whole))
    turns = [round(mean(played(stage, ceil(hands / whole))[0]), 1) for stage in stages]
    click.echo(f"{lengths.figures_key(rules, seats):18} {sum(turns):5.1f} turns a match: {turns}")
    return {"turns": turns}


def measure(rules: Rules, seats: int, hands: int) -> dict[str, object]:
    if rules.game.hands_in_match:
        return measure_each_hand(rules, seats, hands)
    turns, scores = played(Match.begin(rules, seats), hands)
    chance, to_target, worst = Random(0), {}, 0.0
    for target in rules.house_rule("target").values:
        aimed = rules.changed({"target": target})
        lasted = [hands_to_finish(aimed, seats, scores, chance) for _ in range(MATCHES)]
        to_target[str(target)] = round(mean(lasted), 1)
        # The menus take the lesser of a limit and this mean, which is a little too much.
        for most in (3, 5, 10):
            worst = max(worst, min(most, mean(lasted)) / mean(min(most, n) for n in lasted) - 1)
    standard = to_target[str(rules.target)]
    click.echo(
        f"{lengths.figures_key(rules, seats):18}"
        f" {mean(turns):5.1f} ±{2 * stdev(turns) / hands**0.5:4.1f} turns a hand,"
        f" {standard:5.1f} hands to {rules.target},"
        f" {standard * mean(turns) * lengths.PERSON_SECONDS / 60:4.0f} minutes;"
        f" a limit of hands is overstated by at most {worst:.0%}"
    )
    return {"turns": round(mean(turns), 1), "hands": to_target}


@click.command(help=__doc__)
@click.option("--hands", default=200, show_default=True, type=click.IntRange(2))
@click.option("--write", is_flag=True, help="Make these the figures that the menus quote.")
@click.argument("modes", nargs=-1, type=click.Choice([mode.value for mode in Mode]))
def main(hands: int, write: bool, modes: tuple[str, ...]) -> None:
    measured = {
        lengths.figures_key(rules, seats): measure(rules, seats, hands)
        for mode in map(Mode, modes or Mode)
        for rules in scorings(mode)
        for seats in rules.seats
    }
    if write:
        figures = json.loads(FILE.read_text(encoding="utf-8")) | measured
        rows = (f"  {json.dumps(key)}: {json.dumps(figures[key])}" for key in sorted(figures))
        FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
