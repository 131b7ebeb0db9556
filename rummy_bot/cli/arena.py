"""`rummy-bot arena`: let computers play each other, and say who is stronger."""

import json
import os
import sys
from statistics import median
from typing import Any

import click

from rummy_bot.arena import (
    MOST_VOIDS,
    Contender,
    RoundTotals,
    lead_per_hand,
    play_rounds,
    rounds_for,
    share_won,
)
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import BadRule, Mode, Rules, Value


@click.command(short_help="Let computers play each other, and say who is stronger.")
@click.argument(
    "levels", nargs=-1, metavar="[LEVEL]...", type=click.Choice(Level, case_sensitive=False)
)
@click.option(
    "--mode", type=click.Choice(Mode, case_sensitive=False), default="romme", show_default=True
)
@click.option("--rule", "chosen", multiple=True, metavar="NAME=VALUE", help="A house rule.")
@click.option(
    "--matches",
    type=click.IntRange(1, 1_000_000),
    default=100,
    show_default=True,
    help="Rounded up to a multiple of the seats.",
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same deals.")
@click.option("--jobs", type=click.IntRange(1), help="Processes to use.  [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def arena(
    levels: tuple[Level, ...],
    mode: Mode,
    chosen: tuple[str, ...],
    matches: int,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play matches with a computer of each LEVEL (easy, normal or hard) at one table.

    With no levels, hard plays normal. Every deal is played once from each seat.
    """
    rules = _rules(mode, chosen)
    levels = levels or (Level.HARD, Level.NORMAL)
    if len(levels) not in rules.seats:
        fewest, most = rules.seats[0], rules.seats[-1]
        seats = str(most) if fewest == most else f"{fewest} to {most}"
        raise click.UsageError(f"{mode} takes {seats} levels, one for each seat, not {len(levels)}")
    contenders = [Contender.at(level) for level in levels]
    with click.progressbar(
        play_rounds(rules, contenders, matches, seed, jobs or _cores()),
        length=rounds_for(matches, len(levels)),
        label="Playing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as playing:
        report = _report(rules, levels, seed, list(playing))
    click.echo(json.dumps(report) if as_json else _table(report, rules))


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _rules(mode: Mode, chosen: tuple[str, ...]) -> Rules:
    values: dict[str, Value] = {}
    for text in chosen:
        name, equals, value = text.partition("=")
        if not equals:
            message = f"{text!r} should be NAME=VALUE, such as length=hand"
            raise click.BadParameter(message, param_hint="--rule")
        try:
            values[name] = int(value)
        except ValueError:
            values[name] = {"true": True, "false": False}.get(value.lower(), value)
    try:
        return Rules.of(mode, values)
    except BadRule as error:
        raise click.BadParameter(str(error), param_hint="--rule") from None


def _report(
    rules: Rules, levels: tuple[Level, ...], seed: int, rounds: list[RoundTotals]
) -> dict[str, Any]:
    def player(who: int) -> dict[str, Any]:
        turns = [seconds * 1000 for each in rounds for seconds in each.seconds[who]] or [0.0]
        return {
            "level": levels[who].value,
            "won": share_won(rounds, who)._asdict(),
            "points": lead_per_hand(rounds, who)._asdict(),
            "turn_ms": {"median": round(median(turns), 3), "worst": round(max(turns), 3)},
        }

    return {
        "mode": rules.mode.value,
        "rules": rules.spelt_out(),
        "seed": seed,
        "matches": sum(each.matches for each in rounds),
        "unfinished": sum(each.unfinished for each in rounds),
        "hands": sum(each.hands for each in rounds),
        "void": sum(each.void for each in rounds),
        "players": [player(who) for who in range(len(levels))],
    }


def _table(report: dict[str, Any], rules: Rules) -> str:
    house = "".join(f", {name}={str(value).lower()}" for name, value in rules.differences().items())
    lines = [
        f"{rules.mode}{house}, seed {report['seed']}: {report['matches']} matches,"
        f" {report['hands']} hands, {report['void']} of them void",
        "",
        f"{'Level':8}{'Matches won (95%)':28}{'Points a hand (95%)':28}ms a turn (worst)",
    ]
    for player in report["players"]:
        won, points = _estimate(player["won"], ".1%"), _estimate(player["points"], "+.1f")
        time = "{median:.1f} ({worst:.0f})".format(**player["turn_ms"])
        lines.append(f"{player['level']:8}{won:28}{points:28}{time}")
    if report["unfinished"]:
        lines += [
            "",
            f"{report['unfinished']} matches were stopped after {MOST_VOIDS} void hands in a row,"
            " and count for whoever led.",
        ]
    return "\n".join(lines)


def _estimate(estimate: dict[str, float | None], style: str) -> str:
    mean, low, high = estimate.values()
    return f"{mean:{style}}" + ("" if low is None else f" ({low:{style}} to {high:{style}})")
