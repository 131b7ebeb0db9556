"""The places where one extension may add something to the page of another."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from cogs.framework.components import Part, Piece
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Server, Settings
from rummy_bot.tables.player.table_view import TableView

Given = ParamSpec("Given")
Made = TypeVar("Made")


class Slot(Generic[Given, Made]):
    """A page calls its slot, and gets what each loaded extension has made for that place."""

    def __init__(self) -> None:
        self.fillers: list[Callable[Given, Made]] = []

    def __call__(self, *args: Given.args, **kwargs: Given.kwargs) -> list[Made]:
        # Two bots in one process, as in the tests, register the same function twice.
        return [filler(*args, **kwargs) for filler in dict.fromkeys(self.fillers)]


@dataclass(frozen=True, slots=True)
class ServerSwitch:
    """A server's setting that is on or off. Its label is the message `switch-NAME`."""

    name: str
    default: bool

    def is_on(self, server: Server) -> bool:
        return bool(server.feature_settings.get(self.name, self.default))

    def offered(self) -> "ServerSwitch":
        """Return this switch. An extension fills the slot `ADMIN_SWITCHES` with this method."""
        return self


@dataclass(frozen=True, slots=True)
class ExerciseTask:
    heading: str
    goal: str
    button: Part  # It stands in place of More.


AROUND_TAP: Slot[[Context, Tap], AbstractContextManager[object]] = Slot()
"""Every tap is handled inside these context managers, whichever extension it belongs to."""

PLAY_PAGE_BUTTONS: Slot[[Context], Part | None] = Slot()

FITTING_LEVEL: Slot[[Context, Mode], Awaitable[Level | None]] = Slot()
"""The play page proposes this level of computer to the person."""

SUGGESTING: Slot[[Context, TableView], Awaitable[None]] = Slot()
"""These are awaited before a player is shown what Suggest would do."""

EXERCISE_TASK: Slot[[Words, TableView], ExerciseTask] = Slot()
EXERCISE_OVER: Slot[[Words, Settings, TableView], Sequence[Piece]] = Slot()
"""The panel of an exercise shows these in place of its guidance, and once the table has closed."""

TABLE_BUTTONS: Slot[[Words, TableView], Part | None] = Slot()
"""These stand in a lobby, on the public table, and under More on a panel."""

RESULT_BUTTONS: Slot[[Words, TableView, int], Part | None] = Slot()
"""These stand under a hand's result. A filler is given the number of that hand."""

MISTAKE_BUTTONS: Slot[[Words, int, int, int, int], Part | None] = Slot()
"""These stand under a slip or a mistake in a review. A filler is given the id of the table, the
number of the hand, the seat, and which of its turns it was."""

PAST_MATCH_BUTTONS: Slot[[Words, int], Part] = Slot()
"""These stand beside a match that is over. A filler is given the id of its table."""

STATS_LINES: Slot[[Context, int, Mode], Awaitable[str | None]] = Slot()
"""A filler is given the Discord id of the person whose stats are shown, and the game."""

ADMIN_BUTTONS: Slot[[Words], Part] = Slot()
ADMIN_SWITCHES: Slot[[], ServerSwitch] = Slot()
