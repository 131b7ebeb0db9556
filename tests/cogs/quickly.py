"""Getting through hands without tapping, for tests that are about something else."""

from rummy_bot.engine.levels import Level
from rummy_bot.support.clock import MINUTE
from rummy_bot.tables.changes import play
from rummy_bot.tables.changes.computer_turn import whole_turn


async def played(room, whole_hand=True):
    """The people's moves in one change, because tapping them all would take seconds."""

    def moves(table, moment):
        while True:
            mover = table.holder(table.deal.seat_to_move)
            turn = whole_turn(table.deal, Level.NORMAL)
            if mover and not mover.away:
                table = play.make_moves(table, moment, mover.user_id, turn)
            else:
                table = play.computer_moves(table, moment, table, turn)
            if table.deal.result or not whole_hand:
                return table

    table = await room.table()
    with room.simulation.as_bot():
        table = await room.services.tables.change(table.id, moves)
    await room.env.settle()
    return table


async def finished(room):
    """The match, played to its end by two people or more."""
    while (table := await played(room)).status.is_open:
        await room.wait(MINUTE + 1)
    return table
