"""What each mode shows: its buttons, prompts, figures and rules text."""

from typing import Protocol, cast

from cogs.tables.screens.modes.common import Control
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.rules import Mode, Rules, mode_module
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


class ModeScreens(Protocol):
    """One mode's part of the messages, as the functions of a module."""

    def controls(self, view: SeatView) -> list[Control]:
        """The panel's actions, from left to right. Discard comes third, so that a second tap on
        Draw or Take can't hit it. The panel shows Swap and Regroup only when they are of use."""

    def duty(self, words: Words, turn: Turn) -> str | None:
        """What the player must do, or shouldn't miss, before the turn ends."""

    def prompt(self, words: Words, turn: Turn) -> str:
        """What to do after the draw, where there is no duty."""

    def score(self, words: Words, view: SeatView, seat: int) -> str:
        """A seat's points, for the panel's first line."""

    def figures(self, words: Words, view: SeatView, selected: Cards) -> str | None:
        """The number that the player keeps an eye on, such as their deadwood."""

    def stakes(self, words: Words, view: SeatView) -> str | None:
        """What is special about this hand. The panel always has room for it."""

    def turn_rules(self, words: Words) -> str:
        """How a turn goes."""

    def finer_points(self, words: Words, rules: Rules) -> list[str]:
        """The rest of the rules of play, a sentence or two for each."""

    def scoring_rules(self, words: Words, rules: Rules) -> list[str | None]:
        """How a hand and a match are scored."""

    def feats(self, words: Words, stats: Stats, mode: Mode) -> str:
        """The line of a person's stats that is particular to the mode."""


def screens_of(mode: Mode) -> ModeScreens:
    return cast(ModeScreens, mode_module(__name__, mode))
