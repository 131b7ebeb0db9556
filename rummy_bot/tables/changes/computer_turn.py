"""A computer's whole turn. Worker processes import this, so it imports little."""

from functools import partial

from rummy_bot.computer.players import choose_safely
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Moves, Undo


def whole_turn(deal: Deal, level: Level) -> Moves:
    """Undo whatever a person had staged, and play the turn out."""
    undone = (Undo(),) * len(deal.draft.steps)
    for move in undone:
        deal = deal.play(move)
    return undone + play_out(deal, partial(choose_safely, level=level))[1]
