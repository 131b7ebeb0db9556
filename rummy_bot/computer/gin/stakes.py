"""What a hand's points are worth at this score in the match."""

from math import exp, sqrt


def chance_to_win(my_need: int, their_need: int) -> float:
    """The chance of winning the match against an equal player. A lead counts for less while
    there are many points still to play for."""
    if my_need <= 0:
        return 1.0
    if their_need <= 0:
        return 0.0
    return 1 / (1 + exp(0.31 * (my_need - their_need) / sqrt(my_need + their_need + 25)))


def worth(net_points: int, my_need: int, their_need: int) -> float:
    """How much a hand's result adds to the chance of winning the match. On this scale, winning
    25 points is worth 2 more than losing 25."""
    after = chance_to_win(my_need - max(net_points, 0), their_need + min(net_points, 0))
    swing = chance_to_win(my_need - 25, their_need) - chance_to_win(my_need, their_need - 25)
    return 2 * (after - chance_to_win(my_need, their_need)) / swing
