"""Hard keeps its cards until they all go down at once, or until somebody is nearly out.

Whether a player can go out depends only on the cards of their hand and the table together. So
laying a card brings Hard no nearer, and gives it to everyone else; it pays only as insurance.
"""

from rummy_bot.computer.robber.plays import Effort, all_that_goes, going_out
from rummy_bot.computer.robber.search import ANY
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_GOING_OUT_STEPS = 8_000
_EFFORT = Effort(robs=(0, 1, 2, 3, ANY), steps=1_000)
_LATE = 0.6  # of the target


def play(view: SeatView, turn: Turn) -> Moves:
    may_draw = allows(turn, Draw())
    # On the table that its last turn left, it has tried these cards already.
    tried = may_draw and turn.table == view.seen_table and view.turn_number >= view.seats
    if not tried and (moves := going_out(turn, _GOING_OUT_STEPS)):
        return moves
    # Even with cards to lay it draws first, since that is one more chance of going out.
    if may_draw or (turn.stock and not _threatened(view, turn.seat)):
        return ()
    return all_that_goes(turn, _EFFORT)


def _threatened(view: SeatView, seat: int) -> bool:
    """The more players feed the table, the sooner a few cards can be gone."""
    guarding_a_lead = _is_late(view.match) and view.match.leaders == (seat,)
    few = view.seats // 2 + guarding_a_lead
    return any(view.counts[other] <= few for other in view.opened - {seat})


def _is_late(match: Match) -> bool:
    if match.rules.length == "target":
        return max(match.totals) >= _LATE * match.rules.target
    return match.rules.length == "hand" or match.hands_scored == match.seats - 1
