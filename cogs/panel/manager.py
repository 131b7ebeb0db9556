"""Keeping each seated player's panel up to date, in the message that they last used."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cogs.panel.message import PanelMessage
from cogs.panel.screen import Viewer, panel_screen
from cogs.panel.state import Page, PanelState
from cogs.screens.phrases import explain
from cogs.transport.activity import ChannelActivity
from cogs.transport.components import Screen, screen
from cogs.transport.permissions import lacking_here
from cogs.transport.responder import Responder
from cogs.transport.send_queue import SendQueue
from rummy_bot.locales import language_of, words_in
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Role
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.changes.play import outline
from rummy_bot.tables.player.table_view import table_view
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

TOKEN_SECONDS = 14.5 * 60


@dataclass(eq=False, slots=True)
class Panel:
    table_id: int
    user_id: int
    state: PanelState = field(default_factory=PanelState)
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)  # keeps a player's taps in order
    taps: int = 0  # how many are being handled
    table: Table | None = None  # the latest, so that showing it needs no database
    message: PanelMessage | None = None
    news: object = None  # what the last push was about
    watched: bool = False

    def shows(self, reply: Responder) -> bool:
        return self.message is not None and self.message.shows(reply)


class Panels:
    def __init__(
        self,
        tables: TableService,
        profiles: Profiles,
        activity: ChannelActivity,
        send_queue: SendQueue,
    ) -> None:
        self._tables = tables
        self._profiles = profiles
        self._activity = activity
        self._send_queue = send_queue
        self._at: dict[int, dict[int, Panel]] = {}
        self._pushes = TaskSet()
        self._watches = TaskSet()
        tables.listeners.append(self._changed)

    def of(self, table_id: int, user_id: int) -> Panel:
        panels = self._at.setdefault(table_id, {})
        return panels.get(user_id) or panels.setdefault(user_id, Panel(table_id, user_id))

    def abandoned(self, panel: Panel) -> None:
        """Call this when a tap fails. It sends any push that was held back for that tap."""
        if panel.message and not panel.taps:
            self._push(panel)
        self._release(panel)

    def vacate(self, table_id: int, reply: Responder) -> None:
        """The tapped message is about to show something else, so stop pushing to it."""
        panel = self._at.get(table_id, {}).get(reply.interaction.user.id)
        if panel and panel.message and panel.shows(reply):
            panel.message.dead = True
            self._lose(panel)

    async def answer(self, panel: Panel, reply: Responder) -> None:
        """Show the panel in this interaction's message, where it stays from now on."""
        if panel.message and panel.shows(reply):
            panel.message.take(reply)
        else:
            # The previous message finishes its own edit, so that its tap is answered too.
            draw = partial(self._screen, panel)
            panel.message = PanelMessage(
                panel.table_id, reply, self._tables.clock, self._send_queue, draw
            )
        self._activity.watch(reply.interaction.channel_id or 0)
        if not panel.watched:
            panel.watched = True
            self._watches.start(self._watch_token(panel), "Watching a panel's token")
        await self.show(panel)
        reply.acknowledged = True
        reply.answered()

    def is_in_view(self, panel: Panel, table: Table) -> bool:
        return panel.message is not None and not self._is_buried(panel.message, table)

    async def show(self, panel: Panel) -> bool:
        """Bring the panel up to date, and say whether that worked."""
        if (message := panel.message) is None:
            return False
        shown = await message.update()
        if (message.dead or message.final) and panel.message is message and not message.sending:
            self._lose(panel)
        return shown

    async def stop(self, seconds: float) -> None:
        await self._watches.finish(0)
        await self._pushes.finish(seconds)

    def _push(self, panel: Panel) -> None:
        self._pushes.start(self.show(panel), f"A panel of table {panel.table_id:x}")

    def _changed(self, table: Table) -> None:
        for panel in self._at.get(table.id, {}).values():
            panel.table = table
            if not panel.message or panel.news == (news := _news_for(table, panel.user_id)):
                continue
            panel.news = news
            if panel.taps:
                continue
            my_turn, state = _is_on_turn(table, panel.user_id), panel.state
            if state.stamp and _is_choosing(table, state, my_turn):
                continue
            beginning = (
                table.deal and not table.deal.result and (my_turn or not table.deal.turn_number)
            )
            untouched = not state.selected and not (
                my_turn and table.deal and table.deal.step_count
            )
            if beginning and untouched and self._is_buried(panel.message, table):
                panel.message.resurface = True
            self._push(panel)

    def _is_buried(self, message: PanelMessage, table: Table) -> bool:
        if message.message_id is None:
            return False
        below_board = message.message_id > (table.posts.board_id or 0)
        return not below_board or self._activity.has_buried(table.channel_id, message.message_id)

    async def _watch_token(self, panel: Panel) -> None:
        clock = self._tables.clock
        try:
            while message := panel.message:
                if (left := message.issued_at + TOKEN_SECONDS - clock.now()) > 1:
                    await clock.sleep(left)
                    continue
                message.expired = True
                await self.show(panel)
                if message.expired and panel.message is message:
                    self._lose(panel)
        finally:
            panel.watched = False

    def _lose(self, panel: Panel) -> None:
        panel.message = None
        self._release(panel)

    def _release(self, panel: Panel) -> None:
        """Forget a panel that has no message to update."""
        panels = self._at.get(panel.table_id, {})
        if not panel.message and not panel.taps and panels.get(panel.user_id) is panel:
            del panels[panel.user_id]
            if not panels:
                del self._at[panel.table_id]

    def _screen(self, panel: Panel, message: PanelMessage) -> Screen:
        table = self._tables.cached(panel.table_id) or panel.table
        assert table is not None
        interaction = message.interaction
        message.final = not _is_playing(table, panel.user_id)
        if message is panel.message:
            panel.news = _news_for(table, panel.user_id)
        person = self._profiles.known(panel.user_id)
        settings = person.settings if person else Settings()
        words = words_in(settings.language or language_of(interaction.locale.value))
        if table.status.is_open and message.final:
            return screen(words("left-table"))
        missing = None if table.lesson else lacking_here(interaction)
        viewer = Viewer(
            words,
            settings,
            pictures=not missing or interaction.app_permissions.attach_files,
            warning=explain(words, missing) if missing else "",
            expired=message.expired,
        )
        seen = table_view(table, panel.user_id)
        panel.state.follow(seen)
        return panel_screen(viewer, seen, panel.state)


def _is_playing(table: Table, user_id: int) -> bool:
    player = table.player(user_id)
    return table.status.is_open and player is not None and player.role is Role.SEATED


def _is_on_turn(table: Table, user_id: int) -> bool:
    holder = table.holder(table.deal.seat_to_move) if table.deal else None
    return holder is not None and holder.user_id == user_id


def _is_choosing(table: Table, state: PanelState, my_turn: bool) -> bool:
    """Whether the player may have a menu or a page open, which a pushed edit would close."""
    deal = table.deal
    if deal is None or deal.result or not table.status.is_open or state.stamp is None:
        return False
    if my_turn:
        same_turn = state.stamp.whole_turn == (table.hand_number, deal.turn_number, None)
        return same_turn and bool(state.question or state.page is not Page.HAND or deal.step_count)
    return state.page in (Page.PLACE, Page.RULES)


def _news_for(table: Table, user_id: int) -> object:
    """A value that changes whenever this person's panel needs a push.

    Another seat's draft or claim never changes it, so a push gives neither away.
    """
    deal, player = table.deal, table.player(user_id)
    if deal is None or player is None or player.seat is None:
        return outline(table)
    ready = [each.seen for each in table.players] if deal.result else None
    own = len(deal.hands[player.seat]), deal.claimable
    return outline(table), deal.turn_number, own, ready, table.posts.board_id
