"""What 500 Rum shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import ModeScreens
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


class Rum500Screens(ModeScreens):
    def duty(self, words: Words, turn: Turn) -> str | None:
        if turn.owed_card:
            return words("prompt-use-taken", card=words.card(turn.owed_card))
        return common.last_card(words, turn)

    def score(self, words: Words, view: SeatView, seat: int) -> str:
        """The total, and the points that the seat has on the table."""
        return f"{super().score(words, view, seat)}+{view.laid[seat]}"

    def turn_rules(self, words: Words) -> str:
        return words("rules-turn-rum500")

    def finer_points(self, words: Words, rules: Rules) -> list[str]:
        return [
            words("rules-rum500-duty" if rules.must_use_pile else "rules-rum500-duty-deep"),
            words("rules-rum500-no-opening"),
            *([words("rule-final-discard-about")] if rules.final_discard else []),
            words("rules-draft"),
        ]

    def scoring_rules(self, words: Words, rules: Rules) -> list[str | None]:
        return [words("rules-scoring-rum500")]

    def feats(self, words: Words, stats: Stats, mode: Mode) -> str:
        return words("stats-points-in-all", points=stats.points)


SCREENS = Rum500Screens()
