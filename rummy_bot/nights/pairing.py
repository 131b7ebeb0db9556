"""Who sits with whom in a round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, permutations
from math import ceil

Group = tuple[int, ...]

_SEARCHED = 24  # places up and down the standings in which a swap is looked for
# Swaps that gain nothing by themselves are tried when no other helps: this many, divided by the
# number of people. A large crowd seldom needs them, and each costs it more.
_SIDESTEPS = 400


def table_sizes(people: int, wanted: int, most: int) -> list[int]:
    """Sizes that differ by at most one, the larger first. `most` is what the game allows.

    Where tables of two leave someone over, one table grows. Only if the game forbids that does
    someone sit alone, opposite a computer.
    """
    tables = ceil(people / wanted)
    if people < 2 * tables and most > 2:
        tables = max(1, people // 2)
    size, larger = divmod(people, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def pair(ranked: Sequence[int], sizes: Sequence[int], earlier: Iterable[Group]) -> list[Group]:
    """Seat neighbours in the standings together, as far as they haven't met at `earlier` tables."""
    earlier = list(earlier)
    if sizes[-1] > 1:
        return _Seating(ranked, sizes, earlier).untangled()
    # The computer's opponent is the lowest of those who have played it least.
    times_alone = Counter(group[0] for group in earlier if len(group) == 1)
    alone = min(reversed(ranked), key=times_alone.__getitem__)
    others = [person for person in ranked if person != alone]
    return [*_Seating(others, sizes[:-1], earlier).untangled(), (alone,)]


class _Seating:
    """People are known by their rank here. They begin in that order, and swap seats in pairs."""

    def __init__(self, ranked: Sequence[int], sizes: Sequence[int], earlier: list[Group]) -> None:
        self._ranked = ranked
        rank_of = {person: rank for rank, person in enumerate(ranked)}
        self._met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for group in earlier:
            for one, other in permutations((rank_of[p] for p in group if p in rank_of), 2):
                self._met[one][other] += 1
        ends = zip(accumulate(sizes), sizes, strict=True)
        self._tables = [set(range(end - size, end)) for end, size in ends]
        self._table_of = [number for number, size in enumerate(sizes) for _ in range(size)]
        self._deserved = list(self._table_of)

    def untangled(self) -> list[Group]:
        self._improve()
        best, fewest = self._groups(), self._all_repeats()
        tried: set[frozenset[int]] = set()
        while fewest and len(tried) * len(self._ranked) < _SIDESTEPS and self._sidestep(tried):
            self._improve()
            if (repeats := self._all_repeats()) < fewest:
                best, fewest = self._groups(), repeats
        return best

    def _improve(self) -> None:
        """Swap until no swap saves a repeat, choosing those that stray least from the standings."""
        improved = True
        while improved:
            improved = False
            for rank in self._repeating():
                helpful = [other for other in self._near(rank) if self._gain(rank, other) > 0]
                if helpful:
                    self._swap(rank, self._least_straying(rank, helpful))
                    improved = True

    def _sidestep(self, tried: set[frozenset[int]]) -> bool:
        for rank in self._repeating():
            untried = (other for other in self._near(rank) if {rank, other} not in tried)
            if harmless := [other for other in untried if self._gain(rank, other) == 0]:
                other = self._least_straying(rank, harmless)
                tried.add(frozenset((rank, other)))
                self._swap(rank, other)
                return True
        return False

    def _repeating(self) -> Iterable[int]:
        """The lowest first, so that the leaders keep their tables where others can move."""
        ranks = reversed(range(len(self._ranked)))
        return (rank for rank in ranks if self._repeats(rank, self._table_of[rank]))

    def _near(self, rank: int) -> list[int]:
        reach = range(max(0, rank - _SEARCHED), min(len(self._ranked), rank + _SEARCHED + 1))
        return [other for other in reach if self._table_of[other] != self._table_of[rank]]

    def _repeats(self, rank: int, table: int) -> int:
        met = self._met[rank]
        return sum(met[other] for other in met.keys() & self._tables[table])

    def _all_repeats(self) -> int:
        return sum(self._repeats(rank, table) for rank, table in enumerate(self._table_of))

    def _gain(self, one: int, other: int) -> int:
        here, there = self._table_of[one], self._table_of[other]
        before = self._repeats(one, here) + self._repeats(other, there)
        after = self._repeats(one, there) + self._repeats(other, here)
        return before - after + 2 * self._met[one][other]

    def _least_straying(self, rank: int, others: list[int]) -> int:
        def strayed(who: int, table: int) -> int:
            deserved = self._deserved[who]
            return (table - deserved) ** 2 - (self._table_of[who] - deserved) ** 2

        def cost(other: int) -> tuple[int, int]:
            both = strayed(rank, self._table_of[other]) + strayed(other, self._table_of[rank])
            return both, abs(rank - other)

        return min(others, key=cost)

    def _swap(self, one: int, other: int) -> None:
        here, there = self._table_of[one], self._table_of[other]
        self._tables[here] ^= {one, other}
        self._tables[there] ^= {one, other}
        self._table_of[one], self._table_of[other] = there, here

    def _groups(self) -> list[Group]:
        return [
            tuple(self._ranked[r] for r in table) for table in sorted(map(sorted, self._tables))
        ]
