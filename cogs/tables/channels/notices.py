"""Keeps a table's invitations true, and deletes its pings and offers once they are answered."""

from cogs.framework.components import Screen
from cogs.framework.delivery import Address, Courier, give_up_if_final
from cogs.framework.errors import REQUEST_ERRORS
from cogs.tables.screens import invitations
from rummy_bot.locales import Words, words_in
from rummy_bot.model.notices import BEGUN, CLOSED, FINAL_STATES, Notice, NoticeKind
from rummy_bot.model.status import Role
from rummy_bot.model.table import Table
from rummy_bot.tables.changes import notices
from rummy_bot.tables.player.table_view import table_view

_DELETED_ONCE_ANSWERED = (NoticeKind.PING, NoticeKind.OFFER, NoticeKind.REQUEST)


class NoticeKeeper:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._tables = courier.services.tables
        self._alarms = courier.alarms(self._update, "A notice of table")
        self._tables.listeners.append(self._changed)

    def _changed(self, table: Table) -> None:
        if table.outdated_notice:
            self._alarms.set(table.id)

    async def _update(self, table_id: int) -> None:
        find = self._courier.services.directory.find
        while (table := await find(table_id)) and (notice := table.outdated_notice):
            state = table.state_of(notice)
            try:
                lasts = await self._send(table, notice, state) and state not in FINAL_STATES
            except REQUEST_ERRORS as error:
                give_up_if_final(error, f"A notice of table {table_id:x}")
                lasts = False
            shown = state if lasts else None
            await self._tables.change(table_id, notices.rewritten, notice.message_id, shown)

    async def _send(self, table: Table, notice: Notice, state: str) -> bool:
        """Edit or delete the message, and say whether it can be edited again."""
        address = Address(table.server_id, notice.channel_id, table.language)
        if notice.kind in _DELETED_ONCE_ANSWERED:
            await self._courier.delete(address, notice.message_id)
            return False
        words = words_in(notice.language) if notice.language else await self._courier.words(table)
        shown = _rewritten(words, table, notice, state)
        return await self._courier.edit(address, notice.message_id, shown)


def _rewritten(words: Words, table: Table, notice: Notice, state: str) -> Screen:
    seen = table_view(table)
    if state == CLOSED:
        return invitations.closed(words)
    if state == BEGUN:
        return invitations.begun(words, seen)
    if notice.kind in (NoticeKind.OPEN_TABLE, NoticeKind.ALERT):
        return invitations.open_table(words, seen, (), is_alert=notice.kind is NoticeKind.ALERT)
    people = {player.person_id: player for player in table.players}
    readers = [people[each] for each in notice.readers if each in people]
    answers = invitations.Answers(
        waiting=[each.user_id for each in readers if each.role is Role.INVITED and each.user_id],
        joined=[each.name for each in readers if each.role is Role.SEATED],
        declined=[each.name for each in readers if each.role not in (Role.INVITED, Role.SEATED)],
    )
    inviter = people[notice.sender].name if notice.sender in people else seen.host
    is_rematch = notice.kind is NoticeKind.REMATCH
    return invitations.invitation(words, seen, inviter, answers, is_rematch=is_rematch)
