"""Keeping each seated player's panel up to date, in the message that they last used."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cogs.context import Visit
from cogs.panel.message import Outlet
from cogs.panel.screen import Viewer, panel_screen
from cogs.panel.state import Desk, Page
from cogs.screens.phrases import explain
from cogs.transport.activity import Chat
from cogs.transport.components import Screen, screen
from cogs.transport.permissions import lacking_here
from cogs.transport.send_queue import Turnstile
from rummy_bot.locales import language_of, words_in
from rummy_bot.model.profiles import Settings
from rummy_bot.model.status import Role
from rummy_bot.model.table import Table
from rummy_bot.support.tasks import Background
from rummy_bot.tables.changes.play import outline
from rummy_bot.tables.player.table_view import sight_of
from rummy_bot.tables.services.container import Club

TOKEN_SECONDS = 14.5 * 60


@dataclass(eq=False, slots=True)
class Panel:
    table_id: int
    user_id: int
    desk: Desk = field(default_factory=Desk)
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)  # keeps a player's taps in order
    taps: int = 0  # being handled
    table: Table | None = None  # the latest, so that showing it needs no database
    outlet: Outlet | None = None
    news: object = None  # what the last push was about
    watched: bool = False

    def shows(self, visit: Visit) -> bool:
        return self.outlet is not None and self.outlet.shows(visit)


class Panels:
    def __init__(self, club: Club, chat: Chat, turnstile: Turnstile) -> None:
        self._club = club
        self._chat = chat
        self._turnstile = turnstile
        self._at: dict[int, dict[int, Panel]] = {}
        self._pushes = Background()
        self._watches = Background()
        club.tables.listeners.append(self._changed)

    def of(self, table_id: int, user_id: int) -> Panel:
        panels = self._at.setdefault(table_id, {})
        return panels.get(user_id) or panels.setdefault(user_id, Panel(table_id, user_id))

    def abandoned(self, panel: Panel) -> None:
        """A tap came to nothing, and any push that made way for it is still due."""
        if panel.outlet and not panel.taps:
            self._push(panel)
        self._release(panel)

    def vacate(self, visit: Visit) -> None:
        """The tapped message is about to show something else, so stop pushing to it."""
        panel = self._at.get(visit.tap.table_id, {}).get(visit.user_id) if visit.tap else None
        if panel and panel.outlet and panel.shows(visit):
            panel.outlet.dead = True
            self._lose(panel)

    async def answer(self, panel: Panel, visit: Visit) -> None:
        """Show the panel in this interaction's message, where it stays from now on."""
        if panel.outlet and panel.shows(visit):
            panel.outlet.take(visit)
        else:
            # The one before finishes what it is sending, so its tap is answered too.
            draw = partial(self._screen, panel)
            panel.outlet = Outlet(panel.table_id, visit, self._club.clock, self._turnstile, draw)
        self._chat.watch(visit.channel_id)
        if not panel.watched:
            panel.watched = True
            self._watches.start(self._watch_token(panel), "Watching a panel's token")
        await self.show(panel)
        visit.acknowledged = True
        visit.answered()

    def is_in_view(self, panel: Panel, table: Table) -> bool:
        return panel.outlet is not None and not self._is_buried(panel.outlet, table)

    async def show(self, panel: Panel) -> bool:
        """Bring the panel up to date, and say whether that worked."""
        if (outlet := panel.outlet) is None:
            return False
        shown = await outlet.update()
        if (outlet.dead or outlet.final) and panel.outlet is outlet and not outlet.sending:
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
            if not panel.outlet or panel.news == (news := _news_for(table, panel.user_id)):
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
            if beginning and untouched and self._is_buried(panel.outlet, table):
                panel.outlet.resurface = True
            self._push(panel)

    def _is_buried(self, outlet: Outlet, table: Table) -> bool:
        if outlet.message_id is None:
            return False
        below_board = outlet.message_id > (table.posts.board_id or 0)
        return not below_board or self._chat.has_buried(table.channel_id, outlet.message_id)

    async def _watch_token(self, panel: Panel) -> None:
        clock = self._club.clock
        try:
            while outlet := panel.outlet:
                if (left := outlet.issued_at + TOKEN_SECONDS - clock.now()) > 1:
                    await clock.sleep(left)
                    continue
                outlet.expired = True
                await self.show(panel)
                if outlet.expired and panel.outlet is outlet:
                    self._lose(panel)
        finally:
            panel.watched = False

    def _lose(self, panel: Panel) -> None:
        panel.outlet = None
        self._release(panel)

    def _release(self, panel: Panel) -> None:
        """Forget a panel that has no message to update."""
        panels = self._at.get(panel.table_id, {})
        if not panel.outlet and not panel.taps and panels.get(panel.user_id) is panel:
            del panels[panel.user_id]
            if not panels:
                del self._at[panel.table_id]

    def _screen(self, panel: Panel, outlet: Outlet) -> Screen:
        table = self._club.tables.cached(panel.table_id) or panel.table
        assert table is not None
        interaction = outlet.interaction
        outlet.final = not _is_playing(table, panel.user_id)
        if outlet is panel.outlet:
            panel.news = _news_for(table, panel.user_id)
        person = self._club.profiles.known(panel.user_id)
        settings = person.settings if person else Settings()
        words = words_in(settings.language or language_of(interaction.locale.value))
        if table.status.is_open and outlet.final:
            return screen(words("left-table"))
        missing = None if table.lesson else lacking_here(interaction)
        viewer = Viewer(
            words,
            settings,
            pictures=not missing or interaction.app_permissions.attach_files,
            warning=explain(words, missing) if missing else "",
            expired=outlet.expired,
        )
        sight = sight_of(table, panel.user_id)
        panel.desk.follow(sight)
        return panel_screen(viewer, sight, panel.desk)


def _is_playing(table: Table, user_id: int) -> bool:
    player = table.player(user_id)
    return table.status.is_open and player is not None and player.role is Role.SEATED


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
