"""What Robber Rummy shows."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import Control
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Draw
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


def controls(view: SeatView) -> list[Control]:
    """Draw and Done are never both allowed, and Done isn't where Draw was."""
    if (turn := view.draft) is None or turn.phase is not Phase.PLAY:
        return [Control.DRAW]
    if allows(turn, Draw()):
        return [Control.DRAW, Control.MELD, Control.LAY_OFF, Control.REGROUP]
    return [Control.MELD, Control.LAY_OFF, Control.DONE, Control.REGROUP]


def duty(words: Words, turn: Turn) -> str | None:
    return common.short_opening(words, turn)


def prompt(words: Words, turn: Turn) -> str:
    if turn.played or turn.drew:
        return words("prompt-robber-done")
    opened = "yes" if turn.opened else "no"
    return words("prompt-robber" if turn.stock else "prompt-robber-pass", opened=opened)


def score(words: Words, view: SeatView, seat: int) -> str:
    return common.total(view, seat)


def figures(words: Words, view: SeatView, selected: Cards) -> str | None:
    return common.opening_figures(words, view)


def stakes(words: Words, view: SeatView) -> str | None:
    return None


def turn_rules(words: Words) -> str:
    return words("rules-turn-robber")


def finer_points(words: Words, rules: Rules) -> list[str]:
    return common.melding_rules(words, rules)


def scoring_rules(words: Words, rules: Rules) -> list[str | None]:
    return [*common.going_out_rules(words, rules), words("rules-all-passed")]


def feats(words: Words, stats: Stats, mode: Mode) -> str:
    return words("stats-hand-rommes", count=stats.hand_rommes, mode=mode.value)
