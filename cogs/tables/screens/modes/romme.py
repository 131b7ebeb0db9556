"""What Rommé and Basic Rummy show."""

from cogs.tables.screens.modes import common
from cogs.tables.screens.modes.common import Control
from rummy_bot.engine.cards import Cards
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.turn import Phase, Turn
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.model.stats import Stats


def controls(view: SeatView) -> list[Control]:
    if view.draft is None or view.draft.phase is not Phase.PLAY:
        return common.drawing(view)
    return [Control.MELD, Control.LAY_OFF, Control.DISCARD, Control.SWAP]


def duty(words: Words, turn: Turn) -> str | None:
    if last_card := common.last_card(words, turn):
        return last_card
    if turn.jokers_owed:
        return words("prompt-joker-new-meld" if turn.rules.swap_into_new_meld else "prompt-joker")
    if turn.owed_card:
        return words("prompt-use-taken", card=words.card(turn.owed_card))
    return common.short_opening(words, turn)


def prompt(words: Words, turn: Turn) -> str:
    return words("prompt-play")


def score(words: Words, view: SeatView, seat: int) -> str:
    return common.total(view, seat)


def figures(words: Words, view: SeatView, selected: Cards) -> str | None:
    return common.opening_figures(words, view)


def stakes(words: Words, view: SeatView) -> str | None:
    return None


def turn_rules(words: Words) -> str:
    return words("rules-turn-romme")


def finer_points(words: Words, rules: Rules) -> list[str]:
    return common.melding_rules(words, rules)


def scoring_rules(words: Words, rules: Rules) -> list[str | None]:
    return common.going_out_rules(words, rules)


def feats(words: Words, stats: Stats, mode: Mode) -> str:
    return words("stats-hand-rommes", count=stats.hand_rommes, mode=mode.value)
