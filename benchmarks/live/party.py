"""The people at one table, who make one tap at a time between them."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from benchmarks.live.message_reader import Button, Glance, Thread
from benchmarks.live.player import Player, Press
from cogs.framework.custom_ids import Tap
from cogs.tables.ids import Action
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.table import Options
from tests.loopback import Interaction, Loopback, Person, Server

_TABLES_A_SERVER = 25
_MODES = (
    *(Mode.ROMME, Mode.GIN, Mode.BASIC, Mode.CONTRACT, Mode.RUM500),
    *(Mode.ROMME, Mode.GIN, Mode.BASIC, Mode.ROMME, Mode.ROBBER),
)

SHORT = {
    Mode.ROMME: {"length": "round"},
    Mode.BASIC: {"length": "round"},
    Mode.GIN: {"target": 100},
    Mode.ROBBER: {"length": "round"},
    Mode.RUM500: {"length": "round"},
    Mode.CONTRACT: {"most_hands": 3},
}
"""House rules for a match of a few hands."""

ONE_HAND = {mode: {"length": "hand"} for mode in Mode} | {Mode.CONTRACT: {"most_hands": 1}}


class Tapped(NamedTuple):
    kind: str
    interaction: Interaction
    tap: Tap | None = None  # None for a command


class Party:
    def __init__(self, thread: Thread, people: list[Person], options: Options, seed: str) -> None:
        self.thread = thread
        self.people = [person.go(thread) for person in people]
        self.options = options
        self.plays_again = True
        self._dice = Random(seed)
        self._players = [Player(person, options.rules, self._dice) for person in people]
        self._in_turns = cycle(self._players)
        self._rematched: set[int] = set()
        self._readied: dict[Person, Tapped] = {}

    @property
    def is_done(self) -> bool:
        """Everyone has seen the end of a match, and nobody has asked for another."""
        return not self.plays_again and all(
            panel
            and self.thread.onward(panel, Action.REMATCH)
            and panel.table_id not in self._rematched
            for panel in map(self.thread.panel_of, self.people)
        )

    @property
    def has_a_move(self) -> bool:
        panels = map(self.thread.panel_of, self.people)
        return any(panel and panel.my_turn for panel in panels) or any(self._ways_on())

    def tap(self) -> Tapped | None:
        """Take the game on, if anyone's panel shows a way."""
        for player in self._players:
            panel = self.thread.panel_of(player.person)
            if panel and panel.my_turn:
                return self._press(player.person, player.next_press(panel))
        for person, button in self._ways_on():
            return self._press(person, Press(button))
        return None

    def nudge(self, my_hand: float) -> Tapped:
        """When nothing seems to happen, someone touches a card or, this often, taps My hand."""
        player = next(self._in_turns)
        panel = self.thread.panel_of(player.person)
        if panel and self._dice.random() >= my_hand and (press := player.fiddle(panel)):
            return self._press(player.person, press)
        return self.fetch_hand(player.person)

    def fetch_hand(self, person: Person) -> Tapped:
        """By My hand or Join. In an empty thread, the host starts the game of their last choice."""
        if board := self.thread.public(Action.HAND, Action.JOIN):
            return self._press(
                person, Press(board.button(Action.HAND) or board.button(Action.JOIN))
            )
        command = "hand"
        # The first command may have got through, though nothing shows it yet.
        if person is self.people[0] and not self.thread.panel_of(person):
            command = self._dice.choice(["hand", "new" if self.people[1:] else "solo"])
        return Tapped(f"/{command}", person.slash(f"rummy {command}"))

    def _ways_on(self) -> Iterator[tuple[Person, Button]]:
        """Between hands and matches."""
        panels = {person: self.thread.panel_of(person) for person in self.people}
        together = len({panel and panel.table_id for panel in panels.values()}) == 1
        for person, panel in panels.items():
            if panel is None:
                continue
            if (button := self.thread.onward(panel, Action.NEXT)) and not self._is_ready(
                person, button
            ):
                yield person, button
            if (button := self.thread.onward(panel, Action.REMATCH)) and self._wants_rematch(panel):
                yield person, button
            if (button := panel.button(Action.START)) and together:
                yield person, button

    def _is_ready(self, person: Person, button: Button) -> bool:
        last = self._readied.get(person)
        return bool(
            self.people[1:] and last and last.tap == button.tap and last.interaction.message
        )

    def _wants_rematch(self, panel: Glance) -> bool:
        return self.plays_again or panel.table_id in self._rematched

    def _press(self, person: Person, press: Press) -> Tapped:
        tap, control = press.button
        if press.values is None:
            tapped = Tapped(press.kind, person.click(control), tap)
        else:
            tapped = Tapped(press.kind, person.select(control, *press.values), tap)
        if tap.action == Action.NEXT:
            self._readied[person] = tapped
        elif tap.action == Action.REMATCH:
            self._rematched.add(tap.table_id)
        return tapped


def table_plan(number: int, rules: dict[Mode, dict] | None = None) -> tuple[Options, int]:
    """The options of a crowd's nth table, and how many people sit at it.

    Half are solo. Of every ten, one has a Hard computer. The first six differ in their mode.
    """
    lap, place = divmod(number, len(_MODES))
    mode, solo = _MODES[place - 1], (place + lap) % 2 == 0
    hard = place == (3 * lap + 2) % len(_MODES)
    if hard and mode is Mode.GIN:
        solo = True  # two friends would leave the computer no seat
    people = 1 if solo else 2 if mode is Mode.GIN else 2 + (lap % 4 == 3)
    computers = (lap + place) % 3 == 1 and mode is not Mode.GIN
    seats = max(2, people + hard) + computers if solo else people + (hard or computers)
    level = Level.HARD if hard else Level.EASY if lap % 4 == 1 else Level.NORMAL
    return Options(Rules.of(mode, (rules or {}).get(mode)), seats, level), people


def crowd(discord: Loopback, plans: list[tuple[Options, int]], seed: int) -> list[Party]:
    """A party for each plan, each in a thread of its own. Call this before the bot starts."""
    parties: list[Party] = []
    server: Server | None = None
    for number, (options, people) in enumerate(plans):
        if number % _TABLES_A_SERVER == 0:
            server = discord.server()
        members = [server.member(f"Player {number}{'abc'[each]}") for each in range(people)]
        parties.append(Party(Thread(server), members, options, f"{seed} {number}"))
    return parties
