"""One player at the real panel and its real handlers, with no Discord and no database.

It is quick enough for thousands of taps, and it can be copied to try a tap out.
"""

from copy import copy
from dataclasses import replace
from random import Random
from types import SimpleNamespace

from cogs.framework.custom_ids import read_id
from cogs.framework.wording import explain
from cogs.tables.actions.panel_buttons import HANDLERS
from cogs.tables.actions.panel_tap import PanelTap
from cogs.tables.panel.screen import Viewer, panel_screen
from cogs.tables.panel.state import PanelState
from rummy_bot.engine.refusal import Refusal
from rummy_bot.locales import words_in
from rummy_bot.model.errors import TableCode
from rummy_bot.model.profiles import Person, Settings
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options, Player, Table
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.people import Shown, walk
from tests.positions import at, play

NAMES = ("Ann", "Maximilian", "Charlotte", "Dan", "Elisabeth", "Fred")


def table_at(deal, names=NAMES, **options):
    """The user of each seat has its number from 1. A seat named None is the computer's."""
    seats = range(len(deal.hands))
    players = tuple(
        Player(s + 1, s + 1, names[s], "en", seat=s, began=True) for s in seats if names[s]
    )
    options = Options(deal.rules, len(seats), **options)
    table = Table(
        2**62, 1, 2, None, "BCDFGH", players[0].person_id, "en", options, players, 0, 0, 0
    )
    scores = (deal.result.score,) if deal.result else ()
    cards = deal.rules.pack[: len(seats)]
    return replace(
        table, status=Status.PLAYING, hand_number=1, deal=deal, scores=scores, seat_cards=cards
    )


def seat_at(*hands, moves="draw", language="en", settings=None, options=None, **position):
    """The first seat at a position, after some moves."""
    deal = play(at(*hands, *["3S 9H QD"][len(hands) - 1 :], **position), moves)
    return Seat(table_at(deal, **options or {}), 0, language, settings)


class Seat:
    """It stands in for the `Context` of its own taps."""

    def __init__(self, table, seat, language="en", settings=None):
        self.table = table
        self.user_id = seat + 1
        self.words = words_in(language)
        self.person = Person(self.user_id, self.user_id, settings or Settings())
        self.state = PanelState()
        self.refusal = None  # of the last tap
        self.values = []
        self.taps = 0
        self.now = 0

    def copy(self):
        twin = copy(self)
        twin.state = replace(self.state, stops=dict(self.state.stops))
        return twin

    @property
    def seen(self):
        return table_view(self.table, self.user_id)

    @property
    def turn(self):
        deal = self.table.deal
        return deal.draft if deal.seat_to_move == self.user_id - 1 else None

    @property
    def screen(self):
        seen = self.seen
        self.state.follow(seen)
        return panel_screen(Viewer(self.words, self.person.settings), seen, self.state)

    @property
    def panel(self):
        return Shown(
            SimpleNamespace(id=0, ephemeral=True, content="", components=self.screen.parts)
        )

    @property
    def controls(self):
        """Each button's id, and each menu's id with each of its values, without reading more."""
        found = [part for part in walk(self.screen.parts) if "custom_id" in part]
        menus = [(m["custom_id"], [o["value"]]) for m in found for o in m.get("options", ())]
        return [(part["custom_id"], None) for part in found if "label" in part] + menus

    def tap(self, label):
        panel = self.panel
        button = panel.button(label)
        assert button, panel
        self.click(button["custom_id"])
        return self.panel

    def select(self, *cards, copy=0):
        """Of twins, the first that isn't selected yet, or with `copy` a later one."""
        for card in cards:
            free = [b for b in self.panel.buttons if b["label"] == card]
            self.click(free[copy]["custom_id"])
        return self.panel

    def choose(self, *labels):
        for menu in self.panel.menus:
            values = {option["label"]: option["value"] for option in menu["options"]}
            if set(labels) <= set(values):
                self.click(menu["custom_id"], [values[label] for label in labels])
                return self.panel
        raise AssertionError(f"no menu has {labels}: {self.panel.menus}")

    def click(self, custom_id, values=None):
        tap, seen, state = read_id(custom_id), self.seen, self.state
        self.values, self.refusal = values or [], None
        self.taps += 1 if values is None else 1 + len(values)
        state.tidy()
        state.follow(seen)
        try:
            if tap.stamp and not tap.stamp.still_holds(seen.stamp):
                raise Refusal(TableCode.STALE)
            # Nothing here really waits, so the handler runs to its end in one go.
            HANDLERS[tap.action](PanelTap(self, tap, state, seen, seen.view)).send(None)
        except StopIteration:
            pass
        except Refusal as refusal:
            self.refusal = refusal.code
            state.notice = "⚠️ " + explain(self.words, refusal)

    # What the handlers ask of a `Context`, of its services and of its responder.

    services = tables = workers = profiles = directory = reply = clock = property(lambda self: self)

    @property
    def value(self):
        return self.values[0]

    async def change(self, _table_id, change, *arguments):
        self.table = change(self.table, Moment(self.now, Random(1)), *arguments)
        return self.table

    async def run(self, think, *arguments):
        return think(*arguments)

    async def change_settings(self, _user_id, **changes):
        return replace(self.person, settings=replace(self.person.settings, **changes))

    async def next_waiting(self, _user_id, _table_id):
        return None

    async def try_to_defer(self):
        pass

    async def sleep(self, seconds):
        self.now += seconds
