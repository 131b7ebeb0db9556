"""What the bot sends to the threads under load, and how far public tables lag behind panels."""

import time
from collections import defaultdict

from benchmarks.live.message_reader import Glance
from cogs.tables.ids import Action
from tests.loopback import Loopback, Message

_ASKS_FOR_A_MEMBER = "GET /guilds/{guild}/members/{user}"  # before each ping


class Traffic:
    def __init__(self, discord: Loopback) -> None:
        self._discord = discord
        self._boards: dict[int, list[str]] = {}  # alt texts, by thread
        self._turns: dict[int, object] = {}  # the last that a panel showed beginning
        self._unshown: dict[int, list[float]] = defaultdict(list)  # when such turns began
        self._pings: list[Message] = []
        self.reset()

    def reset(self) -> None:
        self._counts = self._discord.counts.copy()
        self._unshown.clear()
        self._lags: list[float] = []
        self._pings = [ping for ping in self._pings if not ping.deleted]
        self._earlier_pings = len(self._pings)

    def saw(self, seen: Glance) -> None:
        message, thread = seen.message, seen.message.channel.id
        if message.only_for:
            self._saw_panel(seen, thread)
        elif message.pinged and message.buttons and not seen.edits:
            self._pings.append(message)
        elif seen.button(Action.HAND) and seen.alts:
            self._boards[thread] = seen.alts
            self._lags += [seen.at - began for began in self._unshown.pop(thread, ())]

    def count(self, what: object) -> int:
        return self._discord.counts[what] - self._counts[what]

    def count_ever(self, what: object) -> int:
        return self._discord.counts[what]

    @property
    def lags(self) -> list[float]:
        """For each turn of a person, from their panel's showing it to the public table's.
        One that is still not shown counts as far as it has got."""
        now = time.time()
        return self._lags + [now - began for each in self._unshown.values() for began in each]

    @property
    def ping_requests(self) -> int:
        posted = len(self._pings) - self._earlier_pings
        return posted + sum(ping.deleted for ping in self._pings) + self.count(_ASKS_FOR_A_MEMBER)

    def _saw_panel(self, seen: Glance, thread: int) -> None:
        if not seen.my_turn or self._turns.get(thread) == (seen.table_id, seen.stamp.whole_turn):
            return
        self._turns[thread] = seen.table_id, seen.stamp.whole_turn
        if thread not in self._boards:
            return  # A solo game has no public table.
        board = self._boards[thread]
        if board and " ".join(seen.alts).replace("\n", " ").endswith(board[0]):
            self._lags.append(0)
        else:
            self._unshown[thread].append(seen.at)
