"""The computers' fixed ratings, and what a hand against them does to a person's."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.support import elo

FIGURES = "levels.json"  # benchmarks/strength/levels.py writes this file.
NORMAL_RATING = 1000  # A person begins with this rating too.
_FIRST_HANDS, _FIRST_STEP, _STEP = 10, 60, 24


class SoloRating(NamedTuple):
    rating: float = NORMAL_RATING
    hands: int = 0


@cache
def figures() -> dict[str, dict[str, int]]:
    """For each game, each level's rating and the `full_lead` that `score_for` needs."""
    text = files(__package__).joinpath(FIGURES).read_text(encoding="utf-8")
    found: dict[str, dict[str, int]] = json.loads(text)
    return found


def score_for(lead: float, full_lead: float) -> float:
    """Score a hand from 0 to 1 by its points, where a lead of `full_lead` or more scores 1.

    Counting only who went out would not do: Hard wins about as many hands as Normal in some games,
    and is far ahead on points.
    """
    return min(1, max(0, (1 + lead / full_lead) / 2))


def rated(before: SoloRating, mode: Mode, level: Level, lead: float) -> SoloRating:
    game = figures()[mode]
    step = _FIRST_STEP if before.hands < _FIRST_HANDS else _STEP
    score = score_for(lead, game["full_lead"])
    return SoloRating(elo.after(before.rating, game[level], score, step), before.hands + 1)


def nearest_level(mine: SoloRating, mode: Mode) -> Level:
    return min(Level, key=lambda level: abs(figures()[mode][level] - mine.rating))
