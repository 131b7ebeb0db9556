"""What Robber Rummy shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import ButtonKind, ModeScreens
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Draw
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words


class RobberScreens(ModeScreens):
    def buttons(self, view: SeatView) -> list[ButtonKind]:
        """Robber Rummy's buttons.

        Draw and Done never show together, and Done doesn't take Draw's place, so that a double tap
        can't end the turn.
        """
        if (turn := view.draft) is None or turn.phase is not Phase.PLAY:
            return [ButtonKind.DRAW]
        if allows(turn, Draw()):
            return [ButtonKind.DRAW, ButtonKind.MELD, ButtonKind.LAY_OFF, ButtonKind.REGROUP]
        return [ButtonKind.MELD, ButtonKind.LAY_OFF, ButtonKind.DONE, ButtonKind.REGROUP]

    def duty(self, words: Words, turn: Turn) -> str | None:
        return common.short_opening(words, turn)

    def prompt(self, words: Words, turn: Turn) -> str:
        if turn.played or turn.drew:
            return words("prompt-robber-done")
        opened = "yes" if turn.opened else "no"
        return words("prompt-robber" if turn.stock else "prompt-robber-pass", opened=opened)

    def turn_rules(self, words: Words) -> str:
        return words("rules-turn-robber")

    def scoring_rules(self, words: Words, rules: Rules) -> list[str | None]:
        return [*super().scoring_rules(words, rules), words("rules-all-passed")]


SCREENS = RobberScreens()
