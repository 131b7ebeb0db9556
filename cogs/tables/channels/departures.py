"""Finds out whether a player has left the server, which Discord tells only privileged bots."""

from cogs.framework import undocumented
from cogs.framework.delivery import Courier
from cogs.framework.errors import REQUEST_ERRORS, ApiErrorCode, code_of
from cogs.framework.requests import wait_uncancelled
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import seats


async def has_left_server(courier: Courier, table: Table, user_id: int) -> bool:
    """Ask Discord whether the person has left the server, and if so take their seat away."""
    if not table.server_id:
        return False
    try:
        await wait_uncancelled(
            undocumented.require_member(courier.client, table.server_id, user_id)
        )
    except REQUEST_ERRORS as error:
        if code_of(error) == ApiErrorCode.UNKNOWN_MEMBER:
            await courier.services.tables.change(table.id, seats.unseat, user_id)
            return True
    return False
