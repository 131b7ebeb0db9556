"""One figure for how well a seat did in a hand, whatever the scoring."""

from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Score


def lead_of(score: Score, seat: int, rules: Rules) -> float:
    """By how many points the seat did better than the mean of the other seats."""
    mine = score.points[seat]
    lead = mine - (sum(score.points) - mine) / (len(score.points) - 1)
    return -lead if rules.lowest_wins else lead
