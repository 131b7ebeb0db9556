"""Moves by a player who keeps their cards in an order of their own."""

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.moves import Moves
from rummy_bot.model.stamp import Stamp
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import play, seats
from rummy_bot.tables.changes.moment import Moment


def make_moves(
    table: Table, moment: Moment, user_id: int, moves: Moves, stamp: Stamp, order: Cards
) -> Table:
    """Play the moves, and store the order of the cards that remain in the hand."""
    table = seats.order_hand(table, moment, user_id, order)
    return play.make_moves(table, moment, user_id, moves, stamp)
