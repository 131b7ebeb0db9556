"""Hard draws, lays what needs no joker of its own, and looks deep for a way to go out.

Whether a player can go out depends only on the cards of their hand and the table together. So a
card on the table helps opponents who hold their cards back, and against them Hard holds back too.
"""

from rummy_bot.computer.regrouping.search import ANY
from rummy_bot.computer.robber.opening import opening
from rummy_bot.computer.robber.plays import Effort, all_that_goes, going_out
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.events import EventKind
from rummy_bot.engine.match import Match
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.scoring import card_value
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView

_GOING_OUT_STEPS = 8_000
_EVERY_TURN = Effort(robs=(0, 1, 2), steps=300)
_LAST_CHANCE = Effort(robs=(0, 1, 2, 3, ANY), steps=1_000)
_LATE = 0.6  # A match is late once someone has this share of the target.
_DEAR = 30  # A joker is dear if it costs this many points in the hand.
# A player with this many cards who has played nothing for this many turns is holding cards back.
_QUIET_TURNS, _MANY_CARDS = 3, 10


def play(view: SeatView, turn: Turn) -> Moves:
    may_draw = allows(turn, Draw())
    # If the table hasn't changed since Hard's last turn, it has already searched with these cards.
    tried = may_draw and turn.table == view.seen_table and view.turn_number >= view.seats
    if not tried and (moves := going_out(turn, _GOING_OUT_STEPS)):
        return moves
    # Even with cards to lay it draws first, since that is one more chance of going out.
    if may_draw:
        return ()
    if not turn.stock or _threatened(view, turn.seat):
        return all_that_goes(turn, _LAST_CHANCE)
    if all(_holds_back(view, seat) for seat in range(view.seats) if seat != turn.seat):
        return ()
    naturals = tuple(card for card in turn.hand if card != JOKER)
    return all_that_goes(turn, _EVERY_TURN, naturals) or opening(turn) or ()


def _holds_back(view: SeatView, seat: int) -> bool:
    if seat not in view.opened:
        return True
    lately = [event.kind for event in view.history if event.seat == seat][-2 * _QUIET_TURNS :]
    quiet = lately == [EventKind.DRAW, EventKind.DONE] * _QUIET_TURNS
    return quiet and view.counts[seat] >= _MANY_CARDS


def _threatened(view: SeatView, seat: int) -> bool:
    """Whether an opponent may soon go out. With more players the table offers more places, so a
    larger hand is already a threat."""
    guarding_a_lead = _is_late(view.match) and view.match.leaders == (seat,)
    dear_joker = JOKER in view.hand and card_value(JOKER, view.rules) >= _DEAR
    few = view.seats // 2 + guarding_a_lead + dear_joker
    return any(view.counts[other] <= few for other in view.opened - {seat})


def _is_late(match: Match) -> bool:
    near_target = match.rules.length == "target" and max(match.totals) >= _LATE * match.rules.target
    return near_target or match.hands_left == 1
