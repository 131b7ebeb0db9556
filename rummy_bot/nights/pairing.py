"""Who sits with whom in a round.

The best seating has the fewest repeat meetings. Among those, it gives the leader the best-ranked
opponents, then does the same for the best of the rest, and so on. A small field gets exactly that
seating. A large one is seated by swaps, and then its top tables are seated exactly.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations, permutations
from math import ceil, inf

Group = tuple[int, ...]

# Up to this many people, every seating is considered. That takes a few milliseconds.
SMALL_FIELD = 12
# A person swaps seats only with someone who is at most this many places away in the standings.
_SWAP_DISTANCE = 24
# When no swap saves a repeat meeting, neutral swaps are tried, in case they open up one that does.
# Their number is this budget divided by the number of people, because a crowd seldom needs them.
_NEUTRAL_SWAP_BUDGET = 400


def table_sizes(people: int, wanted: int, most: int) -> list[int]:
    """Return sizes that differ by at most one, the larger first. The game seats up to `most`.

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
        return _Seating(ranked, sizes, earlier).best_groups()
    # The computer plays the lowest-ranked of those who have played it least often.
    times_alone = Counter(group[0] for group in earlier if len(group) == 1)
    alone = min(reversed(ranked), key=times_alone.__getitem__)
    others = [person for person in ranked if person != alone]
    return [*_Seating(others, sizes[:-1], earlier).best_groups(), (alone,)]


class _Seating:
    """Seats people by rank, then swaps pairs to avoid repeat meetings.

    Each person is represented by their rank.
    """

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
        self._table_by_standings = list(self._table_of)

    def best_groups(self) -> list[Group]:
        tables = self._swapped() if len(self._ranked) > SMALL_FIELD else self._groups()
        top = sum(people <= SMALL_FIELD for people in accumulate(map(len, tables)))
        tables = sorted([*self._reseated(tables[:top]), *tables[top:]])
        return [tuple(self._ranked[rank] for rank in table) for table in tables]

    def _reseated(self, tables: list[Group]) -> tuple[Group, ...]:
        """Find the best way to seat these tables' people at tables of the same sizes."""

        @cache
        def best(people: Group, sizes: Group) -> tuple[float, tuple[Group, ...]]:
            if not people:
                return 0, ()
            choices = [
                (people[0], *others)
                for size in set(sizes)
                for others in combinations(people[1:], size - 1)
            ]
            fewest: float = inf
            seating: tuple[Group, ...] = ()
            for table in sorted(choices, key=lambda table: (*table, inf)):
                repeats = sum(self._met[one][other] for one, other in combinations(table, 2))
                if repeats >= fewest:
                    continue
                used = sizes.index(len(table))
                others = tuple(person for person in people if person not in table)
                more, rest = best(others, sizes[:used] + sizes[used + 1 :])
                if repeats + more < fewest:
                    fewest, seating = repeats + more, (table, *rest)
            return fewest, seating

        everyone = sorted(person for table in tables for person in table)
        return best(tuple(everyone), tuple(map(len, tables)))[1]

    def _swapped(self) -> list[Group]:
        self._improve()
        best, fewest = self._groups(), self._all_repeats()
        tried: set[frozenset[int]] = set()
        while (
            fewest
            and len(tried) * len(self._ranked) < _NEUTRAL_SWAP_BUDGET
            and self._swap_neutrally(tried)
        ):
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

    def _swap_neutrally(self, tried: set[frozenset[int]]) -> bool:
        for rank in self._repeating():
            untried = (other for other in self._near(rank) if {rank, other} not in tried)
            if harmless := [other for other in untried if self._gain(rank, other) == 0]:
                other = self._least_straying(rank, harmless)
                tried.add(frozenset((rank, other)))
                self._swap(rank, other)
                return True
        return False

    def _repeating(self) -> Iterable[int]:
        """Yield those who would meet someone again, lowest first, so that leaders move last."""
        ranks = reversed(range(len(self._ranked)))
        return (rank for rank in ranks if self._repeats(rank, self._table_of[rank]))

    def _near(self, rank: int) -> list[int]:
        reach = range(
            max(0, rank - _SWAP_DISTANCE), min(len(self._ranked), rank + _SWAP_DISTANCE + 1)
        )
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
            by_standings = self._table_by_standings[who]
            return (table - by_standings) ** 2 - (self._table_of[who] - by_standings) ** 2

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
        return sorted(tuple(sorted(table)) for table in self._tables)
