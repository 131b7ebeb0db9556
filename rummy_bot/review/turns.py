"""A hand's moves, grouped into turns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Claim, Move, Moves, Undo


class Step(NamedTuple):
    at: int  # This counts the deal's moves before this one.
    before: Deal
    move: Move


@dataclass(frozen=True, slots=True, repr=False)
class PlayedTurn:
    seat: int
    number: int  # Each seat's turns are counted from 1.
    steps: tuple[Step, ...]  # Steps that were undone are left out, and so are claims.
    places: tuple[int, ...]  # These index all of the seat's moves in the turn, undone ones too.
    after: Deal

    @property
    def moves(self) -> Moves:
        return tuple(step.move for step in self.steps)

    @property
    def before(self) -> Deal:
        return self.steps[0].before

    @property
    def is_finished(self) -> bool:
        return self.after.turn_number > self.before.turn_number


def turns_of(deal: Deal, moves: Moves) -> Iterator[PlayedTurn]:
    """Every seat's turns in the order of play. A record may end in an unfinished one."""
    steps: list[Step] = []
    places: list[int] = []
    finished = Counter[int]()
    for at, move in enumerate(moves):
        before, deal = deal, deal.play(move)
        if isinstance(move, Claim):
            continue
        places.append(at)
        steps = steps[:-1] if isinstance(move, Undo) else [*steps, Step(at, before, move)]
        if deal.turn_number > before.turn_number:
            seat = before.draft.seat
            finished[seat] += 1
            yield PlayedTurn(seat, finished[seat], tuple(steps), tuple(places), deal)
            steps, places = [], []
    if steps:
        seat = deal.draft.seat
        yield PlayedTurn(seat, finished[seat] + 1, tuple(steps), tuple(places), deal)
