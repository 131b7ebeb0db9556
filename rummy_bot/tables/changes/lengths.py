"""The lengths that a match is offered in, and about how long each takes."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Rules

ROUND, TARGET = "round", "target"
LENGTHS = ("1", "3", "5", "10", ROUND, TARGET)
LENGTH_RULES = ("length", "most_hands")
PERSON_SECONDS, COMPUTER_SECONDS = 15, 1  # Each takes about this long for a turn.
FIGURES = "durations.json"  # benchmarks/speed/durations.py writes this file.


def with_hands(rules: Rules, hands: int) -> Rules:
    """The match ends after this many hands, or sooner at its target."""
    return rules.changed({"length": TARGET, "most_hands": hands})


def with_length(rules: Rules, length: str) -> Rules:
    """`length` is one of `LENGTHS`."""
    if length.isdigit():
        return with_hands(rules, int(length))
    if rules.house_rule("length").allows(length):
        return rules.changed({"length": length, "most_hands": 0})
    # A mode without this length has a fixed number of seats, and a round is one hand for each.
    return with_hands(rules, rules.seats[-1])


def length_of(rules: Rules) -> str | None:
    """Which of `LENGTHS` these rules have, if any."""
    if rules.length == "hand":
        return LENGTHS[0]
    now = rules.length, rules.most_hands
    offered = ((each, with_length(rules, each)) for each in LENGTHS)
    return next((each for each, its in offered if (its.length, its.most_hands) == now), None)


def figures_key(rules: Rules, seats: int) -> str:
    return f"{rules.mode} {rules.scoring} {seats}"


def minutes(rules: Rules, seats: int, computers: int = 0) -> int:
    """About how long a match takes when people answer briskly."""
    figures = _figures()[figures_key(rules, seats)]
    limits = [Match.begin(rules, seats).hands_left]
    if rules.length == TARGET:
        limits.append(figures["hands"][str(rules.target)])
    round_seconds = (seats - computers) * PERSON_SECONDS + computers * COMPUTER_SECONDS
    turns: float = min(filter(None, limits)) * figures["turns"]
    return max(1, round(turns * round_seconds / seats / 60))


@cache
def _figures() -> Any:
    return json.loads(files(__package__).joinpath(FIGURES).read_text(encoding="utf-8"))
