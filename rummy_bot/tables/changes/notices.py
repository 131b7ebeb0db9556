"""Keeping track of the public messages that wait for an answer."""

from dataclasses import replace

from rummy_bot.model.notices import Notice, NoticeKind
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.moment import Moment

_MOST_KEPT = 30


def posted(table: Table, _moment: Moment, notice: Notice) -> Table:
    return replace(table, notices=(*table.notices, notice)[-_MOST_KEPT:])


def rewritten(table: Table, _moment: Moment, message_id: int, state: str | None) -> Table:
    """Note that the notice's message now shows this state.

    None means that it is finished with, and forgets it.
    """
    kept = (
        replace(each, shown=state or "") if each.message_id == message_id else each
        for each in table.notices
        if state is not None or each.message_id != message_id
    )
    return replace(table, notices=tuple(kept))


def pings_answered(table: Table, user_id: int) -> Table:
    """Note that this person has come to the table, so that its pings no longer wait for them."""
    player = table.player(user_id) if table.notices else None
    if player is None:
        return table
    notices = tuple(
        replace(each, readers=tuple(one for one in each.readers if one != player.person_id))
        if each.kind is NoticeKind.PING
        else each
        for each in table.notices
    )
    return table if notices == table.notices else replace(table, notices=notices)
