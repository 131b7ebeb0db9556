"""The computers' ratings, against which playing alone is rated.

python -m benchmarks.strength.levels [--hands N] [--write] [MODE ...]

Easy and Hard each play N hands of ordinary matches against Normal, half of them in each seat on the
same deals. Twice the mean margin of those hands is the game's full lead.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean, stdev

import click

from rummy_bot.arena import Contender, deal_seed, play_turn
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.lead import lead_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending
from rummy_bot.solo import levels
from rummy_bot.support.elo import lead_for

FILE = Path(levels.__file__).with_name(levels.FIGURES)


def leads(rules: Rules, level: Level, seat: int) -> Iterator[float]:
    seated = [Contender.at(level if each == seat else Level.NORMAL) for each in range(2)]
    match = Match.begin(rules, 2)
    for number in count():
        deal = deal_from(match, deal_seed("levels", number))
        while deal.result is None:
            deal = play_turn(deal, seated)
        if (score := deal.result.score).ending is not Ending.VOID:
            yield lead_of(score, seat, rules)
        match = match.after(score)
        if match.winners:
            match = Match.begin(rules, 2)


def measure(mode: Mode, hands: int) -> dict[str, int]:
    played = {
        level: [
            x for seat in (0, 1) for x in islice(leads(Rules.of(mode), level, seat), hands // 2)
        ]
        for level in (Level.EASY, Level.HARD)
    }
    full_lead = round(2 * mean(abs(lead) for each in played.values() for lead in each))
    found = {"full_lead": full_lead} | dict.fromkeys(Level, levels.NORMAL_RATING)
    for level, each in played.items():
        scores = [levels.score_for(lead, full_lead) for lead in each]
        score, margin = mean(scores), 2 * stdev(scores) / len(scores) ** 0.5
        found[level] += round(lead_for(score))
        error = (lead_for(score + margin) - lead_for(score - margin)) / 2
        click.echo(f"{mode:9} {level:5} {found[level]:5} ±{error:.0f}, full lead {full_lead}")
    return found


@click.command(help=__doc__)
@click.option("--hands", default=400, show_default=True, type=click.IntRange(50))
@click.option("--write", is_flag=True, help="Make these the ratings that the bot uses.")
@click.argument("modes", nargs=-1, type=click.Choice([mode.value for mode in Mode]))
def main(hands: int, write: bool, modes: tuple[str, ...]) -> None:
    measured = {mode: measure(mode, hands) for mode in map(Mode, modes or Mode)}
    if write:
        figures = json.loads(FILE.read_text(encoding="utf-8")) | measured
        rows = (f"  {json.dumps(key)}: {json.dumps(figures[key])}" for key in sorted(figures))
        FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
