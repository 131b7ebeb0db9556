"""A small supply of puzzles that nobody has been set yet, which workers fill on demand."""

from collections import defaultdict, deque
from functools import partial
from itertools import cycle, islice
from random import Random

from rummy_bot.engine.rules import Mode
from rummy_bot.puzzles.making import make_puzzles
from rummy_bot.puzzles.model import Goal, Puzzle
from rummy_bot.puzzles.solving import goals_in
from rummy_bot.support.workers import WorkerPool

BATCH = 4
NEAR = 200  # A puzzle suits a player whose rating is within this many points of its own.
_MOST_HANDS = 60  # A batch gives up after this many hands.
_MOST_BATCHES = 3
_KEPT = 40


class Supply:
    def __init__(self, workers: WorkerPool, chance: Random) -> None:
        self._workers = workers
        self._chance = chance
        self._made: dict[tuple[Mode, Goal], deque[Puzzle]] = defaultdict(
            partial(deque, maxlen=_KEPT)
        )

    async def take(self, mode: Mode | None, rating: float) -> Puzzle | None:
        """Take a puzzle near this rating. Each goal is as likely as any other to be tried first."""
        modes = [mode] if mode else list(Mode)
        goals = sorted({goal for each in modes for goal in goals_in(each)})
        self._chance.shuffle(goals)
        sources = [(self._chance.choice([m for m in modes if g in goals_in(m)]), g) for g in goals]
        tried = list(islice(cycle(sources), _MOST_BATCHES))
        for source in tried:
            if not self._has_near(source, rating):
                seed = self._chance.getrandbits(64)
                batch = await self._workers.run(make_puzzles, *source, seed, BATCH, _MOST_HANDS)
                self._made[source].extend(batch)
            if self._has_near(source, rating):
                return self._take_nearest([source], rating)
        return self._take_nearest(tried, rating)

    def _has_near(self, source: tuple[Mode, Goal], rating: float) -> bool:
        return any(_distance(puzzle, rating) <= NEAR for puzzle in self._made[source])

    def _take_nearest(self, sources: list[tuple[Mode, Goal]], rating: float) -> Puzzle | None:
        if not (found := [(puzzle, each) for each in sources for puzzle in self._made[each]]):
            return None
        puzzle, source = min(found, key=lambda pair: _distance(pair[0], rating))
        self._made[source].remove(puzzle)
        return puzzle


def _distance(puzzle: Puzzle, rating: float) -> float:
    return abs((puzzle.rating or 0) - rating)
