"""Who may do something at a table, and when."""

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Player, Table


def require_open(table: Table) -> None:
    if not table.status.is_open:
        raise Refusal(
            TableCode.TABLE_DAMAGED if table.status is Status.DAMAGED else TableCode.TABLE_CLOSED
        )


def require_lobby(table: Table) -> None:
    require_open(table)
    if table.status is not Status.LOBBY:
        raise Refusal(TableCode.ALREADY_STARTED)


def require_seated(table: Table, user_id: int) -> Player:
    if table.status is Status.DAMAGED:
        raise Refusal(TableCode.TABLE_DAMAGED)
    player = table.player(user_id)
    if player is None or player.role is not Role.SEATED:
        require_open(table)
        raise Refusal(TableCode.NOT_SEATED)
    return player


def require_unarranged(table: Table) -> None:
    if table.options.arranged:
        raise Refusal(TableCode.ARRANGED)


def require_unsealed(table: Table, now: float) -> None:
    if now < table.options.sealed_until:
        raise Refusal(TableCode.SEALED, until=str(int(table.options.sealed_until)))


def require_host(table: Table, user_id: int) -> None:
    require_open(table)
    if table.host.user_id != user_id:
        raise Refusal(TableCode.NOT_HOST, name=table.host.name)
