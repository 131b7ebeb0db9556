"""The turns that the bot plays. Worker processes import this, so it imports little."""

from functools import partial

from rummy_bot.computer.grouping import groups_in
from rummy_bot.computer.players import choose_safely
from rummy_bot.engine.cards import JOKER, without
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import cards_in
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Discard, Done, Draw, Move, Moves, Pass, Undo
from rummy_bot.engine.view import SeatView


def whole_turn(deal: Deal, level: Level) -> Moves:
    """Undo whatever a person had staged, and play the turn out."""
    undone = (Undo(),) * len(deal.draft.steps)
    for move in undone:
        deal = deal.play(move)
    return undone + play_out(deal, partial(choose_safely, level=level))[1]


def least_turn(deal: Deal) -> Moves:
    """End the turn of a person whose time has run out, and decide as little as possible for them.

    Nothing new is laid. What they had laid is taken back only as far as the rules demand.
    """
    return play_out(deal, _least_move)[1]


def _least_move(view: SeatView) -> Moves:
    turn = view.draft
    assert turn is not None
    loose = without(turn.hand, cards_in(groups_in(turn.hand, turn.rules, turn.melds_due)))
    # Throwing the card just drawn leaves the hand as its player knows it.
    spare = sorted(turn.hand, key=lambda c: (c == JOKER, c not in loose, c != turn.drawn, -c.rank))
    moves: list[Move] = [Pass(), Done(), Draw(), *map(Discard, spare)]
    return (next((move for move in moves if allows(turn, move)), Undo()),)
