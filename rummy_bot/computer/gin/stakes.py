"""What a hand's points are worth at this score in the match."""

from math import exp, sqrt


def chance(my_need: int, their_need: int) -> float:
    """Of winning the match between equals: a random walk, wider the more there is to play."""
    if my_need <= 0:
        return 1.0
    if their_need <= 0:
        return 0.0
    return 1 / (1 + exp(0.31 * (my_need - their_need) / sqrt(my_need + their_need + 25)))


def worth(net_points: int, my_need: int, their_need: int) -> float:
    """The gain in that chance, scaled so that winning 25 points is 2 more than losing 25."""
    after = chance(my_need - max(net_points, 0), their_need + min(net_points, 0))
    swing = chance(my_need - 25, their_need) - chance(my_need, their_need - 25)
    return 2 * (after - chance(my_need, their_need)) / swing
