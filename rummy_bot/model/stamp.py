"""The point of the game at which a button was shown."""

from typing import NamedTuple

from rummy_bot.engine.view import SeatView
from rummy_bot.model.table import Table


class Stamp(NamedTuple):
    """The point of the game at which a button was shown.

    It lets a tap on an outdated button be refused.
    """

    hand_number: int
    turn_number: int
    step: int | None = None  # This is None if the button means the same all through the turn.

    @staticmethod
    def of(table: Table, view: SeatView) -> "Stamp":
        return Stamp(table.hand_number, view.turn_number, view.step_count)

    @property
    def whole_turn(self) -> "Stamp":
        return Stamp(self.hand_number, self.turn_number)

    def still_holds(self, now: "Stamp") -> bool:
        return self in (now, now.whole_turn)
