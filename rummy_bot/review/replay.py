"""A finished hand as the pages of a replay: one frame for each turn of every seat."""

from dataclasses import dataclass, replace
from functools import reduce

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Draw, Moves, Take
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.review.judgement import Mistake
from rummy_bot.review.turns import PlayedTurn


@dataclass(frozen=True, slots=True, repr=False)
class Frame:
    """One turn, as the seat that watches the replay sees it. Its own turns are shown in the
    position in which it chose, and the others' as they left the table."""

    seat: int
    turn: int  # Each seat's turns are counted from 1.
    view: SeatView
    hands: tuple[Cards, ...]  # Every seat held these in the position that `view` shows.
    start: Turn  # The moves are told from this draft on.
    played: Turn
    better: Turn | None = None

    @property
    def is_own(self) -> bool:
        return self.seat == self.view.seat


def frame_of(turn: PlayedTurn, watcher: int, mistake: Mistake | None = None) -> Frame:
    if turn.seat != watcher:
        played, after = step(turn.steps[-1].before.draft, turn.moves[-1]), turn.after
        view = replace(after.view(watcher), seat_to_move=turn.seat, result=None)
        return Frame(turn.seat, turn.number, view, after.hands, turn.before.draft, played)
    done = _shared_moves(turn.moves, mistake.better if mistake else None)
    deal = turn.steps[done].before
    hands = tuple(deal.draft.hand if s == watcher else h for s, h in enumerate(deal.hands))
    played = _up_to_draw(deal, turn.moves[done:])
    better = _up_to_draw(deal, mistake.better[done:]) if mistake else None
    return Frame(watcher, turn.number, deal.view(watcher), hands, deal.draft, played, better)


def _shared_moves(played: Moves, better: Moves | None) -> int:
    """How many moves came before the choice: those that the better line shares, or else the draw
    or the take."""
    if better is None:
        return int(isinstance(played[0], Draw | Take) and len(played) > 1)
    return next(n for n, pair in enumerate(zip(played, better, strict=False)) if pair[0] != pair[1])


def _up_to_draw(deal: Deal, moves: Moves) -> Turn:
    """Cut a line off at its draw.

    What followed was chosen with another card, so it is no part of this choice.
    """
    return reduce(step, moves[:1] if isinstance(moves[0], Draw) else moves, deal.draft)
