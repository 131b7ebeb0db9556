"""What a measure does to a table. Each change can be repeated without further effect."""

from dataclasses import replace

from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Player, Table
from rummy_bot.tables.changes import lobby, seats
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.verdict import has_stayed_away, verdict_of


def keeps_result(table: Table, player: Player) -> bool:
    """Whether the match is settled for this person: they have won it, or walked out by themselves.

    Anyone else whose seat is taken away gets no result. They didn't choose to go, and a moderator
    who is playing must not be able to win by removing an opponent.
    """
    is_gone = not player.competes or has_stayed_away(table, player)
    return is_gone or player.seat in verdict_of(table).winners


def remove(table: Table, moment: Moment, user_id: int) -> Table:
    """Take away the person's seat, invitation or request, so that they can't come back."""
    player = table.player(user_id)
    if player is None or player.role is Role.REMOVED or not table.status.is_open:
        return table
    if table.status is Status.PLAYING and table.seated == (player,):
        return seats.close(table, moment, Status.ENDED)
    if player.role is Role.SEATED and not keeps_result(table, player):
        # `verdict_of` gives no result to someone who has no move to their name.
        table = table.with_player(player, moved_in=0)
    table = seats.unseat(table, moment, user_id)
    table = table.with_player(table.player(user_id) or player, role=Role.REMOVED)
    return lobby.started_if_ready(table, moment) if player.role is Role.INVITED else table


def remove_and_hide(table: Table, moment: Moment, user_id: int) -> Table:
    table = remove(table, moment, user_id)
    player = table.player(user_id)
    return table.with_player(player, name="") if player and player.name else table


def void(table: Table, moment: Moment) -> Table:
    """End the match if it is running, and keep it from being counted."""
    if not table.counted or table.status is Status.DAMAGED:
        return table
    table = replace(table, options=replace(table.options, counted=False))
    return seats.close(table, moment, Status.ENDED)
