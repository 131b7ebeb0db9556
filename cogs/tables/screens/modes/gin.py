"""What Gin Rummy shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import ButtonKind, ModeScreens
from rummy_bot.engine.cards import Card, Cards
from rummy_bot.engine.deadwood import deadwood, mask_of
from rummy_bot.engine.modes import allows
from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.moves import BigGin
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


class GinScreens(ModeScreens):
    def buttons(self, view: SeatView) -> list[ButtonKind]:
        if (turn := view.draft) is None or turn.phase is not Phase.PLAY:
            return common.drawing(view)
        first = ButtonKind.BIG_GIN if allows(turn, BigGin()) else ButtonKind.DEADWOOD
        return [first, ButtonKind.KNOCK, ButtonKind.DISCARD]

    def duty(self, words: Words, turn: Turn) -> str | None:
        return words("prompt-big-gin") if allows(turn, BigGin()) else None

    def better_discard(self, words: Words, turn: Turn, card: Card) -> str | None:
        best, least = best_discard(turn)
        if deadwood(mask_of(turn.hand) ^ 1 << card) == least:
            return None
        return words("grey-deadwood", card=words.card(best), left=least)

    def figures(self, words: Words, view: SeatView, selected: Cards) -> str | None:
        mask, turn = mask_of(view.hand), view.draft
        if turn is None or turn.phase is not Phase.PLAY:
            return words("panel-deadwood", points=deadwood(mask))
        card, left = best_discard(turn)
        if len(selected) == 1:
            card, left = selected[0], deadwood(mask ^ 1 << selected[0])
        return words("panel-deadwood-after", card=words.card(card), left=left)

    def stakes(self, words: Words, view: SeatView) -> str | None:
        if not view.rules.oklahoma:
            return None
        double = "yes" if view.counts_double else "no"
        return words("panel-oklahoma", limit=view.knock_limit, double=double)

    def turn_rules(self, words: Words) -> str:
        return words("rules-turn-gin")

    def finer_points(self, words: Words, rules: Rules) -> list[str]:
        if not rules.oklahoma:
            return [words("rules-knock-limit")]
        doubling = [words("rule-spades-double-about")] if rules.spades_double else []
        return [words("rules-knock-oklahoma"), *doubling]

    def scoring_rules(self, words: Words, rules: Rules) -> list[str | None]:
        bonuses = words("rules-gin-bonuses") if rules.length == "target" else None
        hand = words("rules-scoring-gin", gin=rules.gin_bonus, undercut=rules.undercut_bonus)
        return [hand, bonuses]

    def feats(self, words: Words, stats: Stats, mode: Mode) -> str:
        return words("stats-gins", gins=stats.gins, undercuts=stats.undercuts)


SCREENS = GinScreens()
