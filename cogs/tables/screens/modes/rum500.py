"""What 500 Rum shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import ModeScreens
from rummy_bot.engine.cards import JOKER, Cards
from rummy_bot.engine.melds import LONGEST_SET
from rummy_bot.engine.modes.rum500 import JOKER_POINTS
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

    def figures(self, words: Words, view: SeatView, selected: Cards) -> str | None:
        """What differs about jokers here, when the player holds one or reaches for one."""
        if len(selected) == 1 and any(
            selected[0] in meld.stood_for and (meld.is_run or len(meld.cards) == LONGEST_SET)
            for meld in view.table
        ):
            return words("panel-rum500-no-swap")
        return words("panel-rum500-joker", points=JOKER_POINTS) if JOKER in view.hand else None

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
        jokers = words("rules-rum500-jokers", points=JOKER_POINTS) if rules.jokers else None
        return [words("rules-scoring-rum500"), jokers]

    def feats(self, words: Words, stats: Stats, mode: Mode) -> str:
        return words("stats-points-in-all", points=stats.points)


SCREENS = Rum500Screens()
