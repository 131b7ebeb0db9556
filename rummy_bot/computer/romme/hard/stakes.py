"""Playing to the match score: what each way of ending this hand is worth."""

from math import erf, sqrt

from rummy_bot.computer.romme.hard.network import OUTCOMES
from rummy_bot.engine.match import Match

_SWING = 30  # roughly the standard deviation of one hand's points
# Points keep a little worth of their own, so that a settled match is still played properly.
_PER_POINT = 0.001


def stakes(match: Match, seat: int) -> list[float]:
    return [_chance(match, seat, lead) + _PER_POINT * lead for lead in OUTCOMES]


def _chance(match: Match, seat: int, lead: int) -> float:
    """Of finishing ahead of the best other player, if the rest of the match is a random walk."""
    rules, mine = match.rules, match.totals[seat]
    others = [total for other, total in enumerate(match.totals) if other != seat]
    gained, lost = max(lead, 0), max(-lead, 0)
    if rules.scoring == "penalty":
        mine += lost
        ahead = min(others) + gained - mine
        totals = (mine, max(others) + gained)
    else:
        mine += gained
        ahead = mine - max(others) - lost
        totals = (mine, max(others) + lost)
    if rules.length == "target":
        to_go = [rules.target - total for total in totals]
        hands = sum(to_go) / _SWING if min(to_go) > 0 else 0
    else:
        hands = match.seats - match.hands_scored - 1 if rules.length == "round" else 0
    if hands <= 0:
        return (1 + (ahead > 0) - (ahead < 0)) / 2
    return (1 + erf(ahead / (_SWING * sqrt(2 * hands)))) / 2
