"""Ratings. A match counts as a game against each other person, and moves a rating by their mean.

From equal ratings, a better place therefore never gains less. A model that rates the whole table at
once doesn't promise that when places are shared.
"""

from collections.abc import Sequence
from dataclasses import replace

from openskill.models import BradleyTerryFull

from rummy_bot.model.stats import Stats

FIRST_RATING = 1000
_MODEL = BradleyTerryFull()


def shown_rating(mu: float, sigma: float) -> int:
    """Give openskill's cautious estimate, on a scale that reads like a chess rating."""
    return round(FIRST_RATING + 40 * (mu - 3 * sigma))


def rated(stats: Stats, place: int, rivals: Sequence[tuple[Stats, int]], weight: float) -> Stats:
    """Rate one game against each rival at their place. `weight` is what each game counts for."""
    old = _MODEL.rating(stats.mu, stats.sigma)
    mu, sigma = old.mu, old.sigma
    for rival, their_place in rivals:
        teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (stats, rival)]
        (new,), _ = _MODEL.rate(teams, ranks=[float(place), float(their_place)])
        mu += weight * (new.mu - old.mu)
        sigma += weight * (new.sigma - old.sigma)
    # Each game adds a little uncertainty, which could outweigh a win against much weaker rivals.
    beat_all = all(place < their_place for _, their_place in rivals)
    if beat_all and shown_rating(mu, sigma) < shown_rating(old.mu, old.sigma):
        mu, sigma = old.mu, old.sigma
    return replace(stats, mu=mu, sigma=sigma, rating=shown_rating(mu, sigma), rated=stats.rated + 1)
