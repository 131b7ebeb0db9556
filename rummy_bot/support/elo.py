"""Elo's rating against opponents whose own ratings are fixed. A score lies between 0 and 1."""

from math import log10

_TENFOLD = 400  # A lead of this many points makes the odds ten to one.


def after(rating: float, opponent: float, score: float, step: float) -> float:
    """The rating after one game, which moves it by at most `step`."""
    expected = 1 / (1 + 10 ** ((opponent - rating) / _TENFOLD))
    return float(rating + step * (score - expected))


def lead_for(score: float) -> float:
    """The lead in rating at which this score is the expected one."""
    return _TENFOLD * log10(score / (1 - score))
