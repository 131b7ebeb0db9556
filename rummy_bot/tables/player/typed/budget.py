"""A limit on the work of reading one text, because reading happens on the event loop."""

from dataclasses import dataclass

MOST_WORK = 4_500
"""A unit is a few microseconds. A plain move takes under a hundred units."""

MOVE, SEARCH = 5, 1_500
"""The cost of having the engine judge one move, and of finding what a button would play."""


class OutOfWork(Exception):
    """The search has used up its budget.

    This is no `Refusal`, so that code which tries moves and ignores refusals lets it pass.
    """


@dataclass(slots=True)
class Budget:
    """Limits the work on one typed move.

    A search that runs out is abandoned whole, since it might have missed a second reading.
    """

    spent: int = 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > MOST_WORK:
            raise OutOfWork
