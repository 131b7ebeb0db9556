"""The places where one extension may add something to the page of another."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from cogs.framework.components import Part
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from rummy_bot.locales import Words
from rummy_bot.model.profiles import Server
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
    """A server's setting that is on or off. Its label is the message `setting-NAME`."""

    name: str
    default: bool

    def is_on(self, server: Server) -> bool:
        return bool(server.feature_settings.get(self.name, self.default))

    def offered(self) -> "ServerSwitch":
        """Fill `ADMIN_SWITCHES` with this method."""
        return self


AROUND_TAP: Slot[[Context, Tap], AbstractContextManager[object]] = Slot()
"""Every tap is handled inside these context managers, whichever extension it belongs to."""

PLAY_PAGE_BUTTONS: Slot[[Context], Part | None] = Slot()

TABLE_BUTTONS: Slot[[Words, TableView], Part | None] = Slot()
"""These stand in a lobby, on the public table, and under More on a panel."""

RESULT_BUTTONS: Slot[[Words, TableView, int], Part | None] = Slot()
"""These stand under a hand's result. A filler is given the number of that hand."""

PAST_MATCH_BUTTONS: Slot[[Words, int], Part] = Slot()
"""These stand beside a match that is over. A filler is given the id of its table."""

STATS_LINES: Slot[[Context, int], Awaitable[str | None]] = Slot()
"""A filler is given the Discord id of the person whose stats are shown."""

ADMIN_BUTTONS: Slot[[Words], Part] = Slot()
ADMIN_SWITCHES: Slot[[], ServerSwitch] = Slot()
