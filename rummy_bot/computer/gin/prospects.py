"""The judge network's inputs, which say how good a hand is now, how it may improve, and what it
may give the opponent.

Each input is scaled to about 1. After any change to them, train the networks again.
"""

from rummy_bot.computer.gin.hands import (
    fits,
    loose,
    neighbours,
    numbers,
    plain_throw,
    points,
    run_fits,
    same_rank,
    set_fits,
)
from rummy_bot.computer.gin.knowledge import Knowledge
from rummy_bot.computer.gin.reading import OpponentReading
from rummy_bot.engine.deadwood import deadwood, in_runs
from rummy_bot.engine.showdown import KNOCK_LIMIT

NO_CARD = 0


def hand_inputs(known: Knowledge, reading: OpponentReading, discard: int) -> list[float]:
    """Describe the hand after this discard. With `NO_CARD`, describe it just before a draw."""
    hand = known.hand & ~(1 << discard)
    unmelded = loose(hand)
    values = sorted([points(card) for card in numbers(unmelded)])[::-1] + [0] * 5
    total = sum(values)
    wanted = reading.wants[discard]
    inputs = [
        discard == NO_CARD,
        points(discard) / 10,
        wanted * 3,
        wanted * points(discard) / 3,
        _held_nearby(discard, reading),
        (known.my_takes & hand).bit_count() / 2,
        total / 20 - 1,
        min(total, 20) / 10 - 1,
        min(total, KNOCK_LIMIT) / 5 - 1,
        total <= known.knock_limit,
        unmelded.bit_count() / 3 - 1,
        unmelded.bit_count() <= 1,
        unmelded.bit_count() <= 2,
        unmelded.bit_count() <= 4,
        values[0] / 5 - 1,
        values[1] / 5 - 1,
        values[2] / 5,
        values[3] / 5,
    ]
    melds_next = [0.0] * 64
    inputs += _next_draw(hand, unmelded, total, values[0], known.knock_limit, reading, melds_next)
    inputs += _loose_cards(unmelded, reading, melds_next)
    inputs += _layoffs(hand ^ unmelded, reading)
    return inputs + reading.situation


def _held_nearby(discard: int, reading: OpponentReading) -> float:
    """How many cards the opponent is expected to hold that would pair with the discard."""
    near = 0.0
    if discard != NO_CARD:
        for card in numbers(same_rank(discard) | neighbours(discard, 1)):
            near += reading.holds[card]
    return near


def _next_draw(
    hand: int,
    unmelded: int,
    total: int,
    highest: int,
    limit: int,
    reading: OpponentReading,
    melds_next: list[float],
) -> list[float]:
    """Describe what the next draw may bring, by trying every unseen card. This also fills
    `melds_next` with each loose card's chance of being melded by that draw."""
    fitting = fits(hand)
    mean = gin = knock = low_knock = grows = completes = saved = nearly_gin = 0.0
    gin_offered = completes_offered = new_outs = 0.0
    for card in numbers(reading.unseen):
        chance = reading.next_draw[card]
        left = total - max(0, highest - points(card))
        if fitting >> card & 1:
            after = hand | 1 << card
            after ^= 1 << plain_throw(after, 0)
            left = deadwood(after)
            # The opponent is likelier to discard a card that they can't meld, and a high one.
            offered = (1 - reading.wants[card]) * (points(card) + 2) / 24
            still_loose = loose(hand | 1 << card)
            for melded in numbers(unmelded & ~still_loose):
                melds_next[melded] += chance
            if still_loose.bit_count() < unmelded.bit_count():
                completes += chance
                completes_offered += offered
            elif still_loose.bit_count() == unmelded.bit_count():
                grows += chance
            saved += offered * (total - left)
            if left == 0:
                gin += chance
                gin_offered += offered
            elif loose(after).bit_count() <= 2:
                nearly_gin += chance
            new_outs += chance * (fits(after) & reading.unseen & ~fitting).bit_count()
        mean += chance * left
        knock += chance * (left <= limit)
        low_knock += chance * (left <= min(4, limit))
    return [
        (total - mean) / 4,
        gin * 10,
        gin_offered,
        knock,
        min(knock, 0.25) * 4,
        low_knock,
        grows * 8,
        completes * 6,
        completes_offered,
        saved / 20,
        nearly_gin * 8,
        new_outs * 4,
    ]


def _loose_cards(unmelded: int, reading: OpponentReading, melds_next: list[float]) -> list[float]:
    """Describe how long the loose cards may stay loose, and how risky they are to discard."""
    alone = alone_points = far_melds = far_meld_points = 0.0
    # These count what is expected to be loose still, after three draws and after ten.
    points_after_3 = points_after_10 = cards_after_10 = 0.0
    danger = wanted_points = worst = worst_danger = 0.0
    safest = 1.0
    live = reading.unseen | unmelded
    for card in numbers(unmelded):
        value, stays_loose, wanted = points(card), 1 - melds_next[card], reading.wants[card]
        points_after_3 += value * stays_loose**3
        points_after_10 += value * stays_loose**10
        cards_after_10 += stays_loose**10
        # Count the melds that two more draws could make with this card.
        others = (live & same_rank(card)).bit_count()
        run = in_runs(live & (neighbours(card, 1) | neighbours(card, 2)) | 1 << card)
        ways = others * (others - 1) // 2 + max(0, run.bit_count() - 2)
        far_melds += ways
        far_meld_points += ways * value
        if stays_loose == 1:
            alone += 1
            alone_points += value
        danger += wanted
        wanted_points += wanted * value
        safest = min(safest, wanted)
        if value * stays_loose**10 > worst:
            worst, worst_danger = value * stays_loose**10, wanted
    return [
        alone / 2,
        alone_points / 10,
        points_after_3 / 20 - 1,
        points_after_10 / 15 - 1,
        cards_after_10 / 3 - 1,
        far_melds / 15,
        far_meld_points / 80,
        danger * 2,
        wanted_points / 3,
        safest * 3,
        worst / 5 - 1,
        worst_danger * 3,
    ]


def _layoffs(melded: int, reading: OpponentReading) -> list[float]:
    """Describe what the opponent could lay off on these melds after a knock."""
    runs = in_runs(melded)
    cards = value = 0.0
    for card in numbers((run_fits(runs) | set_fits(melded ^ runs)) & reading.unseen):
        cards += reading.holds[card]
        value += reading.holds[card] * points(card)
    return [cards, value / 7, runs.bit_count() / 5]
