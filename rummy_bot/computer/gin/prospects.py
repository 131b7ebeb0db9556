"""Ten cards described for the judge: what they are, may become, and may give away.

Inputs are scaled to about 1. Changing them means fitting the networks again.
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
from rummy_bot.computer.gin.memory import Memory
from rummy_bot.computer.gin.reading import Reading
from rummy_bot.engine.deadwood import deadwood, in_runs
from rummy_bot.engine.modes.gin import KNOCK_LIMIT

NO_CARD = 0


def hand_inputs(memory: Memory, reading: Reading, thrown: int) -> list[float]:
    """For the hand after this discard, or with `NO_CARD` for the hand about to draw."""
    hand = memory.hand & ~(1 << thrown)
    spare = loose(hand)
    values = sorted([points(card) for card in numbers(spare)])[::-1] + [0] * 5
    total = sum(values)
    wanted = reading.wants[thrown]
    inputs = [
        thrown == NO_CARD,
        points(thrown) / 10,
        wanted * 3,
        wanted * points(thrown) / 3,
        _feeds_later(thrown, reading),
        (memory.shown & hand).bit_count() / 2,
        total / 20 - 1,
        min(total, 20) / 10 - 1,
        min(total, KNOCK_LIMIT) / 5 - 1,
        total <= memory.limit,
        spare.bit_count() / 3 - 1,
        spare.bit_count() <= 1,
        spare.bit_count() <= 2,
        spare.bit_count() <= 4,
        values[0] / 5 - 1,
        values[1] / 5 - 1,
        values[2] / 5,
        values[3] / 5,
    ]
    melds_next = [0.0] * 64
    inputs += _next_draw(hand, spare, total, values[0], memory.limit, reading, melds_next)
    inputs += _loose_cards(spare, reading, melds_next)
    inputs += _layoffs(hand ^ spare, reading)
    return inputs + reading.situation


def _feeds_later(thrown: int, reading: Reading) -> float:
    """The cards that the opponent is expected to hold near the discard."""
    near = 0.0
    if thrown != NO_CARD:
        for card in numbers(same_rank(thrown) | neighbours(thrown, 1)):
            near += reading.holds[card]
    return near


def _next_draw(
    hand: int,
    spare: int,
    total: int,
    highest: int,
    limit: int,
    reading: Reading,
    melds_next: list[float],
) -> list[float]:
    """Try every unseen card. Adds to `melds_next` each loose card's chance of being melded."""
    fitting = fits(hand)
    mean = gin = knock = low = grows = completes = saved = nearly = 0.0
    gin_offered = completes_offered = outs_then = 0.0
    for card in numbers(reading.unseen):
        chance = reading.next_draw[card]
        left = total - max(0, highest - points(card))
        if fitting >> card & 1:
            after = hand | 1 << card
            after ^= 1 << plain_throw(after, 0)
            left = deadwood(after)
            # The opponent throws what they draw or hold and have no use for, high cards first.
            offered = (1 - reading.wants[card]) * (points(card) + 2) / 24
            still_loose = loose(hand | 1 << card)
            for melded in numbers(spare & ~still_loose):
                melds_next[melded] += chance
            if still_loose.bit_count() < spare.bit_count():
                completes += chance
                completes_offered += offered
            elif still_loose.bit_count() == spare.bit_count():
                grows += chance
            saved += offered * (total - left)
            if left == 0:
                gin += chance
                gin_offered += offered
            elif loose(after).bit_count() <= 2:
                nearly += chance
            outs_then += chance * (fits(after) & reading.unseen & ~fitting).bit_count()
        mean += chance * left
        knock += chance * (left <= limit)
        low += chance * (left <= min(4, limit))
    return [
        (total - mean) / 4,
        gin * 10,
        gin_offered,
        knock,
        min(knock, 0.25) * 4,
        low,
        grows * 8,
        completes * 6,
        completes_offered,
        saved / 20,
        nearly * 8,
        outs_then * 4,
    ]


def _loose_cards(spare: int, reading: Reading, melds_next: list[float]) -> list[float]:
    alone = alone_points = soon = late = late_cards = distant = distant_points = 0.0
    danger = layable = worst = worst_danger = 0.0
    safest = 1.0
    live = reading.unseen | spare
    for card in numbers(spare):
        value, miss, wanted = points(card), 1 - melds_next[card], reading.wants[card]
        soon += value * miss**3
        late += value * miss**10
        late_cards += miss**10
        # Melds that are two draws away.
        others = (live & same_rank(card)).bit_count()
        run = in_runs(live & (neighbours(card, 1) | neighbours(card, 2)) | 1 << card)
        ways = others * (others - 1) // 2 + max(0, run.bit_count() - 2)
        distant += ways
        distant_points += ways * value
        if miss == 1:
            alone += 1
            alone_points += value
        danger += wanted
        layable += wanted * value
        safest = min(safest, wanted)
        if value * miss**10 > worst:
            worst, worst_danger = value * miss**10, wanted
    return [
        alone / 2,
        alone_points / 10,
        soon / 20 - 1,
        late / 15 - 1,
        late_cards / 3 - 1,
        distant / 15,
        distant_points / 80,
        danger * 2,
        layable / 3,
        safest * 3,
        worst / 5 - 1,
        worst_danger * 3,
    ]


def _layoffs(melded: int, reading: Reading) -> list[float]:
    """What the opponent could lay off after a knock."""
    runs = in_runs(melded)
    cards = value = 0.0
    for card in numbers((run_fits(runs) | set_fits(melded ^ runs)) & reading.unseen):
        cards += reading.holds[card]
        value += reading.holds[card] * points(card)
    return [cards, value / 7, runs.bit_count() / 5]
