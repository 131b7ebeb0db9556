"""A hand played to its end in one change, which is far quicker than tap by tap."""

from rummy_bot.engine.deal import play_out
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.computer_turn import whole_turn


def played_out(table, moment, choose):
    """`choose` makes the people's moves from their views."""
    while not table.deal.result:
        if holder := table.holder(table.deal.seat_to_move):
            table = play.make_moves(table, moment, holder.user_id, play_out(table.deal, choose)[1])
        else:
            moves = whole_turn(table.deal, table.options.level)
            table = play.computer_moves(table, moment, table, moves)
    return table
