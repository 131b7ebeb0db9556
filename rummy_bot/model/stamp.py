"""The point of the game at which a button was shown."""

from typing import NamedTuple

from rummy_bot.engine.view import View
from rummy_bot.model.table import Table


class Stamp(NamedTuple):
    """The point of the game that a button was shown at, as far as its seat knew."""

    hand: int
    turn: int
    step: int | None = None  # None if the button means the same all through the turn

    @staticmethod
    def of(table: Table, view: View) -> "Stamp":
        return Stamp(table.hand, view.turn_number, view.steps)

    @property
    def whole_turn(self) -> "Stamp":
        return Stamp(self.hand, self.turn)

    def still_holds(self, now: "Stamp") -> bool:
        return self in (now, now.whole_turn)
