"""What Robber Rummy shows."""

from cogs.screens.modes import common
from cogs.screens.modes.common import Control
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.modes import allows
from rummy_bot.engine.moves import Done, Draw
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


def controls(view: SeatView) -> list[Control]:
    return [Control.DRAW, Control.MELD, Control.LAY_OFF, Control.REGROUP, Control.DONE]


def invited(turn: Turn, selected: int) -> tuple[Control, ...]:
    if selected:
        return (Control.MELD,)
    if allows(turn, Draw()):
        return (Control.DRAW,)
    return (Control.DONE,) if allows(turn, Done()) else ()


def prompt(words: Words, turn: Turn) -> str:
    if short := common.short_opening(words, turn):
        return short
    if turn.played or turn.drew:
        return words("prompt-robber-done")
    opened = "yes" if turn.opened else "no"
    return words("prompt-robber" if turn.stock else "prompt-robber-pass", opened=opened)


def figures(words: Words, view: SeatView, selected: Cards) -> str | None:
    return common.opening_figures(words, view)


def turn_rules(words: Words) -> str:
    return words("rules-turn-robber")


def finer_points(words: Words, rules: Rules) -> list[str]:
    return common.melding_rules(words, rules)


def scoring_rules(words: Words, rules: Rules) -> list[str | None]:
    return [*common.going_out_rules(words, rules), words("rules-all-passed")]


def feats(words: Words, stats: Stats, mode: Mode) -> str:
    return words("stats-hand-rommes", count=stats.hand_rommes, mode=mode.value)
