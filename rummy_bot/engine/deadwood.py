"""Gin's least deadwood, exactly, on hands held as bit masks (`1 << card`).

Without sets the suits are independent and a table gives each one's deadwood, so only the few
ways of taking sets out of a hand are searched.
"""

from collections.abc import Iterable, Iterator

from rummy_bot.engine.cards import BY_NUMBER, Card, Cards

_LANE = 0xFFFF
_EVERY_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48


def in_runs(mask: int) -> int:
    """The cards that stand in a run of three or more."""
    starts = mask & mask >> 1 & mask >> 2
    return starts | starts << 1 | starts << 2


def _suit_table() -> list[int]:
    points = [0]
    for rank in range(14):
        points += [total + min(rank, 10) for total in points]
    return [points[mask & ~in_runs(mask)] for mask in range(len(points))]


_LOOSE = _suit_table()
_RUNS = [in_runs(mask) for mask in range(len(_LOOSE))]
_BIT = [1 << number for number in range(max(BY_NUMBER) + 1)]


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= _BIT[card]
    return mask


def cards_of(mask: int) -> Cards:
    return tuple(card for number, card in BY_NUMBER.items() if mask >> number & 1)


def deadwood(mask: int) -> int:
    a, b, c, d = mask & _LANE, mask >> 16 & _LANE, mask >> 32 & _LANE, mask >> 48
    ranks = a & b & (c | d) | c & d & (a | b)
    if not ranks:
        return _LOOSE[a] + _LOOSE[b] + _LOOSE[c] + _LOOSE[d]
    # A set that takes no card from a run is always right.
    contested = ranks & (_RUNS[a] | _RUNS[b] | _RUNS[c] | _RUNS[d])
    rest = _LANE ^ ranks ^ contested
    if contested:
        return _with_sets(a & rest, b & rest, c & rest, d & rest, contested)
    return _LOOSE[a & rest] + _LOOSE[b & rest] + _LOOSE[c & rest] + _LOOSE[d & rest]


def _with_sets(a: int, b: int, c: int, d: int, ranks: int) -> int:
    if not ranks:
        return _LOOSE[a] + _LOOSE[b] + _LOOSE[c] + _LOOSE[d]
    rank = ranks & -ranks
    ranks ^= rank
    rest = _LANE ^ rank
    e, f, g, h = a & rest, b & rest, c & rest, d & rest
    no_set, whole = _with_sets(a, b, c, d, ranks), _with_sets(e, f, g, h, ranks)
    if a & b & c & d & rank:
        return min(
            whole,
            no_set,
            _with_sets(a, f, g, h, ranks),
            _with_sets(e, b, g, h, ranks),
            _with_sets(e, f, c, h, ranks),
            _with_sets(e, f, g, d, ranks),
        )
    return min(no_set, whole)


def best_arrangements(mask: int) -> Iterator[tuple[int, ...]]:
    """Each way to reach the least deadwood, as the masks of its melds. Runs are left whole."""
    least = deadwood(mask)
    for sets in _choices_of_sets(mask, 1):
        rest = mask - sum(sets)
        if sum(_LOOSE[rest >> shift & _LANE] for shift in (0, 16, 32, 48)) == least:
            yield (*sets, *_whole_runs(rest))


def _choices_of_sets(mask: int, lowest: int) -> Iterator[tuple[int, ...]]:
    yield ()
    for rank in range(lowest, 14):
        same = mask & _EVERY_SUIT << rank
        if same.bit_count() < 3:
            continue
        threes = [same ^ 1 << card for card in cards_of(same)] if same.bit_count() == 4 else []
        for chosen in (same, *threes):
            for others in _choices_of_sets(mask, rank + 1):
                yield (chosen, *others)


def _whole_runs(mask: int) -> Iterator[int]:
    left = in_runs(mask)
    while left:
        # Adding the lowest bit carries through the block of neighbours above it.
        run = left & ~(left + (left & -left))
        yield run
        left ^= run
