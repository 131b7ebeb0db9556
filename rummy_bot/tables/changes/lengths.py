"""The lengths that a match is offered in, and about how long each takes."""

import json
import re
from functools import cache
from importlib.resources import files
from typing import Any

from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Rules

# A length is a number of hands, one of these two, or a target such as "to250".
ROUND, TARGET = "round", "target"
HANDS, USUAL_HANDS = (1, 3, 5, 10), 5
LENGTH_RULES = ("length", "most_hands")
IN_LENGTH_MENU = (*LENGTH_RULES, "target")
PERSON_SECONDS, COMPUTER_SECONDS = 15, 1  # Each takes about this long for a turn.
FIGURES = "durations.json"  # benchmarks/speed/durations.py writes this file.


def is_length(text: str) -> bool:
    return bool(re.fullmatch(rf"[1-9][0-9]?|{ROUND}|{TARGET}|to[0-9]{{1,4}}", text))


def lengths_of(rules: Rules) -> list[str]:
    """The lengths that the menu offers for this game, and the one that these rules have."""
    if whole := rules.game.hands_in_match:
        offered = [*(str(hands) for hands in HANDS if hands < whole), TARGET]
    else:
        targets = sorted(rules.house_rule("target").values)
        offered = [*map(str, HANDS), ROUND, *(f"to{target}" for target in targets)]
    return list(dict.fromkeys((*offered, length_of(rules))))


def with_hands(rules: Rules, hands: int) -> Rules:
    """The match ends after this many hands, or sooner at its target."""
    if whole := rules.game.hands_in_match:
        return rules.changed({"most_hands": hands if hands < whole else 0})
    return rules.changed({"length": TARGET, "most_hands": hands})


def with_usual_length(rules: Rules) -> Rules:
    """Give the rules the default number of hands.

    A match to the target can take hours, which nobody should get without asking.
    """
    return rules if rules.game.hands_in_match else with_hands(rules, USUAL_HANDS)


def with_length(rules: Rules, length: str) -> Rules:
    """Give the rules this length.

    If it names a target that this game lacks, the rules keep their own.
    """
    if length.isdigit():
        return with_hands(rules, int(length))
    if length == ROUND and not rules.game.hands_in_match:
        if rules.house_rule("length").allows(ROUND):
            return rules.changed({"length": ROUND, "most_hands": 0})
        # A game without this length has a fixed number of seats, and a round is one hand for each.
        return with_hands(rules, rules.seats[-1])
    if length.startswith("to") and length in lengths_of(rules):
        rules = rules.changed({"target": int(length.removeprefix("to"))})
    return with_hands(rules, 0)


def kind_of(rules: Rules) -> str:
    """The match length of these rules, without the target's number, so that it suits any game."""
    if rules.length == "hand":
        return "1"
    if rules.length == ROUND or (rules.most_hands and rules == with_length(rules, ROUND)):
        return ROUND
    return str(rules.most_hands or TARGET)


def length_of(rules: Rules) -> str:
    kind = kind_of(rules)
    return f"to{rules.target}" if kind == TARGET and not rules.game.hands_in_match else kind


def as_long_as(before: Rules, preset: Rules) -> Rules:
    """Give the preset the match length of `before`, unless the preset sets a length itself."""
    return with_length(preset, kind_of(before)) if kind_of(preset) == TARGET else preset


def figures_key(rules: Rules, seats: int) -> str:
    return f"{rules.mode} {rules.scoring} {seats}"


def minutes(rules: Rules, seats: int, computers: int = 0) -> int:
    """About how long a match takes when people answer briskly."""
    figures = _figures()[figures_key(rules, seats)]
    limits = [Match.begin(rules, seats).hands_left]
    if rules.length == TARGET:
        limits.append(figures["hands"][str(rules.target)])
    round_seconds = (seats - computers) * PERSON_SECONDS + computers * COMPUTER_SECONDS
    hands, each = min(filter(None, limits)), figures["turns"]
    # A game whose hands differ has a figure for each of them.
    turns: float = sum(each[:hands]) if isinstance(each, list) else hands * each
    return max(1, round(turns * round_seconds / seats / 60))


@cache
def _figures() -> Any:
    return json.loads(files(__package__).joinpath(FIGURES).read_text(encoding="utf-8"))
