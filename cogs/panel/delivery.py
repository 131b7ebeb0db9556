"""Getting panels to their players. An ephemeral message can be edited only through a token that
lasts 15 minutes, so pushes are best effort, and any tap or My hand brings a new token."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus

import discord

from cogs.chat import Chat
from cogs.layout import Screen, screen
from cogs.panel.desk import Desk, Page
from cogs.panel.screen import Viewer, panel_screen
from cogs.permissions import lacking_here
from cogs.screens.phrases import explain
from cogs.visit import PATIENCE, TROUBLE, Interaction, Visit, describe
from rummy_bot.locales import language_of, words_in
from rummy_bot.storage.database import Unavailable
from rummy_bot.storage.people import Settings
from rummy_bot.storage.state import Role, Table
from rummy_bot.tables.club import Club
from rummy_bot.tables.door import outline
from rummy_bot.tables.sight import sight_of
from rummy_bot.tables.tools import Background

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14.5 * 60
_RETRY_SECONDS = (0.5, 2)
_ALREADY_ACKNOWLEDGED = 40060


@dataclass(eq=False, slots=True)
class Panel:
    table_id: int
    user_id: int
    desk: Desk = field(default_factory=Desk)
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)  # keeps a player's taps in order
    taps: int = 0  # being handled
    interaction: Interaction | None = None
    issued_at: float = 0
    unacknowledged: bool = False
    message_id: int | None = None
    is_followup: bool = False
    shown: Screen | None = None
    news: object = None  # what the last push was about
    sending: bool = False
    outdated: bool = False
    resurface: bool = False
    expired: bool = False
    watched: bool = False

    def shows(self, visit: Visit) -> bool:
        message = visit.interaction.message
        return message is not None and message.id == self.message_id


class Panels:
    def __init__(self, club: Club, chat: Chat) -> None:
        self._club = club
        self._chat = chat
        self._at: dict[int, dict[int, Panel]] = {}
        self._pushes = Background()
        self._watches = Background()
        club.tables.listeners.append(self._changed)

    def of(self, table_id: int, user_id: int) -> Panel:
        panels = self._at.setdefault(table_id, {})
        return panels.get(user_id) or panels.setdefault(user_id, Panel(table_id, user_id))

    def abandoned(self, panel: Panel) -> None:
        """A tap came to nothing, and any push that made way for it is still due."""
        if panel.interaction and not panel.taps:
            self._pushes.start(self.show(panel), f"A panel of table {panel.table_id:x}")
        self._release(panel)

    def _release(self, panel: Panel) -> None:
        """Forget a panel that has no message to update."""
        panels = self._at.get(panel.table_id, {})
        if not panel.interaction and not panel.taps and panels.get(panel.user_id) is panel:
            del panels[panel.user_id]
            if not panels:
                del self._at[panel.table_id]

    def vacate(self, visit: Visit) -> None:
        """The tapped message is about to show something else, so stop pushing to it."""
        tap = visit.tap
        if (
            tap
            and (panel := self._at.get(tap.table_id, {}).get(visit.user_id))
            and panel.shows(visit)
        ):
            self._lose(panel)

    def attach(self, panel: Panel, visit: Visit) -> None:
        """From now on the panel is this interaction's message."""
        message = visit.interaction.message
        if not panel.shows(visit):
            panel.message_id = message.id if message and visit.in_place else None
            panel.shown = None
        panel.interaction, panel.issued_at = visit.interaction, self._club.clock.now()
        panel.unacknowledged = not visit.acknowledged
        panel.is_followup = panel.resurface = panel.expired = False
        # The parsed message is most of an interaction's memory, and isn't needed again.
        visit.interaction.message = None
        visit.acknowledged = True
        visit.answered()
        self._chat.watch(visit.channel_id)
        if not panel.watched:
            panel.watched = True
            self._watches.start(self._watch_token(panel), "Watching a panel's token")

    def is_in_view(self, panel: Panel, table: Table) -> bool:
        return panel.interaction is not None and not self._is_buried(panel, table)

    async def show(self, panel: Panel) -> None:
        """Bring the panel up to date. Edits go one at a time, and the latest state wins."""
        panel.outdated = True
        if panel.sending:
            return
        panel.sending = True
        try:
            while panel.outdated and panel.interaction:
                panel.outdated = False
                await self._send_persistently(panel)
        finally:
            panel.sending = False

    async def stop(self, seconds: float) -> None:
        await self._watches.finish(0)
        await self._pushes.finish(seconds)

    def _changed(self, table: Table) -> None:
        for panel in self._at.get(table.id, {}).values():
            if not panel.interaction or panel.news == (news := _news_for(table, panel.user_id)):
                continue
            panel.news = news
            if panel.taps:
                continue
            my_turn, desk = _is_on_turn(table, panel.user_id), panel.desk
            if desk.stamp and _is_choosing(table, desk, my_turn):
                continue
            beginning = (
                table.deal and not table.deal.result and (my_turn or not table.deal.turn_number)
            )
            untouched = not desk.selected and not (my_turn and table.deal and table.deal.steps)
            panel.resurface = bool(beginning and untouched and self._is_buried(panel, table))
            self._pushes.start(self.show(panel), f"A panel of table {table.id:x}")

    def _is_buried(self, panel: Panel, table: Table) -> bool:
        if panel.message_id is None:
            return False
        below_board = panel.message_id > (table.posts.board_id or 0)
        return not below_board or self._chat.has_buried(table.channel_id, panel.message_id)

    async def _watch_token(self, panel: Panel) -> None:
        clock = self._club.clock
        while panel.interaction:
            if (left := panel.issued_at + TOKEN_SECONDS - clock.now()) > 1:
                await clock.sleep(left)
                continue
            panel.expired = True
            await self.show(panel)
            if panel.expired:
                self._lose(panel)
        panel.watched = False

    def _lose(self, panel: Panel) -> None:
        panel.interaction = panel.shown = panel.message_id = None
        self._release(panel)

    async def _send_persistently(self, panel: Panel) -> None:
        for pause in (*_RETRY_SECONDS, None):
            if (interaction := panel.interaction) is None:
                return None
            try:
                async with asyncio.timeout(PATIENCE):
                    return await self._send(panel, interaction)
            except Unavailable as error:
                return log.warning("A panel of table %x can't be read: %s", panel.table_id, error)
            except TROUBLE as error:
                log.warning("A panel of table %x failed: %s", panel.table_id, describe(error))
                status = error.status if isinstance(error, discord.HTTPException) else 0
                if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
                    return self._lose(panel) if panel.interaction is interaction else None
                # Nobody knows what the message holds now, so the next edit uploads everything.
                panel.shown = None
                if pause is None or status == HTTPStatus.BAD_REQUEST:
                    return None
            await self._club.clock.sleep(pause)

    async def _send(self, panel: Panel, interaction: Interaction) -> None:
        table = await self._club.tables.get(panel.table_id)
        new, old = self._screen(panel, interaction, table), panel.shown
        panel.news = _news_for(table, panel.user_id)
        if panel.resurface:
            await self._send_afresh(panel, interaction, new)
        elif not (
            old and old.scenes == new.scenes and await self._sent_bare(panel, interaction, new)
        ):
            if panel.unacknowledged:
                await _acknowledge(panel, interaction)
            await self._edit(panel, interaction, new, upload=True)
        player = table.player(panel.user_id)
        seated = player is not None and player.role is Role.SEATED
        if not (seated and table.status.is_open) and panel.interaction is interaction:
            self._lose(panel)

    async def _sent_bare(self, panel: Panel, interaction: Interaction, new: Screen) -> bool:
        """Edit with the pictures that are there. False if Discord wants them uploaded again."""
        try:
            if panel.unacknowledged:
                await interaction.response.edit_message(view=new.view())
                panel.unacknowledged, panel.shown = False, new
            elif new != panel.shown:
                await self._edit(panel, interaction, new, upload=False)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            return False
        return True

    async def _edit(
        self, panel: Panel, interaction: Interaction, new: Screen, upload: bool
    ) -> None:
        files = new.files() if upload else discord.utils.MISSING
        before = panel.message_id
        message: discord.Message
        if panel.is_followup and before:
            message = await interaction.followup.edit_message(
                before, view=new.view(), attachments=files
            )
        else:
            message = await interaction.edit_original_response(view=new.view(), attachments=files)
        # Meanwhile a tap may have moved the panel to another message.
        if panel.interaction is interaction or panel.message_id == message.id:
            panel.message_id, panel.shown = message.id, new

    async def _send_afresh(self, panel: Panel, interaction: Interaction, new: Screen) -> None:
        old_id, was_followup = panel.message_id, panel.is_followup
        panel.resurface = False
        sent = await interaction.followup.send(
            view=new.view(), files=new.files(), ephemeral=True, wait=True
        )
        if panel.interaction is not interaction or panel.taps:
            # The player was quicker, and has found the old one.
            return await interaction.followup.delete_message(sent.id)
        panel.message_id, panel.is_followup, panel.shown = sent.id, True, new
        with suppress(discord.NotFound):
            if was_followup and old_id:
                await interaction.followup.delete_message(old_id)
            else:
                await interaction.delete_original_response()

    def _screen(self, panel: Panel, interaction: Interaction, table: Table) -> Screen:
        person = self._club.profiles.known(panel.user_id)
        settings = person.settings if person else Settings()
        words = words_in(settings.language or language_of(interaction.locale.value))
        player = table.player(panel.user_id)
        if table.status.is_open and not (player and player.role is Role.SEATED):
            return screen(words("left-table"))
        missing = None if table.lesson else lacking_here(interaction)
        viewer = Viewer(
            words,
            settings,
            pictures=not missing or interaction.app_permissions.attach_files,
            warning=explain(words, missing) if missing else "",
            expired=panel.expired,
        )
        sight = sight_of(table, panel.user_id)
        panel.desk.follow(sight)
        return panel_screen(viewer, sight, panel.desk)


async def _acknowledge(panel: Panel, interaction: Interaction) -> None:
    try:
        await interaction.response.defer()
    except discord.HTTPException as error:
        if error.code != _ALREADY_ACKNOWLEDGED:
            raise
    panel.unacknowledged = False


def _is_on_turn(table: Table, user_id: int) -> bool:
    holder = table.holder(table.deal.turn) if table.deal else None
    return holder is not None and holder.user_id == user_id


def _is_choosing(table: Table, desk: Desk, my_turn: bool) -> bool:
    """An edit would close the menu that they have open, or the page that they are reading."""
    deal = table.deal
    if deal is None or deal.result or not table.status.is_open or desk.stamp is None:
        return False
    if my_turn:
        same_turn = desk.stamp.whole_turn == (table.hand, deal.turn_number, None)
        return same_turn and bool(desk.question or desk.page is not Page.HAND or deal.steps)
    return desk.page in (Page.PLACE, Page.RULES)


def _news_for(table: Table, user_id: int) -> object:
    """Changes when a panel is worth a push. Another seat's draft or claim never changes it."""
    deal, player = table.deal, table.player(user_id)
    if deal is None or player is None or player.seat is None:
        return outline(table)
    ready = [each.seen for each in table.players] if deal.result else None
    own = len(deal.hands[player.seat]), deal.claimable
    return outline(table), deal.turn_number, own, ready, table.posts.board_id
