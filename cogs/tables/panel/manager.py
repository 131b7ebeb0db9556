"""Keeping each seated player's panel up to date, in the message that they last used."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial

from cogs.framework.activity import ChannelActivity
from cogs.framework.components import Screen, button, row, screen
from cogs.framework.custom_ids import custom_id
from cogs.framework.errors import DiscordCode
from cogs.framework.responder import Responder
from cogs.framework.send_queue import ANSWER, GLIMPSE, PUSH, SendQueue
from cogs.framework.wording import explain
from cogs.tables.ids import Action
from cogs.tables.panel.emojis import CardEmojis
from cogs.tables.panel.message import MessageEvent, MessageState, PanelMessage
from cogs.tables.panel.screen import Viewer, panel_screen
from cogs.tables.panel.state import Page, PanelState
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import Words, words_in
from rummy_bot.model.profiles import Person, Settings
from rummy_bot.model.status import Role
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import TaskSet
from rummy_bot.tables.changes.play import outline
from rummy_bot.tables.player.table_view import TableView, table_view
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

TOKEN_SECONDS = 14.5 * 60


@dataclass(eq=False, slots=True)
class Panel:
    table_id: int
    user_id: int
    state: PanelState = field(default_factory=PanelState)
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)  # It keeps the taps in order.
    taps: int = 0  # So many taps are being handled, and pushes wait for them.
    table: Table | None = None  # The latest is kept so that showing it needs no database.
    message: PanelMessage | None = None
    news: object = None  # This is what `_news_for` gave when the panel was last shown.
    board_id: int | None = None  # A board newer than this one may have buried the panel.
    final: bool = False  # The panel shows something that will never change.
    watch: asyncio.Task[None] | None = None
    retiring: asyncio.Task[None] | None = None  # It tells an older message to say so.
    seen: tuple[Table, TableView] | None = None

    def view_of(self, table: Table) -> TableView:
        """A tap mostly finds the table as the last screen showed it, so the view is kept."""
        if self.seen is None or self.seen[0] is not table:
            self.seen = table, table_view(table, self.user_id)
        return self.seen[1]

    def shows(self, reply: Responder) -> bool:
        return self.message is not None and self.message.shows(reply)


class Panels:
    def __init__(
        self,
        tables: TableService,
        profiles: Profiles,
        activity: ChannelActivity,
        send_queue: SendQueue,
        emojis: CardEmojis,
    ) -> None:
        self._tables = tables
        self._profiles = profiles
        self._activity = activity
        self._send_queue = send_queue
        self._emojis = emojis
        self._at: dict[int, dict[int, Panel]] = {}
        self._pushes = TaskSet()
        self._watches = TaskSet()
        tables.listeners.append(self._changed)
        profiles.after_settings.append(self._settings_changed)

    @contextmanager
    def in_hand(self, table_id: int, reply: Responder) -> Iterator[Panel]:
        """The asker's panel. Until the block ends nothing is pushed to it, moved or deleted."""
        panels, user_id = self._at.setdefault(table_id, {}), reply.interaction.user.id
        panel = panels.get(user_id) or panels.setdefault(user_id, Panel(table_id, user_id))
        panel.taps += 1
        if panel.message and panel.shows(reply):
            panel.message.on(MessageEvent.TAPPED)
        try:
            yield panel
        finally:
            panel.taps -= 1
            self._tidy(panel)
            self._catch_up(panel)

    @contextmanager
    def until_answered(self, table_id: int, reply: Responder) -> Iterator[None]:
        """Hold the panel as `in_hand` does, but not for what a handler does after its answer."""
        with ExitStack() as hold:
            hold.enter_context(self.in_hand(table_id, reply))
            reply.when_answered = hold.close
            try:
                yield
            finally:
                reply.when_answered = None

    def vacate(self, table_id: int, reply: Responder) -> None:
        """The tapped message is about to show something else, so stop pushing to it."""
        panel = self._at.get(table_id, {}).get(reply.interaction.user.id)
        if panel and panel.message and panel.shows(reply):
            panel.message.vacate(reply)

    async def answer(self, panel: Panel, reply: Responder, *, replacing: bool = False) -> None:
        """Show the panel in this interaction's message, where it stays from now on.

        Once it is there, the previous message says so, or with `replacing` is deleted.
        """
        if panel.retiring and reply.in_place and not panel.shows(reply):
            # The tapped message may be getting its notice, which mustn't land on top of the panel.
            await asyncio.wait([panel.retiring])
        previous = panel.message
        if (message := previous) is None or not message.shows(reply):
            # The previous message finishes its own edit, but it mustn't move below the new one.
            if message:
                message.on(MessageEvent.TAPPED)
            draw = partial(self._screen, panel)
            message = panel.message = PanelMessage(
                panel.table_id, reply, self._send_queue, draw, self._emojis.refused
            )
        self._activity.watch(reply.interaction.channel_id or 0)
        shown = await message.answer(reply)
        if panel.watch is None:
            panel.watch = self._watches.start(self._watch_token(panel), "Watching a panel's token")
        if shown:
            reply.answered()
            if replacing and previous and previous is not message:
                message.replaces(previous)
            # If a later answer was sent first, this message is already an outdated panel.
            for older in {previous, message}:
                self._retire(panel, older, reply.words)
        elif message.is_editable and message.token is reply.token:
            # The token still works, so a few words may get through where the panel didn't.
            raise Refusal(DiscordCode.DISCORD_FAILED)

    def view_for(self, table: Table, user_id: int) -> TableView:
        """Call this only while that person's panel is in hand."""
        return self._at[table.id][user_id].view_of(table)

    async def show(self, panel: Panel, priority_delay: float = ANSWER) -> bool:
        """Bring the panel up to date, and say whether that worked."""
        shown = panel.message is not None and await panel.message.push(priority_delay)
        self._tidy(panel)
        return shown

    async def stop(self, seconds: float) -> None:
        await self._watches.finish(0)
        await self._pushes.finish(seconds)

    def _retire(self, panel: Panel, older: PanelMessage | None, words: Words) -> None:
        live = panel.message
        if older and older.is_editable and live and older.message_id != live.message_id:
            here = button(words("button-play-here"), custom_id(panel.table_id, Action.HAND))
            notice = screen(words("panel-older"), row(here), accent=None)
            panel.retiring = self._pushes.start(older.retire(notice), "Marking an older panel")

    def _settings_changed(self, person: Person) -> None:
        for panels in self._at.values():
            if (panel := panels.get(person.user_id)) and not panel.taps:
                self._pushes.start(self.show(panel, PUSH), f"A panel of table {panel.table_id:x}")

    def _changed(self, table: Table) -> None:
        for panel in self._at.get(table.id, {}).values():
            panel.table = table
            self._catch_up(panel)

    def _catch_up(self, panel: Panel) -> None:
        """Push the panel if the table has news for it."""
        table, message, state = panel.table, panel.message, panel.state
        if panel.taps or table is None or message is None:
            return
        news, board_id = _news_for(table, panel.user_id), table.posts.board_id
        has_news = news != panel.news
        if not has_news and board_id == panel.board_id:
            return
        panel.news, panel.board_id = news, board_id
        deal, my_turn = table.deal, _is_on_turn(table, panel.user_id)
        if state.stamp and _is_choosing(table, state, my_turn):
            return
        beginning = deal and not deal.result and (my_turn or not deal.turn_number)
        untouched = not state.selected and not (my_turn and deal and deal.step_count)
        buried = beginning and untouched and self._is_buried(message, table)
        if buried and not self._awaits_board(message, table):
            message.on(MessageEvent.FOUND_BURIED)
        if has_news or message.state is MessageState.BURIED:
            only_watches = deal and not (my_turn or deal.result or deal.claimants)
            pushing = self.show(panel, GLIMPSE if only_watches else PUSH)
            self._pushes.start(pushing, f"A panel of table {panel.table_id:x}")

    def _is_buried(self, message: PanelMessage, table: Table) -> bool:
        if message.message_id is None:
            return False
        channel_id = message.surroundings.channel_id
        if channel_id == table.channel_id and message.message_id < (table.posts.board_id or 0):
            return True
        return self._activity.has_buried(channel_id, message.message_id)

    def _awaits_board(self, message: PanelMessage, table: Table) -> bool:
        """Whether a new board is on its way, which would bury the panel a second time."""
        posts = table.posts
        if message.surroundings.channel_id != table.channel_id or not table.undelivered:
            return False
        is_buried = self._activity.has_buried(table.channel_id, posts.board_id or 0)
        return posts.board_news != table.news and (
            is_buried or posts.board_hand != table.hand_number
        )

    async def _watch_token(self, panel: Panel) -> None:
        clock = self._tables.clock
        while (message := panel.message) and (token := message.token):
            if (left := token.issued_at + TOKEN_SECONDS - clock.monotonic()) > 1:
                await clock.sleep(left)
            elif panel.taps:
                await clock.sleep(1)
            else:
                message.on(MessageEvent.TOKEN_AGED)
                await message.push()
                if message.state is MessageState.EXPIRING:
                    message.on(MessageEvent.LOST)
                    break
        panel.watch = None
        self._tidy(panel)

    def _tidy(self, panel: Panel) -> None:
        """Delete a message that has been replaced, and forget a panel that can't be updated."""
        if panel.taps:
            return
        if message := panel.message:
            if message.has_former:
                self._pushes.start(message.delete_former(), "Deleting a panel's old message")
            if message.is_editable and not panel.final:
                return
        panel.message = None
        if panel.watch:
            panel.watch.cancel()
        panels = self._at.get(panel.table_id, {})
        if panels.get(panel.user_id) is panel:
            del panels[panel.user_id]
            if not panels:
                del self._at[panel.table_id]

    def _screen(self, panel: Panel, message: PanelMessage) -> Screen:
        table = self._tables.cached(panel.table_id) or panel.table
        assert table is not None
        around = message.surroundings
        final = not _is_playing(table, panel.user_id)
        if message is panel.message:
            panel.table, panel.final = table, final
            panel.news = _news_for(table, panel.user_id)
            panel.board_id = panel.board_id or table.posts.board_id
        person = self._profiles.known(panel.user_id)
        settings = person.settings if person else Settings()
        words = words_in(settings.language or around.language)
        if table.status.is_open and final:
            player = table.player(panel.user_id)
            was_removed = player is not None and player.role is Role.REMOVED
            return screen(words("removed-from-table" if was_removed else "left-table"))
        has_board_here = not table.unlisted and around.channel_id == table.channel_id
        missing = around.missing if has_board_here else None
        may_attach = not missing or around.may_attach
        limited = "" if message.takes_uploads else words("uploads-limited")
        viewer = Viewer(
            words,
            settings,
            pictures=may_attach and message.takes_uploads,
            warning=explain(words, missing) if missing else limited,
            expired=message.state is MessageState.EXPIRING,
            sees_summaries=has_board_here and not missing and not table.is_solo,
            emojis=self._emojis.ids,
        )
        seen = panel.view_of(table)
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
    return outline(table), deal.turn_number, own, ready
