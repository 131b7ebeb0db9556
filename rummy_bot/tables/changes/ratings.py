"""Ratings. A match counts as a game against each other person, and moves a rating by their mean.

From equal ratings, a better place therefore never gains less. A model that rates the whole table at
once doesn't promise that when places are shared.
"""

from collections.abc import Sequence
from dataclasses import replace

from openskill.models import BradleyTerryFull

from rummy_bot.model.stats import Side, Stats

FIRST_RATING = 1000
POINTS_A_MU = 40
_MODEL = BradleyTerryFull()


def shown_rating(mu: float, sigma: float) -> int:
    """Give openskill's cautious estimate, on a scale that reads like a chess rating."""
    return round(FIRST_RATING + POINTS_A_MU * (mu - 3 * sigma))


def rated_side(stats: Stats, side: Side, sides: Sequence[Side]) -> Stats:
    """Give the person the rating that follows from their side of a match."""
    rivals = [
        (Stats(each.person_id, mu=each.mu, sigma=each.sigma), each.place)
        for each in sides
        if each.person_id in side.rivals
    ]
    return rated(replace(stats, mu=side.mu, sigma=side.sigma), side.place, rivals, side.weight)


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
