"""Playing to the match score: what each way of ending this hand is worth."""

from math import erf, inf, sqrt

from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode

OUTCOMES = (-320, -160, -100, -60, -20, -1, 1, 20, 60, 100, 160, 320)
"""The results that Hard tells apart, as a hand's lead in points over the mean of the other players.
The network has one output for each, which says how likely that result is."""

# Roughly the standard deviation of one hand's points. Doubled hands make it large.
_SWING = {Mode.ROMME: 100, Mode.BASIC: 60}
_PACE = 2 / 3  # of a swing: how much nearer to the target a hand brings the players
# Points keep some worth of their own. A settled match is still played properly then, and the
# network knows a hand's mean better than its shares.
_PER_POINT = 0.002


def stakes(match: Match, seat: int) -> list[float]:
    return [_chance(match, seat, lead) + _PER_POINT * lead for lead in OUTCOMES]


def _chance(match: Match, seat: int, lead: int) -> float:
    """Of finishing ahead of the best other player, if the rest of the match is a random walk."""
    rules, mine, swing = match.rules, match.totals[seat], _SWING[match.rules.mode]
    others = [total for other, total in enumerate(match.totals) if other != seat]
    gained, lost = max(lead, 0), max(-lead, 0)
    if rules.scoring == "penalty":
        mine += lost
        ahead = min(others) + gained - mine
        totals = (mine, max(others) + gained)
    else:
        # The lead is over the mean of the others, and one of them collects it all.
        totals = (mine + gained, max(others) + lost * len(others))
        ahead = totals[0] - totals[1]
    hands = inf if match.hands_left is None else match.hands_left - 1
    if rules.length == "target":
        to_go = [rules.target - total for total in totals]
        hands = min(hands, sum(to_go) / (_PACE * swing) if min(to_go) > 0 else 0)
    if hands <= 0:
        return (1 + (ahead > 0) - (ahead < 0)) / 2
    return (1 + erf(ahead / (swing * sqrt(2 * hands)))) / 2
