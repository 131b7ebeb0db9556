"""Playing to the match score: what each way of ending this hand is worth."""

from math import erf, inf, sqrt

from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode

OUTCOMES = (-320, -160, -100, -60, -20, -1, 1, 20, 60, 100, 160, 320)
"""The results that Hard tells apart, as a hand's lead in points over the mean of the other players.
The network has one output for each, which says how likely that result is."""

# This is roughly the standard deviation of one hand's points. Doubled hands make it large.
_DEVIATION = {Mode.ROMME: 100, Mode.BASIC: 60}
_PACE = 2 / 3  # A hand brings the players nearer to the target by this share of the deviation.
# Each point is worth a little in itself. That keeps Hard playing well when the match is as good as
# decided, and the network predicts a hand's mean result better than the chance of each outcome.
_PER_POINT = 0.002


def stakes(match: Match, seat: int) -> list[float]:
    """What each of the `OUTCOMES` is worth to this seat at the present score."""
    return [_chance(match, seat, lead) + _PER_POINT * lead for lead in OUTCOMES]


def _chance(match: Match, seat: int, lead: int) -> float:
    """The chance of finishing ahead of the best other player after a hand with this lead. The rest
    of the match is treated as a random walk."""
    rules, mine, deviation = match.rules, match.totals[seat], _DEVIATION[match.rules.mode]
    others = [total for other, total in enumerate(match.totals) if other != seat]
    gained, lost = max(lead, 0), max(-lead, 0)
    if rules.lowest_wins:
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
        hands = min(hands, sum(to_go) / (_PACE * deviation) if min(to_go) > 0 else 0)
    if hands <= 0:
        return (1 + (ahead > 0) - (ahead < 0)) / 2
    return (1 + erf(ahead / (deviation * sqrt(2 * hands)))) / 2
